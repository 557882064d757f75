//! `diff`: reports how releases differ from the pinned ones or from given headers. It changes nothing.

use anyhow::{Result, ensure};
use clap::ValueEnum;
use clnames_codegen::{HeaderLayout, Headers, Repository};

use crate::{
    Outcome,
    checkout::Checkout,
    drift::{self, Releases},
    report::{NameKind, Report},
    source::Source,
    terminal::print,
};

#[derive(clap::Args)]
pub struct DiffOptions {
    #[command(flatten)]
    shared: drift::Options,
    /// Compare with these headers in place of the pinned ones, to see what they lack
    #[arg(long, value_name = "SRC", conflicts_with = "docs")]
    from: Option<Source>,
    /// Limit the report and the exit status to these kinds of names
    #[arg(long, value_name = "KIND", value_delimiter = ',', ignore_case = true)]
    only: Vec<NameKind>,
}

pub fn diff(checkout: &Checkout, options: &DiffOptions) -> Result<Outcome> {
    let DiffOptions { shared, from, only } = options;
    let _lock = checkout.lock_for_reading()?;
    let project = checkout.project()?;
    let kinds = if only.is_empty() { NameKind::value_variants() } else { only };
    let source = |repository| {
        let is_wanted = kinds.iter().any(|kind| kind.occurs_in(repository));
        shared.source(&project, repository).filter(|_| is_wanted)
    };
    let with_source = |&layout: &&'static HeaderLayout| Some((layout, source(layout.repository)?));
    let mut headers: Vec<_> = HeaderLayout::ALL.iter().filter_map(with_source).collect();
    let docs = source(Repository::OpenClDocs).filter(|_| from.is_none());
    ensure!(
        !headers.is_empty() || docs.is_some(),
        "none of the given sources has the kind of names that --only asks for\n\
         help: debuginfo needs --spirv, and the other kinds need --opencl or --docs"
    );
    if let Some(from) = from.as_ref().filter(|_| !shared.names_a_source()) {
        keep_those_in(from, &mut headers);
    }

    let mut report = Report::default();
    for (layout, source) in headers {
        if let Some(from) = from {
            let (_, old) = drift::read(&project, layout, from)?;
            let (_, new) = drift::read(&project, layout, &source)?;
            report.compare_foreign_headers(&project, &old, &new)?;
        } else {
            let Releases { old, new, .. } = Releases::read(checkout, &project, layout, &source)?;
            let model = report.compare_headers(&project, &old, &new)?;
            report.review(&model);
        }
    }
    if let Some(source) = docs {
        drift::compare_docs(&project, &source, &mut report)?;
    }

    report.limit_to(kinds);
    print(&report.render(shared.format)?)?;
    Ok(if report.has_drift() { Outcome::Differs } else { Outcome::Clean })
}

/// Keeps the projects whose headers are in the folder `from`. Any other source stands for one
/// project, the first.
fn keep_those_in(from: &Source, headers: &mut Vec<(&'static HeaderLayout, Source)>) {
    let is_in_folder = |(layout, _): &(&HeaderLayout, Source)| match from {
        Source::Folder(folder) => Headers::are_in(layout, folder),
        Source::Conda(_) | Source::Git { .. } => false,
    };
    if headers.iter().any(is_in_folder) {
        headers.retain(is_in_folder);
    } else {
        headers.truncate(1);
    }
}
