//! An error code, whoever defines it.

use clnames::{
    Status,
    api::Function,
    foreign::{self, SourceKind},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Code {
    Khronos(Status),
    Other(&'static foreign::Code),
    /// A number that no table has.
    Unknown(i128),
}

/// The status code with this value.
pub fn status(value: impl TryInto<i32>) -> Option<Status> {
    Status::from_raw(value.try_into().ok()?)
}

impl Code {
    pub fn value(self) -> i128 {
        match self {
            Self::Khronos(status) => status.raw().into(),
            Self::Other(other) => other.value.into(),
            Self::Unknown(value) => value,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Khronos(status) => status.name(),
            Self::Other(other) => other.name,
            Self::Unknown(_) => "unknown error",
        }
    }

    /// Who defines the code, as the JSON forms name it.
    pub fn source(self) -> Option<&'static str> {
        match self {
            Self::Khronos(_) => Some("khronos"),
            Self::Other(other) => Some(other.source.name),
            Self::Unknown(_) => None,
        }
    }

    /// The Khronos error with this value. `CL_SUCCESS` is not one.
    pub fn khronos(value: i128) -> Option<Self> {
        status(value).filter(|&status| status != Status::Success).map(Self::Khronos)
    }

    /// The errors outside Khronos with this value.
    pub fn others(value: i128) -> impl Iterator<Item = Self> {
        value.try_into().into_iter().flat_map(foreign::by_value).map(Self::Other)
    }

    /// Whether it is a framework's code, which only says that a call inside the framework failed.
    pub fn is_wrapper(self) -> bool {
        matches!(self, Self::Other(other) if other.source.kind == SourceKind::Framework)
    }

    /// Whether a call of the OpenCL API itself is known to return it.
    pub fn is_from_drivers(self) -> bool {
        match self {
            Self::Khronos(_) => true,
            Self::Other(other) => other.source.kind == SourceKind::Driver,
            Self::Unknown(_) => false,
        }
    }

    pub fn is_listed_for(self, function: Function) -> bool {
        matches!(self, Self::Khronos(status) if function.errors().contains(&status))
    }
}
