//! The Khronos constants, under each name that a binding may give them.

use std::{collections::HashMap, sync::LazyLock};

use clnames::{Status, TypeInfo, cl};

use crate::{
    catalog::{self, Type, spellings::letters},
    tables::{source::expression::Width, verdict::is_most},
};

/// A binding may leave these out at the end of a name.
const VENDORS: [&str; 8] = ["khr", "ext", "amd", "arm", "img", "intel", "nv", "qcom"];

/// Beyond those that [`letters`] knows from the names of errors.
const ABBREVIATIONS: [(&str, &str); 9] = [
    ("alignment", "align"),
    ("allocate", "alloc"),
    ("allocation", "alloc"),
    ("configuration", "config"),
    ("integer", "int"),
    ("maximum", "max"),
    ("minimum", "min"),
    ("number", "num"),
    ("of", ""),
];

/// What the Khronos headers say about a name.
#[derive(Clone, Copy)]
pub struct Constant {
    pub name: &'static str,
    pub value: i128,
    /// That of its type.
    pub width: Width,
    pub is_status: bool,
    pub is_beta: bool,
}

/// The constants that a name is looked for among.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Scope {
    /// Every OpenCL constant, by its whole name: `DEVICE_ADDRESS_BITS`.
    All,
    /// Those of the type with this index, perhaps without its words: `AddressBits`.
    Type(usize),
}

/// A constant that some letters may stand for.
#[derive(Clone, Copy)]
pub struct Meaning {
    pub constant: Constant,
    pub scope: Scope,
    /// Whether the letters leave out words that only the type can supply.
    pub needs_type: bool,
}

struct Vocabulary {
    officials: HashMap<&'static str, Constant>,
    meanings: HashMap<String, Vec<Meaning>>,
    types: Vec<Type>,
}

static VOCABULARY: LazyLock<Vocabulary> = LazyLock::new(Vocabulary::new);

/// The status or constant that the headers spell exactly so.
pub fn official(name: &str) -> Option<Constant> {
    name.starts_with("CL_").then(|| VOCABULARY.officials.get(name).copied())?
}

/// The constants that a name with these [`letters`] may stand for.
pub fn meanings(letters: &str) -> &'static [Meaning] {
    VOCABULARY.meanings.get(letters).map_or(&[], Vec::as_slice)
}

/// Whether it has one right value, unlike the version of an extension or a value that fills a pointer.
pub fn is_fixed(constant: &cl::Constant) -> bool {
    let fills_pointer = constant.raw_type().ends_with("size") && constant.value() > u32::MAX.into();
    !constant.name().ends_with("_EXTENSION_VERSION") && !fills_pointer
}

/// The words of a name, however it parts them: `Max`, `Image2D` and `Size` for `MaxImage2DSize`.
pub fn words(name: &str) -> Vec<String> {
    let mut words = Vec::new();
    for piece in name.split(|c: char| !c.is_ascii_alphanumeric()).filter(|it| !it.is_empty()) {
        let (bytes, mut start) = (piece.as_bytes(), 0);
        for index in 1..bytes.len() {
            let ends_acronym = bytes.get(index + 1).is_some_and(u8::is_ascii_lowercase);
            if bytes[index].is_ascii_uppercase()
                && (bytes[index - 1].is_ascii_lowercase() || ends_acronym)
            {
                words.push(word(&piece[std::mem::replace(&mut start, index)..index]));
            }
        }
        words.push(word(&piece[start..]));
    }
    words
}

fn word(text: &str) -> String {
    let word = letters(text);
    ABBREVIATIONS.iter().find(|(long, _)| *long == word).map_or(word, |(_, short)| (*short).into())
}

impl Scope {
    pub fn ty(self) -> Option<Type> {
        if let Self::Type(index) = self { Some(VOCABULARY.types[index]) } else { None }
    }

    /// Whether the letters have the end of the type's name, as those of `LocalMemoryType` have of
    /// `cl_device_local_mem_type`.
    pub fn is_named_in(self, letters: &str) -> bool {
        let Some(ty) = self.ty() else { return false };
        let mut words = words(ty.info.name());
        words.retain(|word| !VENDORS.contains(&&**word));
        words.last_chunk::<2>().is_some_and(|last| letters.contains(&last.concat()))
    }
}

impl Vocabulary {
    fn new() -> Self {
        // The enums that the debug sets share with the rest of SPIR-V are not debug information.
        let types = catalog::types().filter(|ty| ty.set != Some("spirv")).collect();
        let mut vocabulary = Self { officials: HashMap::new(), meanings: HashMap::new(), types };
        for constant in opencl_constants() {
            vocabulary.officials.insert(constant.name, constant);
            for (letters, _) in spellings(constant.name, &[]) {
                vocabulary.add(letters, Meaning { constant, scope: Scope::All, needs_type: false });
            }
        }
        for index in 0..vocabulary.types.len() {
            vocabulary.add_type(index);
        }
        vocabulary
    }

    fn add_type(&mut self, index: usize) {
        let Type { set, info } = self.types[index];
        let type_words = words_of_type(info);
        for member in info.members() {
            let (name, value) = (member.name(), member.value());
            let debug = Constant {
                name,
                value,
                width: Width::Unsigned32,
                is_status: false,
                is_beta: false,
            };
            let constant = self.officials.get(name).copied().unwrap_or(debug);
            for (letters, is_short) in spellings(name, &type_words) {
                let needs_type = is_short || set.is_some();
                self.add(letters, Meaning { constant, scope: Scope::Type(index), needs_type });
            }
        }
    }

    fn add(&mut self, letters: String, meaning: Meaning) {
        self.meanings.entry(letters).or_default().push(meaning);
    }
}

fn opencl_constants() -> impl Iterator<Item = Constant> {
    let statuses = Status::type_info().members().iter().map(|member| Constant {
        name: member.name(),
        value: member.value(),
        width: Width::Signed32,
        is_status: true,
        is_beta: member.name().parse().is_ok_and(Status::is_beta),
    });
    let others = cl::constants().iter().filter(|it| is_fixed(it)).map(|it| Constant {
        name: it.name(),
        value: it.value(),
        width: if it.raw_type().ends_with("64") { Width::Wide } else { Width::Unsigned32 },
        is_status: false,
        is_beta: it.is_beta() || it.removed_in().is_some(),
    });
    statuses.chain(others)
}

/// Those of its name, and those that most of its members have.
fn words_of_type(info: &TypeInfo) -> Vec<String> {
    let members: Vec<_> = info.members().iter().map(|member| words(member.name())).collect();
    let is_common = |word: &&String| {
        members.len() > 1
            && is_most(members.iter().filter(|it| it.contains(word)).count(), members.len())
    };
    let common = members.iter().take(2).flatten().filter(is_common);
    common.cloned().chain(words(info.name())).filter(|it| !VENDORS.contains(&&**it)).collect()
}

/// The letters of a name without any number of optional words at its ends. With each goes whether
/// it lacks a word of the type.
fn spellings(name: &str, type_words: &[String]) -> Vec<(String, bool)> {
    let words = words(name.trim_start_matches("CL_"));
    // `cl_addressing_mode` has the word of `CL_ADDRESS_CLAMP`.
    let is_of_type = |word: &String| {
        type_words.iter().any(|it| it == word || word.len() > 2 && it.starts_with(word))
    };
    // Some debug flags start with `FlagIs`, and the others with `Flag`.
    let leading = words.iter().take_while(|word| is_of_type(word) || *word == "is").count();
    let has_vendor = words.last().is_some_and(|last| VENDORS.contains(&last.as_str()));
    let length = words.len() - usize::from(has_vendor);
    let trailing = words[..length].iter().rev().take_while(|word| is_of_type(word)).count();

    let mut spellings = Vec::new();
    for start in (0..=leading).filter(|&start| start < length) {
        for end in (length - trailing..=words.len()).filter(|&end| end > start) {
            let is_short = words[..start].iter().chain(&words[end..]).any(is_of_type);
            spellings.push((words[start..end].concat(), is_short));
        }
    }
    spellings
}
