//! What a `switch` or `match` tests. Its keys are error codes only if that is the code itself.

use std::{ops::Range, sync::LazyLock};

use regex::Regex;

use crate::tables::source::{Class, Family, Source};

/// A variable, a field or a getter, perhaps with a cast, as tokens with spaces between them.
static PLAIN: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r"(?x) ^ (?: \(\ [[:word:]\ ]+ \)\  )? (?: \*\  )? [[:word:]]+
        (?: \ (?:\.|->|::) \ [[:word:]]+ | \ \(\ \) )*
        (?: \ as\ [[:word:]]+ )? $";
    Regex::new(pattern).expect("the pattern is valid")
});

/// The name of every integer type has one of these.
const INTEGER_WORDS: [&str; 8] = ["int", "long", "short", "char", "signed", "i32", "s32", "auto"];

/// A declaration is looked for among this many of the latest uses of a name.
const MAX_USES: usize = 64;

/// Whether these tokens are a plain value, unlike `code + 1000`, that is declared as an integer if
/// the file declares it. C compilers warn about a `case` that an enum lacks.
pub fn is_plain_integer(source: &Source, tokens: Range<usize>) -> bool {
    let spellings: Vec<_> = tokens.clone().map(|at| source.spelling(at)).collect();
    if !PLAIN.is_match(&spellings.join(" ")) {
        return false;
    }
    if !matches!(source.syntax.family, Family::C | Family::Unknown) {
        return true;
    }
    let ty = match source.is(tokens.start, &["("]) {
        true => Some(source.after(tokens.start) - 2),
        false => declared_type(source, tokens),
    };
    ty.is_none_or(|at| {
        let name = source.spelling(at).to_ascii_lowercase();
        INTEGER_WORDS.iter().any(|word| name.contains(word))
    })
}

/// The word before the last name of the value, where the file last declared that.
fn declared_type(source: &Source, tokens: Range<usize>) -> Option<usize> {
    let name = tokens.rev().find(|&at| source.class(at) == Class::Word)?;
    let uses = source.occurrences(source.spelling(name));
    let earlier = &uses[..uses.partition_point(|&at| at < name)];
    earlier.iter().rev().take(MAX_USES).find_map(|&at| {
        let before = (0..at).rev().find(|&it| !source.is(it, &["*", "&", "const"]))?;
        let is_type =
            source.class(before) == Class::Word && !source.is(before, &["return", "throw", "else"]);
        is_type.then_some(before)
    })
}
