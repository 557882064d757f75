//! What a look-up and `clnames log` say about an error.

use std::fmt;

use clnames::{Error, Status, api::Function};
use serde::Serialize;

use super::{code::Code, others::Other};
use crate::output::Fact;

/// An error that its function should not return gets only this many causes, which leaves room for
/// the caveat within 16 lines.
const CAUSES_IF_UNLISTED: usize = 2;

/// The advice on a status or a known message. The fields are those of the JSON form.
#[derive(Debug, Default, Serialize)]
pub struct Advice {
    pub(super) meaning: Option<&'static str>,
    pub(super) causes: Vec<&'static str>,
    #[serde(rename = "try")]
    pub(super) suggestion: Option<&'static str>,
}

impl Advice {
    pub fn new(status: Status, function: Option<Function>) -> Self {
        let Ok(error) = Error::try_from(status) else {
            return Self { meaning: status.description(), causes: Vec::new(), suggestion: None };
        };
        let advice = function.map_or(error.explain(), |it| error.during(it.name()).explain());
        let causes = advice.causes().collect();
        Self { meaning: advice.meaning(), causes, suggestion: advice.suggestion() }
    }

    pub(super) fn facts(&self) -> Vec<Fact> {
        vec![
            ("meaning", self.meaning.unwrap_or_default().into()),
            ("causes", self.causes.join("\n")),
            ("try", self.suggestion.unwrap_or_default().into()),
        ]
    }
}

/// An error, with the function that returned it if that is known. It prints as a heading such as
/// `CL_OUT_OF_RESOURCES (-5) from clFinish`.
#[derive(Clone, Copy, PartialEq)]
pub struct Explanation {
    pub code: Code,
    pub function: Option<Function>,
}

impl Explanation {
    /// What the code means, what causes it, what to try, and where to read more.
    pub fn facts(&self) -> Vec<Fact> {
        let mut facts = match self.code {
            Code::Khronos(status) => {
                let mut advice = Advice::new(status, self.function);
                if self.is_unlisted() {
                    advice.causes.truncate(CAUSES_IF_UNLISTED);
                }
                advice.facts()
            }
            Code::Other(code) => Other::error(code).facts(),
            Code::Unknown(_) => Vec::new(),
        };
        // With a caveat, the function's page says nothing about the error.
        let reference = self.reference().filter(|_| self.caveat().is_none());
        facts.push(("see", reference.unwrap_or_default()));
        facts
    }

    /// The causes of the error in its function.
    pub fn causes(&self) -> Option<&'static str> {
        let Code::Khronos(status) = self.code else { return None };
        self.function?.causes(status)
    }

    /// The URL of the function's reference page.
    pub fn reference(&self) -> Option<String> {
        Some(self.function?.reference_url()?.to_string())
    }

    /// A remark, if the specification does not say that the function can return the error.
    pub fn caveat(&self) -> Option<String> {
        let (Code::Khronos(status), Some(function)) = (self.code, self.function) else {
            return None;
        };
        if self.is_unlisted() {
            return Some(format!(
                "The specification does not list {status} for {function}. The driver may return it \
                 anyway, or the error may come from an earlier call."
            ));
        }
        let has_no_list = status != Status::Success && function.errors().is_empty();
        has_no_list.then(|| format!("clnames has no list of errors for {function}."))
    }

    /// Whether the function has a list of errors, and this one is not in it.
    fn is_unlisted(&self) -> bool {
        let Code::Khronos(status) = self.code else { return false };
        let errors = self.function.map_or(&[][..], |function| function.errors());
        status != Status::Success && !errors.is_empty() && !errors.contains(&status)
    }
}

impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ({})", self.code.name(), self.code.value())?;
        self.function.map_or(Ok(()), |function| write!(f, " from {function}"))
    }
}
