//! Recognises the name of an error in a token, however the project spells it.

use std::{
    collections::{HashMap, HashSet},
    sync::LazyLock,
};

use aho_corasick::{AhoCorasick, MatchKind};
use clnames::Status;

use crate::{
    catalog::spellings::{self, Known, find_official, letters},
    tables::source::{Class, Source},
};

/// A longer text is prose, even if a name is in it.
const MAX_LENGTH_OF_NAME: usize = 100;

/// A spelling that a file uses for this many errors is its way to name them. "Invalid value" in
/// one sentence of many is only a description.
const ERRORS_THAT_PROVE_A_SPELLING: usize = 4;

pub struct Mention {
    pub at: usize,
    pub status: Status,
    /// The name in the Khronos headers, which may be an alias of the status.
    pub name: &'static str,
    pub spelling: Spelling,
    /// Whether the token is meant as the error's name, and not as a description of some error.
    pub is_name: bool,
    /// Whether the token is given its value here, as in `#define CL_INVALID_VALUE -30`.
    pub is_defined: bool,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Spelling {
    /// The identifier `CL_INVALID_VALUE`.
    Constant,
    /// `"CL_INVALID_VALUE"` or `"any text (CL_INVALID_VALUE)"`.
    Quoted,
    /// `"error: CL_INVALID_VALUE, see the log"`, with the letters before the name.
    InMessage(String),
    /// `kInvalidValue` or `"Invalid value."`, with the letters around the name.
    Own { is_text: bool, before: String, after: String },
    /// `CL_INVALID_VALUE` in a comment after this token.
    Comment,
}

impl Mention {
    pub fn code(&self) -> i64 {
        self.status.raw().into()
    }

    pub fn is_official(&self) -> bool {
        !matches!(self.spelling, Spelling::Own { .. })
    }

    pub fn is_text(&self) -> bool {
        use Spelling::{InMessage, Own, Quoted};
        matches!(self.spelling, Quoted | InMessage(_) | Own { is_text: true, .. })
    }

    fn new(at: usize, known: &Known, spelling: Spelling) -> Self {
        let is_name = matches!(spelling, Spelling::Constant | Spelling::Quoted);
        Self { at, status: known.status, name: known.name, spelling, is_name, is_defined: false }
    }
}

/// In the order of their tokens. `defined` are the tokens that a definition gives a value.
pub fn find(source: &Source, defined: &HashSet<usize>) -> Vec<Mention> {
    let mut mentions: Vec<_> = source.all().filter_map(|at| in_token(source, at)).collect();
    for (at, comment) in source.trailing_comments() {
        mentions.extend(only_official(comment).map(|it| Mention::new(at, it, Spelling::Comment)));
    }
    mentions.sort_by_key(|mention| mention.at);

    let mut errors: HashMap<Spelling, Vec<Status>> = HashMap::new();
    for mention in mentions.iter().filter(|it| !it.is_name && it.spelling != Spelling::Comment) {
        let errors = errors.entry(mention.spelling.clone()).or_default();
        errors.extend((!errors.contains(&mention.status)).then_some(mention.status));
    }
    for mention in &mut mentions {
        let errors = errors.get(&mention.spelling);
        mention.is_name |= errors.is_some_and(|it| it.len() >= ERRORS_THAT_PROVE_A_SPELLING);
        mention.is_defined = defined.contains(&mention.at);
    }
    mentions
}

fn in_token(source: &Source, at: usize) -> Option<Mention> {
    let is_text = source.class(at) == Class::String;
    if !is_text && source.class(at) != Class::Word || source.span(at).len() < "SUCCESS".len() {
        return None;
    }
    let text = source.content(at);
    let text = text.trim_end_matches("\\n").trim_ascii();
    if let Some(known) = only_official(text) {
        // A word that touches a quote is the inside of a string that was misread.
        let is_text = is_text || source.text[..source.span(at).start].ends_with('"');
        let spelling = match text.split_once(known.name)? {
            _ if !is_text => Spelling::Constant,
            ("", "") => Spelling::Quoted,
            (before, ")" | ").") if before.ends_with('(') => Spelling::Quoted,
            (before, _) => Spelling::InMessage(letters(before)),
        };
        return Some(Mention::new(at, known, spelling));
    }
    if text.len() > MAX_LENGTH_OF_NAME || officials(text).next().is_some() {
        return None;
    }

    static NAMES: LazyLock<AhoCorasick> = LazyLock::new(|| {
        let names = spellings::all().iter().map(|known| &known.letters);
        let mut builder = AhoCorasick::builder();
        builder.match_kind(MatchKind::LeftmostLongest).build(names).expect("the names are few")
    });
    let letters = letters(text);
    let found = NAMES.find(&letters)?;
    let (before, after) = (letters[..found.start()].into(), letters[found.end()..].into());
    let known = &spellings::all()[found.pattern()];
    Some(Mention::new(at, known, Spelling::Own { is_text, before, after }))
}

/// The statuses that a text names as the headers do.
pub fn officials(text: &str) -> impl Iterator<Item = &'static Known> {
    let words = text.split(|c: char| !c.is_ascii_alphanumeric() && c != '_');
    words.filter(|word| word.starts_with("CL_")).filter_map(find_official)
}

/// A text such as "CL_A or CL_B" stands for neither.
fn only_official(text: &str) -> Option<&'static Known> {
    let mut all = officials(text);
    all.next().filter(|first| all.all(|other| other.status == first.status))
}
