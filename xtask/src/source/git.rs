//! Shallow fetches from git. They never ask for a password, since nobody may be there to answer.

use std::{fs, path::Path, process::Command};

use anyhow::{Context, Result, anyhow, ensure};
use clnames_codegen::{Release, Repository};

use super::{release, without_credentials};
use crate::process::capture;

/// Checks out `reference`, or else the newest release, into the new `folder`.
///
/// Returns the tag if the reference is one. Otherwise it returns the commit, since a branch moves.
pub fn fetch(
    repository: Repository,
    url: &str,
    reference: Option<&str>,
    folder: &Path,
) -> Result<Release> {
    refuse_options(url, reference)?;
    let shown = without_credentials(url);
    fs::create_dir_all(folder)?;
    let run = |arguments: &[&str]| capture(git(folder).args(arguments));

    // Each line is a hash, a tab and the name of a branch or a tag.
    let listing =
        run(&["ls-remote", "--heads", "--tags", "--refs", "--", url]).map_err(|cause| {
            anyhow!(
                "cannot reach {shown}: {cause:#}\nhelp: check the URL, the network and your access"
            )
        })?;
    let tags: Vec<_> =
        listing.lines().filter_map(|line| Some(line.split_once("\trefs/tags/")?.1)).collect();
    let reference =
        reference.or_else(|| release::newest(repository, &tags)).with_context(|| {
            format!(
                "{shown} has no release tag of {repository}\n\
             help: name a tag, a branch or a commit as URL#REF"
            )
        })?;

    // git fetches only between repositories with the same hash function, so the user's default
    // for new repositories must not apply.
    let hash = if listing.find('\t') == Some(64) { "sha256" } else { "sha1" };
    capture(git(folder).env("GIT_DEFAULT_HASH", hash).args(["init", "--quiet", "--template="]))?;

    let is_tag = tags.contains(&reference);
    let wanted = if is_tag { format!("refs/tags/{reference}") } else { reference.to_owned() };
    check_out(url, &wanted, folder).map_err(|cause| {
        anyhow!(
            "cannot fetch {reference} from {shown}: {cause:#}\n\
             help: name a tag, a branch or a commit that it has"
        )
    })?;

    match Release::try_from(reference.to_owned()) {
        Ok(tag) if is_tag => Ok(tag),
        _ => Release::try_from(run(&["rev-parse", "HEAD"])?.trim().to_owned())
            .map_err(anyhow::Error::msg),
    }
}

/// Refuses a URL or a reference that git would take for an option or a refspec.
fn refuse_options(url: &str, reference: Option<&str>) -> Result<()> {
    let shown = without_credentials(url);
    ensure!(
        !url.is_empty() && !url.starts_with('-'),
        "{shown:?} is not a git URL\nhelp: write a path as ./{shown}"
    );
    if let Some(reference) = reference {
        let is_plain = !reference.is_empty()
            && !reference.starts_with(['-', '+', '^'])
            && !reference.contains([':', '*']);
        ensure!(
            is_plain,
            "{reference:?} is not a tag, a branch or a commit\nhelp: write the source as URL#REF"
        );
    }
    Ok(())
}

fn check_out(url: &str, reference: &str, folder: &Path) -> Result<()> {
    let run = |arguments: &[&str]| capture(git(folder).args(arguments));
    let may_be_a_hash = reference.len() >= 4 && reference.chars().all(|c| c.is_ascii_hexdigit());
    let commit = match run(&["fetch", "--quiet", "--depth=1", "--no-tags", "--", url, reference]) {
        Ok(_) => "FETCH_HEAD",
        // No server hands out a commit by a short hash, and some refuse even a full one.
        Err(_) if may_be_a_hash => {
            run(&["fetch", "--quiet", "--tags", "--", url, "+refs/heads/*:refs/remotes/source/*"])?;
            reference
        }
        Err(cause) => return Err(cause),
    };
    run(&["checkout", "--quiet", "--detach", commit, "--"]).map(drop)
}

/// The release that the clone at `folder` has checked out, if no file differs from it.
pub fn checked_out_release(repository: Repository, folder: &Path) -> Option<Release> {
    let run = |arguments: &[&str]| capture(git(folder).args(arguments)).ok();
    if !folder.join(".git").exists() || !run(&["status", "--porcelain"])?.is_empty() {
        return None;
    }
    let listing = run(&["tag", "--no-column", "--points-at", "HEAD"])?;
    let tags: Vec<_> = listing.lines().filter(|tag| release::is_release(repository, tag)).collect();
    let tag = release::newest(repository, &tags).or(tags.first().copied())?;
    tag.to_owned().try_into().ok()
}

fn git(folder: &Path) -> Command {
    let mut command = Command::new("git");
    command.current_dir(folder);
    // Keep the files' exact bytes, run no hooks, and give up on a transfer that has stalled.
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
    command.envs([
        ("GIT_TERMINAL_PROMPT", "0"),
        ("GIT_ASKPASS", ""),
        ("GCM_INTERACTIVE", "never"),
        // OpenSSH puts its questions to `false`, which declines them. Unlike an option on ssh's
        // command line, this leaves `core.sshCommand` and `GIT_SSH` as the user has set them.
        ("SSH_ASKPASS", "false"),
        ("SSH_ASKPASS_REQUIRE", "force"),
        // `git status` must not write to the user's clone.
        ("GIT_OPTIONAL_LOCKS", "0"),
    ]);
    command
}
