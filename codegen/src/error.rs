//! The one error type: what is at fault, why, and what to do next.

use std::{fmt, io, path::Path};

/// A failure of the generator.
#[derive(Debug)]
pub struct Error {
    subject: String,
    cause: String,
    next_step: String,
}

/// A result with the generator's [`Error`].
pub type Result<T> = std::result::Result<T, Error>;

impl Error {
    pub(crate) fn new(
        subject: impl fmt::Display,
        cause: impl fmt::Display,
        next_step: impl fmt::Display,
    ) -> Self {
        Self {
            subject: subject.to_string(),
            cause: cause.to_string(),
            next_step: next_step.to_string(),
        }
    }

    /// The same failure, with another name for what is at fault.
    pub(crate) fn about(self, subject: String) -> Self {
        Self { subject, ..self }
    }

    /// What failed and why, without the advice.
    pub(crate) fn summary(&self) -> String {
        format!("{}: {}", self.subject, self.cause.trim_end())
    }

    /// For `map_err` on an operation on `path`.
    pub(crate) fn io(path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |cause| Self::new(path.display(), cause, "check the path and its permissions")
    }

    /// A failure that no input should be able to cause.
    pub(crate) fn bug(subject: impl fmt::Display, cause: impl fmt::Display) -> Self {
        Self::new(subject, cause, "report this as a bug in clnames, with the headers that you used")
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}\nhelp: {}", self.summary(), self.next_step)
    }
}

impl std::error::Error for Error {}
