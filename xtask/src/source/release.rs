//! How Khronos tags its releases, and how to tell a copy of its repositories from another project.

use std::{fs, path::Path};

use clnames_codegen::Repository;

/// What comes before the version in the tags that clnames follows.
///
/// SPIRV-Headers has two series. It is tagged `vulkan-sdk-…` for every Vulkan SDK, and
/// `vYYYY.0M.R` only "on an as-needed basis", as its README says. clnames follows the SDK tags:
/// they come regularly, conda-forge packages them, and each has a SPIRV-Tools release for the
/// tests to compare with. A dated tag can still be named as `URL#REF`.
pub fn tag_prefix(repository: Repository) -> &'static str {
    match repository {
        Repository::OpenClHeaders | Repository::OpenClDocs => "v",
        Repository::SpirvHeaders => "vulkan-sdk-",
    }
}

/// The tag with the highest version in the series that clnames follows.
pub fn newest<'a>(repository: Repository, tags: &[&'a str]) -> Option<&'a str> {
    let releases = tags.iter().filter_map(|&tag| Some((version(repository, tag)?, tag)));
    releases.max().map(|(_, tag)| tag)
}

/// Whether `tag` has the form of a release of `repository`, in any of its series.
pub fn is_release(repository: Repository, tag: &str) -> bool {
    let is_dated = matches!(numbers(tag, "v").as_deref(), Some([2000..=9999, _, _]));
    let is_old_sdk = numbers(tag, "sdk-").is_some();
    version(repository, tag).is_some()
        || (repository == Repository::SpirvHeaders && (is_dated || is_old_sdk))
}

fn version(repository: Repository, tag: &str) -> Option<Vec<u32>> {
    let numbers = numbers(tag, tag_prefix(repository))?;
    let is_release = match repository {
        Repository::OpenClHeaders => matches!(numbers[..], [2000..=9999, _, _]),
        Repository::OpenClDocs => numbers.len() == 3,
        Repository::SpirvHeaders => true,
    };
    is_release.then_some(numbers)
}

/// The numbers after `prefix`. A tag with a suffix, such as `-rc` or `-Provisional`, has none.
fn numbers(tag: &str, prefix: &str) -> Option<Vec<u32>> {
    tag.strip_prefix(prefix)?.split('.').map(|part| part.parse().ok()).collect()
}

/// Whether `folder` is the root of `repository`, rather than a project that includes its files.
///
/// The README's title has been the same in every release. Unlike the URL of a remote, it is also
/// there in a mirror and in an unpacked archive.
pub fn is_root_of(repository: Repository, folder: &Path) -> bool {
    let (readme, title) = match repository {
        Repository::OpenClHeaders => ("README.md", "# OpenCL<sup>TM</sup> API Headers"),
        Repository::SpirvHeaders => ("README.md", "# SPIR-V Headers"),
        Repository::OpenClDocs => ("README.adoc", "= OpenCL^(TM)^ Specification"),
    };
    fs::read_to_string(folder.join(readme))
        .is_ok_and(|text| text.lines().any(|line| line.starts_with(title)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_newest_release_is_chosen_by_number() {
        let opencl = ["v2024.10.24", "v2025.06.13", "v2026.01.01-rc1", "v9999"];
        assert_eq!(newest(Repository::OpenClHeaders, &opencl), Some("v2025.06.13"));
        assert_eq!(newest(Repository::SpirvHeaders, &opencl), None);

        let spirv = ["vulkan-sdk-1.4.99.0", "vulkan-sdk-1.4.350.0", "sdk-1.9.0.0", "v2026.08.0"];
        assert_eq!(newest(Repository::SpirvHeaders, &spirv), Some("vulkan-sdk-1.4.350.0"));

        let docs = ["v3.0.9", "v3.0.19", "v3.1.0-rc", "v3.2.0-Provisional", "v4.0", "v4.2-10"];
        assert_eq!(newest(Repository::OpenClDocs, &docs), Some("v3.0.19"));
    }

    #[test]
    fn every_series_of_spirv_tags_counts_as_a_release() {
        for tag in ["vulkan-sdk-1.4.350.0", "sdk-1.3.239.0", "v2026.08.0"] {
            assert!(is_release(Repository::SpirvHeaders, tag), "{tag}");
        }
        assert!(!is_release(Repository::SpirvHeaders, "v1.2.3"));
        assert!(!is_release(Repository::OpenClHeaders, "v1.2.3"));
    }
}
