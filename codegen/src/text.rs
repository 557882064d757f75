//! Checks and escapes for text that comes from outside.

/// Whether `text` is a plain ASCII identifier, and so safe in any output.
pub(crate) fn is_identifier(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_alphabetic())
        && text.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
}

/// The runs of letters, digits and underscores in `text`.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_ascii_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}

/// Whether `c` could steer a terminal: a control character, or one that reverses the direction
/// of text. The library has the same function, and a test compares the two.
pub fn is_unsafe(c: char) -> bool {
    c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Markdown that shows exactly `text`, on one line.
pub fn markdown(text: &str) -> String {
    let text: Vec<_> = text.chars().collect();
    let mut markdown = String::new();
    for (position, &c) in text.iter().enumerate() {
        let is_word = |other: Option<&char>| other.is_some_and(|c| c.is_alphanumeric());
        let inside_word = is_word(text[..position].last()) && is_word(text.get(position + 1));
        let is_special = match c {
            '_' => !inside_word,
            '-' | '+' => position == 0,
            _ => "\\`*[]<>&~#|$".contains(c),
        };
        if is_special {
            markdown.push('\\');
        }
        markdown.push(if is_unsafe(c) { ' ' } else { c });
    }
    markdown
}
