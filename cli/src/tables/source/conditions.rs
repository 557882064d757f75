//! The conditions of the C preprocessor.

/// What a preprocessor line does to the conditions that are open.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Directive {
    If {
        is_never_true: bool,
    },
    /// `#else` or `#elif`.
    Else {
        is_never_true: bool,
    },
    EndIf,
    Undef,
    Other,
}

impl Directive {
    pub fn parse(line: &str) -> Self {
        let line = line.trim_start_matches(['#', ' ', '\t']);
        let (word, rest) =
            line.split_at(line.find(|c: char| !c.is_alphabetic()).unwrap_or(line.len()));
        let condition = rest.split('/').next().unwrap_or_default();
        let is_never_true = matches!(condition.trim_matches([' ', '\t', '(', ')']), "0" | "false");
        match word {
            "if" | "ifdef" | "ifndef" => Self::If { is_never_true },
            "elif" | "else" => Self::Else { is_never_true },
            "endif" => Self::EndIf,
            "undef" => Self::Undef,
            _ => Self::Other,
        }
    }
}

/// Follows the directives of a file, to tell which code stands under `#if 0` or `#elif 0`.
#[derive(Default)]
pub struct DeadCode {
    /// The conditions that are open, counted from the one that is never true.
    depth: usize,
}

impl DeadCode {
    pub fn is_dead(&self) -> bool {
        self.depth > 0
    }

    pub fn pass(&mut self, directive: Directive) {
        self.depth = match (directive, self.depth) {
            (Directive::If { is_never_true }, 0) | (Directive::Else { is_never_true }, 0 | 1) => {
                is_never_true.into()
            }
            (Directive::If { .. }, depth) => depth + 1,
            (Directive::EndIf, depth) => depth.saturating_sub(1),
            (_, depth) => depth,
        };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn code_is_dead_until_a_branch_that_may_be_true() {
        let mut code = DeadCode::default();
        for (line, is_dead) in [
            ("#if 0 // off", true),
            ("#  ifdef A", true),
            ("#else", true),
            ("#endif", true),
            ("#elif (0)", true),
            ("#elif B", false),
            ("#elif 0", true),
            ("#endif", false),
            ("#if 0 || A", false),
        ] {
            code.pass(Directive::parse(line));
            assert_eq!(code.is_dead(), is_dead, "{line}");
        }
    }
}
