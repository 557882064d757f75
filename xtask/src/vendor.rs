//! Getting the pinned headers, and laying them under `headers/khronos/`.

use anyhow::{Result, bail};
use clnames_codegen::{Headers, Layout, Pinned, Project};

use crate::{
    checkout::Checkout,
    conda::Conda,
    journal::Changes,
    source::{Fetched, Source},
    terminal::say,
};

pub fn vendor(checkout: &Checkout) -> Result<()> {
    let _lock = checkout.lock()?;
    ensure(checkout, &checkout.project()?)?;
    say(format_args!("{} holds the pinned headers", Project::VENDORED));
    Ok(())
}

/// Vendors the pinned headers of both projects, and returns them. The caller holds the lock.
pub fn ensure(checkout: &Checkout, project: &Project) -> Result<Vec<Headers>> {
    let mut changes = Changes::default();
    let mut headers = Vec::new();
    for layout in Layout::ALL {
        let fetched = pinned(checkout, project, layout)?;
        lay(checkout, &fetched, &mut changes)?;
        headers.push(fetched.headers);
    }
    changes.apply(&checkout.root)?;
    Ok(headers)
}

/// The pinned headers: the vendored ones if they match, else fetched. Writes nothing.
pub fn pinned(checkout: &Checkout, project: &Project, layout: &'static Layout) -> Result<Fetched> {
    let pinned = project.pin.get(layout);
    let vendored = checkout.root.join(Project::VENDORED);
    if let Ok(headers) = Headers::read(layout, &vendored) {
        let Some(fault) = headers.mismatch(&pinned.sha256) else {
            let licence = std::fs::read(checkout.root.join(licence_path(layout))).ok();
            return Ok(Fetched { headers, licence, release: Some(pinned.tag.clone()) });
        };
        say(fault);
    }
    let fetched = source(layout, pinned)?.fetch(layout)?;
    if let Some(fault) = fetched.headers.mismatch(&pinned.sha256) {
        bail!(
            "{fault}\nhelp: restore headers/upstream.toml if it was edited. Otherwise the source has \
             changed under the pin: point the pin at a copy of the original, or correct the hash"
        );
    }
    Ok(fetched)
}

fn source(layout: &'static Layout, pinned: &Pinned) -> Result<Source> {
    // A folder may have moved on to another release, or be on another machine.
    let still_holds_them = |folder| {
        Headers::read(layout, folder)
            .is_ok_and(|headers| headers.mismatch(&pinned.sha256).is_none())
    };
    Ok(match (&pinned.conda, &pinned.folder) {
        (Some(version), _) if Conda::find().is_some() => format!("conda:{version}").parse()?,
        (_, Some(folder)) if still_holds_them(folder) => Source::Folder(folder.clone()),
        (_, Some(folder)) if pinned.tag.is_untagged() => bail!(
            "headers/upstream.toml pins the folder {}, which no longer holds those headers\n\
             help: put the folder back, or restore the pin from version control",
            folder.display()
        ),
        _ => Source::Git { url: pinned.git.clone(), reference: Some(pinned.tag.to_string()) },
    })
}

/// Adds what makes `fetched` the vendored headers.
pub fn lay(checkout: &Checkout, fetched: &Fetched, changes: &mut Changes) -> Result<()> {
    let Headers { layout, files, .. } = &fetched.headers;
    let prefix = format!("{}/", layout.subfolder);
    let files = files
        .iter()
        .map(|(name, bytes)| (name.trim_start_matches(&prefix).to_owned(), bytes.clone()));
    changes.mirror(
        &checkout.root,
        &format!("{}/{}", Project::VENDORED, layout.subfolder),
        &files.collect(),
    )?;
    // An include folder has no licence; the one from the release before stays.
    changes.put(&checkout.root, fetched.licence.clone().map(|text| (licence_path(layout), text)));
    Ok(())
}

pub fn licence_path(layout: &'static Layout) -> String {
    format!("{}/LICENSE-{layout}", Project::VENDORED)
}
