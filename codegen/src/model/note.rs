//! Remarks for the person who runs the generator.

use std::fmt;

/// Something that deserves a look, though it does not stop the generator.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    /// What it is about.
    pub kind: NoteKind,
    /// What happened.
    pub text: String,
    /// What a maintainer of clnames can do about it.
    pub advice: Option<String>,
}

/// What a [`Note`] is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoteKind {
    /// Something in the sources is not generated.
    LeftOut,
    /// The headers have a debug instruction set that a maintainer could add.
    UnknownSet,
    /// No type was found for a constant or for a query's value.
    Untyped,
    /// A bump changes what a Rust name stands for.
    RustName,
}

impl Note {
    pub(crate) fn new(kind: NoteKind, text: impl fmt::Display) -> Self {
        Self { kind, text: text.to_string(), advice: None }
    }

    pub(crate) fn advise(self, advice: impl fmt::Display) -> Self {
        Self { advice: Some(advice.to_string()), ..self }
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)?;
        self.advice.as_ref().map_or(Ok(()), |advice| write!(f, "; {advice}"))
    }
}
