//! How complete a table must be.

use std::{collections::BTreeSet, fmt, str::FromStr};

use clnames::{Origin, Status, cl};

/// Which errors a table must name.
#[derive(Clone, Copy, Default)]
pub enum Level {
    /// Those of the core API, up to this major and minor version.
    Version(u8, u8),
    #[default]
    Core,
    All,
}

impl Level {
    /// A status of an extension becomes part of the core API when it gains a core name.
    pub fn includes(self, status: Status) -> bool {
        let aliases = status.aliases().iter().filter_map(|alias| Status::origin_of(alias));
        aliases.chain([status.origin()]).any(|origin| self.includes_origin(origin))
    }

    pub fn includes_origin(self, origin: Origin) -> bool {
        match (self, origin) {
            (Self::Version(major, minor), Origin::Core(..)) => origin <= Origin::Core(major, minor),
            (Self::Core, Origin::Core(..)) | (Self::All, _) => true,
            _ => false,
        }
    }
}

pub fn is_core(status: Status) -> bool {
    matches!(status.origin(), Origin::Core(..))
}

/// The statuses that a complete table names. Many tables rightly leave out `CL_SUCCESS`.
pub fn errors() -> impl Iterator<Item = Status> {
    let is_current_error = |status: &Status| status.raw() != 0 && status.removed_in().is_none();
    Status::ALL.iter().copied().filter(is_current_error)
}

impl FromStr for Level {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        // The constants tell which versions exist, since some versions added no status.
        let origins: BTreeSet<_> = cl::constants().iter().map(cl::Constant::origin).collect();
        let versions = origins.into_iter().filter_map(|origin| match origin {
            Origin::Core(major, minor) => Some(Self::Version(major, minor)),
            _ => None,
        });
        let levels: Vec<_> = versions.chain([Self::Core, Self::All]).collect();
        let level = levels.iter().find(|level| level.to_string().eq_ignore_ascii_case(text.trim()));
        level.copied().ok_or_else(|| {
            let names: Vec<_> = levels.iter().map(Self::to_string).collect();
            format!("choose one of {}", names.join(", "))
        })
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Version(major, minor) => write!(f, "{major}.{minor}"),
            Self::Core => f.write_str("core"),
            Self::All => f.write_str("all"),
        }
    }
}
