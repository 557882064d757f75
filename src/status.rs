//! Status codes: the look-up by number, and what is known of each.

use crate::{
    Origin, Status,
    generated::status_details,
    support::index::{Index, separating_factor, slots},
};

/// Each value with its name, apart from all other tables so that a program which only
/// prints errors carries nothing else.
static NAMES: [(i32, &str); Status::ALL.len()] = {
    let mut names = [(0, ""); Status::ALL.len()];
    let mut row = 0;
    while row < names.len() {
        names[row] = (Status::ALL[row].raw(), Status::ALL[row].name());
        row += 1;
    }
    names
};

/// Sparse enough, and with the right factor, each code is the first of its chain, and no
/// branch is mispredicted.
const SLOTS_PER_CODE: usize = 8;
const FACTOR: u64 = separating_factor::<{ slots(Status::ALL.len(), SLOTS_PER_CODE) }, _>(&NAMES);
const BY_CODE: Index =
    index!(Status::ALL, slots_per_row = SLOTS_PER_CODE, |status| hash(status.raw()));

#[inline]
const fn hash(code: i32) -> u64 {
    (code as u64).wrapping_mul(FACTOR)
}

/// The C name of a status code, or `None` if Khronos does not define it.
///
/// ```
/// assert_eq!(clnames::status_name(-11), Some("CL_BUILD_PROGRAM_FAILURE"));
/// assert_eq!(clnames::status_name(-9999), None);
/// ```
#[inline]
#[must_use]
pub const fn status_name(code: i32) -> Option<&'static str> {
    let mut row = BY_CODE.first(hash(code));
    while row < NAMES.len() {
        if NAMES[row].0 == code {
            return Some(NAMES[row].1);
        }
        row = BY_CODE.after(row);
    }
    None
}

impl Status {
    /// What went wrong and what to check first. A status new to the headers may have none yet.
    #[inline]
    #[must_use]
    pub const fn description(self) -> Option<&'static str> {
        status_details::description(self)
    }

    /// The core version or the extension that defines it.
    #[inline]
    #[must_use]
    pub const fn origin(self) -> Origin {
        status_details::origin(self)
    }

    /// The origin of one name of a status, which for an alias may differ from the status's own.
    /// The name may be given with or without `CL_`, in any letter case.
    ///
    /// ```
    /// let origin = clnames::Status::origin_of("CL_INVALID_DX9_DEVICE_INTEL").unwrap();
    /// assert_eq!(origin.to_string(), "cl_intel_dx9_media_sharing");
    /// ```
    #[inline]
    #[must_use]
    pub fn origin_of(name: &str) -> Option<Origin> {
        let member = Self::type_info().member(name)?;
        match status_details::ALIAS_ORIGINS.iter().find(|alias| alias.0 == member.name()) {
            Some(alias) => Some(alias.1),
            None => Self::from_raw(member.value().try_into().ok()?).map(Self::origin),
        }
    }

    /// Whether the headers of [`OPENCL_HEADERS`](crate::OPENCL_HEADERS) define it. If they do not,
    /// it comes from the Khronos registry, or upstream has [removed](Self::removed_in) it.
    #[inline]
    #[must_use]
    pub fn is_in_headers(self) -> bool {
        !status_details::REGISTRY_ONLY.contains(&self) && self.removed_in().is_none()
    }

    /// Whether it belongs to a beta extension, whose names and values may still change.
    #[inline]
    #[must_use]
    pub fn is_beta(self) -> bool {
        status_details::BETA.contains(&self)
    }

    /// The upstream release that dropped it, if one did.
    #[inline]
    #[must_use]
    pub fn removed_in(self) -> Option<&'static str> {
        status_details::RETIRED.iter().find(|row| row.0 == self).map(|row| row.1)
    }
}
