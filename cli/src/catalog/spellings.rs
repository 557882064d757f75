//! Recognises a status however it is spelt: `INVALID_ARG_SIZE`, `kInvalidArgumentSize` or
//! `invalid argument size`.

use std::sync::LazyLock;

use clnames::Status;

/// Words that the headers abbreviate and some projects write out.
pub const ABBREVIATIONS: [(&str, &str); 5] = [
    ("argument", "arg"),
    ("execution", "exec"),
    ("information", "info"),
    ("memory", "mem"),
    ("pointer", "ptr"),
];

/// Parts of a name that bindings often reorder or leave out.
const REWORDINGS: [(&str, &str); 2] = [("BUILD_PROGRAM", "PROGRAM_BUILD"), ("FOUND_KHR", "FOUND")];

/// A name from the Khronos headers, or a common rewording of one.
pub struct Known {
    pub status: Status,
    /// The name in the headers, which may be an alias of the status.
    pub name: &'static str,
    /// The [`letters`] that follow `CL_`.
    pub letters: String,
}

/// Sorted by their letters.
pub fn all() -> &'static [Known] {
    static ALL: LazyLock<Vec<Known>> = LazyLock::new(|| {
        let mut all = Vec::new();
        for &status in Status::ALL {
            for &name in [status.name()].iter().chain(status.aliases()) {
                let plain = name.trim_start_matches("CL_");
                let rewordings = REWORDINGS.iter().filter(|(part, _)| plain.contains(part));
                let reworded = rewordings.map(|(part, other)| plain.replace(part, other));
                for spelling in reworded.chain([plain.into()]) {
                    all.push(Known { status, name, letters: letters(&spelling) });
                }
            }
        }
        all.sort_by(|left, right| left.letters.cmp(&right.letters));
        all
    });
    &ALL
}

/// The name that the headers spell exactly as `word`.
pub fn find_official(word: &str) -> Option<&'static Known> {
    all().iter().find(|known| known.name == word)
}

/// What all spellings of a name share: its letters and digits, in lower case and abbreviated.
pub fn letters(text: &str) -> String {
    let mut letters = String::with_capacity(text.len());
    push_letters(&mut letters, text);
    letters
}

/// Appends the [`letters`] of `text`.
pub fn push_letters(letters: &mut String, text: &str) {
    let start = letters.len();
    for byte in text.bytes().filter(u8::is_ascii_alphanumeric) {
        letters.push(byte.to_ascii_lowercase().into());
    }
    for (word, abbreviation) in ABBREVIATIONS {
        let added = &letters[start..];
        if added.len() >= word.len() && added.contains(word) {
            let abbreviated = added.replace(word, abbreviation);
            letters.replace_range(start.., &abbreviated);
        }
    }
}
