//! From an error to its likely causes, and one thing to try.

use core::fmt::{self, Debug, Display, Formatter};

use crate::{
    CallError, Error, Status,
    api::Function,
    foreign,
    generated::causes::{ANY_FUNCTION, CAUSES, SEPARATOR, SUGGESTIONS},
};

const LINE_WIDTH: usize = 80;

/// What a generated table says about one error in some functions.
pub(crate) struct Row {
    pub functions: &'static [&'static str],
    pub status: Status,
    /// The thing to try, or the causes joined by [`SEPARATOR`].
    pub text: &'static str,
}

fn text_in(table: &[Row], function: &str, status: Status) -> Option<&'static str> {
    let row = table.iter().find(|row| row.status == status && row.functions.contains(&function));
    row.map(|row| row.text)
}

impl Function {
    /// Why it returns `status`, on one line, with the likeliest cause first. Where this is `None`,
    /// nothing is known that sets this function apart from the others.
    #[must_use]
    pub fn causes(&self, status: Status) -> Option<&'static str> {
        text_in(CAUSES, self.name, status)
    }
}

impl Error {
    /// The error with what it means, its likely causes, and one thing to try.
    #[must_use]
    pub const fn explain(self) -> Explanation {
        Explanation { error: self, function: None }
    }
}

impl CallError {
    /// Why this function returns this error, as [`Function::causes`] gives it.
    #[must_use]
    pub fn causes(self) -> Option<&'static str> {
        Function::by_name(self.function())?.causes(self.error().status()?)
    }

    /// Like [`Error::explain`], but with the causes that apply to this function.
    #[must_use]
    pub const fn explain(self) -> Explanation {
        Explanation { error: self.error(), function: Some(self.function()) }
    }
}

/// An error with advice. It prints the usual message and then the advice, in at most 16 lines of 80
/// columns. A [code of a driver or a library](crate::foreign) gets its name and its source.
///
/// ```
/// let error = clnames::check_call("clEnqueueNDRangeKernel", -52).unwrap_err();
/// eprintln!("{}", error.explain());
/// ```
///
/// ```text
/// clEnqueueNDRangeKernel failed: CL_INVALID_KERNEL_ARGS (-52)
///   meaning  An argument of the kernel is unset or unusable.
///   causes   - A clSetKernelArg call failed, and its status was ignored.
///            - A call is missing: a __local parameter must be set too, and each
///              kernel object has its own arguments.
///   try      Run it on PoCL with POCL_DEBUG=err,warn, which prints the check that
///            failed.
/// ```
///
/// The wording of the advice may change in any release.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Explanation {
    error: Error,
    function: Option<&'static str>,
}

impl Explanation {
    /// The code of a driver or a library that is explained, if it is not a Khronos status.
    ///
    /// Where both have the number, the status is meant, unless the function's name starts with the
    /// name of the library, as `CLBlastSgemm` does.
    #[must_use]
    pub fn foreign(self) -> Option<&'static foreign::Code> {
        let is_of_function = |code: &&foreign::Code| {
            let start = self.function.and_then(|name| name.get(..code.source.name.len()));
            start.is_some_and(|start| start.eq_ignore_ascii_case(code.source.name))
        };
        let mut codes = foreign::by_value(self.error.raw());
        let of_function = codes.clone().find(is_of_function);
        of_function.or(codes.next().filter(|_| self.error.status().is_none()))
    }

    /// What the code means. This is its [description](Status::description), cut to the first
    /// sentence if there are causes, which the other sentences would repeat.
    #[must_use]
    pub fn meaning(self) -> Option<&'static str> {
        if let Some(code) = self.foreign() {
            return Some(code.description);
        }
        let description = self.error.description()?;
        match self.causes().next() {
            Some(_) => description.split_inclusive(". ").next().map(str::trim_end),
            None => Some(description),
        }
    }

    /// The likely causes, with the commonest first: those of the function if it has its own, and
    /// otherwise those of the code in general.
    pub fn causes(self) -> impl Iterator<Item = &'static str> + Clone {
        self.look_up(CAUSES).into_iter().flat_map(|text| text.split(SEPARATOR))
    }

    /// One thing to try, which is often a tool that shows the cause. It can depend on the function.
    #[must_use]
    pub fn suggestion(self) -> Option<&'static str> {
        self.look_up(SUGGESTIONS)
    }

    /// The function's own text for this error, or else the general one.
    fn look_up(self, table: &[Row]) -> Option<&'static str> {
        let status = self.error.status().filter(|_| self.foreign().is_none())?;
        let function = self.function.and_then(Function::by_name);
        let own = function.and_then(|function| text_in(table, function.name, status));
        own.or_else(|| text_in(table, ANY_FUNCTION, status))
    }
}

impl Display for Explanation {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if let Some(function) = self.function {
            write!(f, "{function} failed: ")?;
        }
        match self.foreign() {
            Some(foreign::Code { name, value, source, .. }) => {
                write!(f, "{name} ({value})\n  source   {} (not a Khronos code)", source.name)?;
            }
            None => write!(f, "{}", self.error)?,
        }
        write_fact(f, "meaning", self.meaning().into_iter())?;
        write_fact(f, "causes", self.causes())?;
        write_fact(f, "try", self.suggestion().into_iter())?;

        let others = foreign::by_value(self.error.raw()).filter(|&it| Some(it) != self.foreign());
        for foreign::Code { name, value, source, .. } in others {
            write!(f, "\n  also     In {}, {value} is {name}.", source.name)?;
        }
        Ok(())
    }
}

/// The same as `Display`, so that `unwrap` and `main` show the advice.
impl Debug for Explanation {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        Display::fmt(self, f)
    }
}

/// It has no `source`, because its message already includes the error.
impl core::error::Error for Explanation {}

/// Writes each item on lines of its own, with the label before the first. Several items are a list.
fn write_fact<'a>(
    f: &mut Formatter<'_>,
    mut label: &str,
    items: impl Iterator<Item = &'a str> + Clone,
) -> fmt::Result {
    const MARGIN: usize = "  meaning ".len();
    let bullet = if items.clone().count() > 1 { " -" } else { "" };
    let indent = MARGIN + bullet.len();
    for item in items {
        write!(f, "\n  {label:0$}{bullet}", MARGIN - 2)?;
        label = "";
        let mut column = indent;
        for word in item.split(' ') {
            if column + 1 + word.len() >= LINE_WIDTH {
                write!(f, "\n{:indent$}", "")?;
                column = indent;
            }
            write!(f, " {word}")?;
            column += 1 + word.len();
        }
    }
    Ok(())
}
