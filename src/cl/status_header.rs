//! Which header defines each status.

use crate::{Status, generated::cl::status_headers::STATUS_HEADERS};

impl Status {
    /// The header of [`OPENCL_HEADERS`](crate::OPENCL_HEADERS) that defines one name of a status,
    /// if any does. The name may be given with or without `CL_`, in any letter case.
    ///
    /// ```
    /// assert_eq!(clnames::Status::header_of("CL_PLATFORM_NOT_FOUND_KHR"), Some("CL/cl_ext.h"));
    /// ```
    #[inline]
    #[must_use]
    pub fn header_of(name: &str) -> Option<&'static str> {
        let name = Self::type_info().member(name)?.name();
        STATUS_HEADERS.iter().find(|(_, names)| names.contains(&name)).map(|&(header, _)| header)
    }
}
