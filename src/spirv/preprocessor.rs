//! Tells which lines of a source text change the numbering, as far as that is certain without
//! running a preprocessor.

use alloc::string::String;

use super::words::MAX_NAME_BYTES;

/// What a line is to the numbering.
pub(super) enum Line {
    Code,
    /// A blank line, a comment or another directive. No code comes from it.
    Other,
    Version {
        is_old_glsl: bool,
    },
    Include,
    /// A `#line` that the compiler certainly obeyed.
    Renumber(LineDirective),
    /// The lines that follow may keep their numbers, or may get any from `least` on, in any file.
    MayRenumber {
        least: u32,
    },
}

/// `#line 12`, or `#line 12 "light.h"`.
pub(super) struct LineDirective {
    pub number: u32,
    pub file: Option<String>,
}

/// Reads the lines of one text in order.
#[derive(Default)]
pub(super) struct Scanner {
    is_in_comment: bool,
    follows_backslash: bool,
    open_conditions: usize,
    open_braces: usize,
    has_other_files: bool,
    /// Whether something so far was not understood, so that no later directive is certain.
    is_lost: bool,
}

impl Scanner {
    #[inline]
    pub fn is_in_block(&self) -> bool {
        self.open_braces > 0
    }

    #[inline]
    pub fn read(&mut self, line: &str, own_name: &str) -> Line {
        // Some compilers count a lone carriage return as a line break, and others do not.
        if line.contains('\r') {
            return Line::MayRenumber { least: 0 };
        }
        let code = self.without_comments(line);
        let is_continued = core::mem::replace(&mut self.follows_backslash, line.ends_with('\\'));
        let Some(directive) = code.trim().strip_prefix('#').map(str::trim_start) else {
            self.open_braces += code.matches('{').count();
            self.open_braces = self.open_braces.saturating_sub(code.matches('}').count());
            return if code.trim().is_empty() { Line::Other } else { Line::Code };
        };
        self.is_lost |= is_continued;

        let rest = directive.trim_start_matches(|c: char| c.is_ascii_alphabetic() || c == '_');
        match &directive[..directive.len() - rest.len()] {
            "if" | "ifdef" | "ifndef" => self.open_conditions += 1,
            "endif" => self.open_conditions = self.open_conditions.saturating_sub(1),
            "version" => {
                let version = rest.split_whitespace().next().and_then(decimal);
                return Line::Version { is_old_glsl: matches!(version, Some(110..=150)) };
            }
            "include" => {
                self.has_other_files = true;
                return Line::Include;
            }
            "line" => return self.line_directive(rest.trim(), own_name),
            // A C preprocessor writes `# 12 "light.h"`.
            "" if !rest.is_empty() => return self.line_directive(rest, own_name),
            _ => {}
        }
        Line::Other
    }

    #[inline]
    fn line_directive(&mut self, operands: &str, own_name: &str) -> Line {
        let (number, source) = operands.split_once([' ', '\t']).unwrap_or((operands, ""));
        let Some(number) = decimal(number) else { return Line::MayRenumber { least: 0 } };
        let quoted = source.trim().strip_prefix('"').and_then(|rest| rest.split_once('"'));
        let file = quoted
            .filter(|(name, _)| name.len() <= MAX_NAME_BYTES)
            .map(|(name, _)| name.replace(r"\\", r"\"));
        let is_file_certain = match (&file, source.trim()) {
            // A compiler may complete a relative path, and so arrive at this very file.
            (Some(name), _) => name == own_name || base_name(name) != base_name(own_name),
            (None, "") => true,
            // After GLSL's `#line 12 3`, glslang stays in whichever file it recorded last.
            (None, string) if decimal(string).is_some() => !self.has_other_files,
            (None, _) => return Line::MayRenumber { least: 0 },
        };
        self.has_other_files |= file.is_some();
        self.is_lost |= self.open_conditions > 0 || !is_file_certain;
        if self.is_lost {
            Line::MayRenumber { least: number }
        } else {
            Line::Renumber(LineDirective { number, file })
        }
    }

    #[inline]
    fn without_comments(&mut self, line: &str) -> String {
        let (mut code, mut is_in_string) = (String::new(), false);
        let mut characters = line.chars().peekable();
        self.is_in_comment &= !self.is_lost;
        while let Some(character) = characters.next() {
            match (character, characters.peek()) {
                ('*', Some('/')) if self.is_in_comment => {
                    self.is_in_comment = false;
                    characters.next();
                    code.push(' ');
                }
                _ if self.is_in_comment => {}
                ('/', Some('*')) if !is_in_string => {
                    self.is_in_comment = true;
                    characters.next();
                }
                ('/', Some('/')) if !is_in_string => break,
                ('\\', Some(_)) => code.extend([character].into_iter().chain(characters.next())),
                _ => {
                    is_in_string ^= character == '"';
                    code.push(character);
                }
            }
        }
        // The string may be a raw one, which goes on in the next line.
        self.is_lost |= is_in_string;
        code
    }
}

#[inline]
fn base_name(path: &str) -> Option<&str> {
    path.rsplit(['/', '\\']).next()
}

/// A number that every language reads alike. GLSL takes a leading 0 for octal, and C does not.
#[inline]
fn decimal(text: &str) -> Option<u32> {
    let is_plain = text == "0" || text.starts_with(|c| matches!(c, '1'..='9'));
    text.parse().ok().filter(|_| is_plain)
}
