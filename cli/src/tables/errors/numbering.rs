//! What the numbers of a keyed table mean, and so which code each of its rows is for.

use super::{
    array::{Variable, has_negation},
    compare::Key,
    mention::Spelling,
    row::{Row, most},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Numbering {
    Codes,
    /// Most rows have a constant in place of a number, and the others have the codes of extensions.
    FewCodes,
    /// `[30] = "CL_INVALID_VALUE"`, which is read with `-code`.
    Negated,
    /// Something else, as in `case CL_INVALID_VALUE: return 3;`.
    Own,
}

impl Numbering {
    /// `rows` each name an error, and stand in the bracket `block`.
    pub fn of(rows: &[&Row], block: Option<usize>) -> Self {
        let numbered: Vec<_> = rows.iter().copied().filter(|row| row.number.is_some()).collect();
        if 2 * numbered.len() < rows.len() {
            return Self::FewCodes;
        }
        let has_its_code =
            |row: &Row, sign| row.mentions.iter().any(|it| row.value() == Some(sign * it.code()));

        if most(&numbered, |row| has_its_code(row, 1) || row.constant().is_some() && row.defines())
        {
            return Self::Codes;
        }
        if most(&numbered, |row| has_its_code(row, -1)) && is_read_negated(numbered[0], block) {
            return Self::Negated;
        }
        // Every number may be wrong, but they are all that the names are paired with.
        if most(&numbered, |row| row.constant().is_none() && row.value().is_some_and(|it| it < 0)) {
            return Self::Codes;
        }
        Self::Own
    }

    /// Whether the row's number is meant to be its code.
    pub fn gives_code(self, row: &Row) -> bool {
        match (self, row.constant()) {
            (Self::Own, _) => false,
            // In `case CL_INVALID_VALUE: puts("bad"); exit(2);` the number is something else.
            (Self::FewCodes, Some(constant)) if row.has_text() && !row.defines() => {
                row.value() == Some(constant.code())
            }
            _ => row.number.is_some(),
        }
    }

    /// The row's number, or else its constant, or else a member of the project's own.
    pub fn key(self, row: &Row) -> Option<Key> {
        if self.gives_code(row) {
            let sign = if self == Self::Negated { -1 } else { 1 };
            return Some(Key { code: row.value()?.checked_mul(sign)?, name_at: None });
        }
        let constant =
            row.mentions.iter().find(|it| it.spelling == Spelling::Constant && !it.is_defined);
        let has_partner = row.mentions.len() > 1 || row.has_text() || row.is_arm();
        let member = row.mentions.iter().find(|it| has_partner && it.is_name && !it.is_text());
        constant.or(member).map(|key| Key { code: key.code(), name_at: Some(key.at) })
    }

    /// Whether the row gives its error a name, a text or a code. `case K: return FATAL;` does not.
    pub fn pairs(self, row: &Row) -> bool {
        let has_key = row.number.is_some() || row.mentions.iter().any(|it| !it.is_text());
        self.gives_code(row)
            || has_key && row.has_text()
            || row.mentions.len() > 1
            || row.is_macro_call()
    }
}

/// Whether the keys are subscripts, or the code is negated before it is looked up.
fn is_read_negated(row: &Row, block: Option<usize>) -> bool {
    let source = row.source;
    if row.number.as_ref().is_some_and(|number| source.is(number.tokens.end, &["]"])) {
        return true;
    }
    let Some(opener) = block else { return false };
    has_negation(source, source.heading(opener)) || Variable::of(source, opener).offset() == Some(0)
}
