//! Reads a copy of OpenCL-Docs into the facts that `headers/registry.toml` holds.
//!
//! The importer reports what the source says and never looks at the pinned headers. The generator
//! decides later what to take from the result.

mod asciidoc;
mod coverage;
mod errors;
mod expression;
mod names;
mod ranges;
#[cfg(test)]
mod tests;
mod types;
mod xml;

use std::path::Path;

use anyhow::{Context, Result, ensure};
use clnames_codegen::{
    Identifier, Registry, Release, read_tree, registry::Schema1, text::words, text_of,
};

pub use self::coverage::expect_complete;
use self::{asciidoc::Document, coverage::Coverage, xml::Api};

const DAMAGED: &str = "help: the copy is damaged; get a new one";

/// Reads `xml/cl.xml`, `api/*.asciidoc` and `extensions/*.asciidoc` below `checkout`. `git` and
/// `tag` are recorded as the source.
pub fn import(checkout: &Path, git: &str, tag: Release) -> Result<Registry> {
    let unreadable = || {
        let path = checkout.join("xml/cl.xml");
        format!("cannot read {}; check that the source is a copy of OpenCL-Docs", path.display())
    };
    let files = read_tree(&checkout.join("xml"))?;
    let source = files.get("cl.xml").context("no such file").with_context(unreadable)?;
    let source = text("xml/cl.xml", source)?;
    let tree = roxmltree::Document::parse(&source).with_context(unreadable)?;
    let api = Api::read(tree.root_element()).with_context(unreadable)?;

    let specification = read_documents(checkout, "api")?;
    // The vendors' extensions have lists and tables, but Khronos builds no reference pages from them.
    let extensions = read_documents(checkout, "extensions")?;

    let mut notes = Vec::new();
    let names = names::read(&api, &mut notes);
    let ranges = ranges::read(&api, &mut notes);
    let mut coverage = Coverage::default();
    let functions = errors::read(&api, &specification, &extensions, &mut coverage, &mut notes);
    let types =
        types::read(&api, specification.iter().chain(&extensions), &mut coverage, &mut notes);
    Ok(Registry {
        schema: Schema1,
        git: git.to_owned(),
        tag,
        notes,
        typedefs: names.typedefs,
        ranges,
        blocks: names.blocks,
        deprecated: names.deprecated,
        pages: functions.pages,
        errors: functions.errors,
        queries: types.queries,
        properties: types.properties,
        described_in: coverage.0,
    })
}

fn read_documents(checkout: &Path, folder: &str) -> Result<Vec<Document>> {
    let mut documents = Vec::new();
    for (name, bytes) in read_tree(&checkout.join(folder))? {
        // The template for new extensions has tables of made-up names.
        if name.ends_with(".asciidoc") && name != "cl_extension_template.asciidoc" {
            let path = format!("{folder}/{name}");
            let text = text(&path, &bytes)?;
            documents.push(Document::new(path, &text));
        }
    }
    ensure!(!documents.is_empty(), "{folder}/ of OpenCL-Docs is missing or has no text\n{DAMAGED}");
    Ok(documents)
}

fn text(path: &str, bytes: &[u8]) -> Result<String> {
    // ASCII in UTF-16 is valid UTF-8, with a NUL beside each letter.
    let is_utf8 = str::from_utf8(bytes).is_ok() && !bytes.contains(&0);
    ensure!(is_utf8, "{path} of OpenCL-Docs is not UTF-8 text\n{DAMAGED}");
    let text = text_of(bytes);
    ensure!(!text.trim().is_empty(), "{path} of OpenCL-Docs is empty\n{DAMAGED}");
    Ok(text)
}

/// `name` in the form that the file stores, or a note if it is not an identifier.
fn identifier(name: &str, notes: &mut Vec<String>) -> Option<Identifier> {
    let checked = Identifier::try_from(name.to_owned());
    checked.map_err(|cause| notes.push(format!("a name is left out: {cause}"))).ok()
}
