//! Shallow fetches from git, which never prompt.

use std::{env, fs, path::Path, process::Command};

use anyhow::{Context, Result, anyhow, ensure};
use clnames_codegen::{Release, Repository};

use super::without_credentials;
use crate::process::capture;

/// What a release's tag has before its version.
pub fn tag_prefix(repository: Repository) -> &'static str {
    match repository {
        Repository::OpenClHeaders | Repository::OpenClDocs => "v",
        Repository::SpirvHeaders => "vulkan-sdk-",
    }
}

/// Checks out `reference` into the new `folder`. The release is the tag, or else the commit,
/// since a branch moves on.
pub fn fetch(
    repository: Repository,
    url: &str,
    reference: Option<&str>,
    folder: &Path,
) -> Result<Release> {
    let shown = without_credentials(url);
    ensure!(
        !url.is_empty() && !url.starts_with('-'),
        "{shown:?} is not a git URL\nhelp: write a path as ./{shown}"
    );
    if let Some(reference) = reference {
        // These would make it an option or a refspec.
        let is_plain = !reference.is_empty()
            && !reference.starts_with(['-', '+', '^'])
            && !reference.contains([':', '*']);
        ensure!(
            is_plain,
            "{reference:?} is not a tag, a branch or a commit\nhelp: write the source as URL#REF"
        );
    }
    fs::create_dir_all(folder)?;
    let git = |arguments: &[&str]| capture(git(folder).args(arguments));
    git(&["init", "--quiet", "--template="])?;

    let listing = git(&["ls-remote", "--tags", "--refs", "--", url]).map_err(|cause| {
        anyhow!("cannot reach {shown}: {cause:#}\nhelp: check the URL, the network and your access")
    })?;
    let tags: Vec<_> =
        listing.lines().filter_map(|line| Some(line.split_once("\trefs/tags/")?.1)).collect();
    let reference = reference.or_else(|| newest_release(repository, &tags)).with_context(|| {
        format!("{shown} has no release tag of {repository}\nhelp: name a tag, a branch or a commit as URL#REF")
    })?;

    let is_tag = tags.contains(&reference);
    let wanted = if is_tag { format!("refs/tags/{reference}") } else { reference.to_owned() };
    let target = match git(&["fetch", "--quiet", "--depth=1", "--no-tags", "--", url, &wanted]) {
        Ok(_) => Ok("FETCH_HEAD"),
        // No server hands out a commit by a short hash, and some not even by a full one.
        Err(_) if reference.len() >= 4 && reference.chars().all(|c| c.is_ascii_hexdigit()) => {
            git(&["fetch", "--quiet", "--tags", "--", url, "+refs/heads/*:refs/remotes/source/*"])
                .map(|_| reference)
        }
        Err(cause) => Err(cause),
    };
    target.and_then(|target| git(&["checkout", "--quiet", "--detach", target, "--"])).map_err(|cause| {
        anyhow!("cannot fetch {reference} from {shown}: {cause:#}\nhelp: name a tag, a branch or a commit that it has")
    })?;

    match Release::try_from(reference.to_owned()) {
        Ok(tag) if is_tag => Ok(tag),
        _ => Release::try_from(git(&["rev-parse", "HEAD"])?.trim().to_owned())
            .map_err(anyhow::Error::msg),
    }
}

/// The tag that the repository at `folder` has checked out, if no file differs from it.
pub fn tag_of(folder: &Path) -> Option<Release> {
    let git = |arguments: &[&str]| capture(git(folder).args(arguments)).ok();
    if !folder.join(".git").exists() || !git(&["status", "--porcelain"])?.is_empty() {
        return None;
    }
    git(&["describe", "--tags", "--exact-match"])?.trim().to_owned().try_into().ok()
}

fn newest_release<'a>(repository: Repository, tags: &[&'a str]) -> Option<&'a str> {
    let version = |tag: &str| {
        let parts: Vec<_> = tag.strip_prefix(tag_prefix(repository))?.split('.').collect();
        let is_date = parts.iter().map(|part| part.len()).eq([4, 2, 2]);
        let numbers = parts.iter().map(|part| part.parse().ok()).collect::<Option<Vec<u32>>>();
        numbers.filter(|_| is_date || repository != Repository::OpenClHeaders)
    };
    tags.iter().filter_map(|&tag| Some((version(tag)?, tag))).max().map(|(_, tag)| tag)
}

fn git(folder: &Path) -> Command {
    let mut command = Command::new("git");
    command.current_dir(folder);
    // The exact bytes, no hooks, and an end to a transfer that has stalled.
    for setting in [
        "core.autocrlf=false",
        "core.eol=lf",
        "core.hooksPath=.git/none",
        "http.lowSpeedLimit=1",
        "http.lowSpeedTime=60",
    ] {
        command.args(["-c", setting]);
    }
    // Inside a git hook, these point at the hook's repository.
    for variable in
        ["GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_OBJECT_DIRECTORY", "GIT_COMMON_DIR"]
    {
        command.env_remove(variable);
    }
    let ssh = env::var("GIT_SSH_COMMAND").unwrap_or_else(|_| "ssh".into());
    command.env("GIT_SSH_COMMAND", ssh + " -o BatchMode=yes");
    command.envs([
        ("GIT_TERMINAL_PROMPT", "0"),
        ("GIT_ASKPASS", ""),
        ("GCM_INTERACTIVE", "never"),
        ("GIT_OPTIONAL_LOCKS", "0"),
    ]);
    command
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_newest_release_is_chosen_by_number() {
        let tags = [
            "v2024.10.24",
            "v2025.06.13",
            "v2026.01.01-rc1",
            "v9999",
            "vulkan-sdk-1.4.99.0",
            "vulkan-sdk-1.4.350.0",
            "sdk-1.9.0.0",
        ];
        assert_eq!(newest_release(Repository::OpenClHeaders, &tags), Some("v2025.06.13"));
        assert_eq!(newest_release(Repository::SpirvHeaders, &tags), Some("vulkan-sdk-1.4.350.0"));
        assert_eq!(newest_release(Repository::SpirvHeaders, &tags[..4]), None);
    }
}
