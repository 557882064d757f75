//! What `check` concludes about one entry, and about a table or a group of constants.

use std::fmt;

use serde::Serialize;

/// From the best to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Right,
    Unverified,
    Wrong,
}

pub enum Finding {
    /// Its name and its value agree with the Khronos headers.
    Right,
    /// It uses a constant of the headers, and has nothing to compare that with.
    UsesConstant,
    NotCompared,
    Wrong(Wrong),
    /// A beta name has another value. Upstream changes those, so this does not fail.
    Beta(Wrong),
    /// It has the marker `clnames: ignore`.
    Ignored,
}

pub struct Wrong {
    /// The token of the name.
    pub at: usize,
    pub name: &'static str,
    pub found: i128,
    pub expected: i128,
    pub mistake: Mistake,
}

pub enum Mistake {
    /// An error is paired with another number or constant.
    Pair,
    /// An error is at another position of an array.
    Position,
    /// The file has this text in place of the name.
    Spelling(String),
    /// A constant is defined with another value, which may belong to another name.
    Definition { owner: Option<&'static str> },
}

impl Verdict {
    pub fn of<'a>(findings: impl Iterator<Item = &'a Finding>) -> Self {
        let verdicts = findings.map(|finding| match finding {
            Finding::Wrong(_) => Self::Wrong,
            Finding::NotCompared => Self::Unverified,
            Finding::Right | Finding::UsesConstant | Finding::Beta(_) | Finding::Ignored => {
                Self::Right
            }
        });
        verdicts.max().unwrap_or(Self::Right)
    }
}

impl Finding {
    pub fn is_compared(&self) -> bool {
        matches!(self, Self::Right | Self::Wrong(_) | Self::Beta(_))
    }

    pub fn wrong(&self) -> Option<&Wrong> {
        if let Self::Wrong(wrong) = self { Some(wrong) } else { None }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Right => "right",
            Self::Unverified => "unverified",
            Self::Wrong => "wrong",
        })
    }
}

/// Whether `part` is more than half of `whole`, which is what "most" means throughout.
pub fn is_most(part: usize, whole: usize) -> bool {
    2 * part > whole
}
