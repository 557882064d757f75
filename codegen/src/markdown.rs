//! Keeps text from outside from being read as Markdown.

/// Markdown that shows just `text`, on one line.
pub fn escape(text: &str) -> String {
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
        markdown.push(if c.is_control() { ' ' } else { c });
    }
    markdown
}
