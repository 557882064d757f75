//! Holds the library against `tests/stored/interface.txt`, the listing of what it has promised.

use std::{collections::BTreeSet, env, fs, path::Path, process::Command};

use conformance::{Run, root, set_up};

/// Every generated type gets its functions from one macro, so one of each kind stands for all.
const EXEMPLARS: [&str; 5] = [
    "clnames::Status",
    "clnames::cl::MemFlags",
    "clnames::debuginfo::opencl100::Instruction",
    "clnames::debuginfo::legacy::Instruction",
    "clnames::debuginfo::shader::Instruction",
];

/// The oldest supported compiler is pinned, and so is the format of its rustdoc JSON.
fn public_items() -> Vec<String> {
    let (bin, target) =
        (set_up(".tools/rust/bin"), Path::new(env!("CARGO_TARGET_TMPDIR")).join("interface"));
    let mut rustdoc = Command::new(bin.join("cargo"));
    rustdoc.current_dir(root()).env("RUSTC", bin.join("rustc")).env("RUSTDOC", bin.join("rustdoc"));
    rustdoc.env("RUSTC_BOOTSTRAP", "1").env("CARGO_TARGET_DIR", &target);
    rustdoc
        .args([
            "rustdoc",
            "--lib",
            "--features=constants,spirv,serde",
            "--",
            "-Zunstable-options",
            "--output-format=json",
        ])
        .ok();

    let builder = public_api::Builder::from_rustdoc_json(target.join("doc/clnames.json"));
    builder.omit_blanket_impls(true).build().unwrap().items().map(ToString::to_string).collect()
}

fn paths(item: &str) -> impl Iterator<Item = &str> {
    item.split(|c: char| !c.is_alphanumeric() && c != '_' && c != ':')
        .map(|path| path.trim_end_matches(':'))
}

/// The hand-written items in full, and the generated ones by path: a bump may turn a variant
/// into an associated constant, or change its value.
fn interface() -> [BTreeSet<String>; 2] {
    let items = public_items();
    let types: BTreeSet<_> =
        items.iter().filter_map(|item| item.strip_prefix("impl clnames::Named for ")).collect();
    let owner =
        |path: &str| types.get(path).or_else(|| types.get(path.rsplit_once("::")?.0)).copied();
    let is_member = |path: &&str| {
        let (parent, name) = path.rsplit_once("::").unwrap_or_default();
        types.contains(path)
            || parent.ends_with("::untyped")
            || (types.contains(parent) && name.starts_with(char::is_uppercase))
    };

    let (mut written, mut generated) = (BTreeSet::new(), BTreeSet::new());
    for item in &items {
        let is_data =
            !item.starts_with("impl") && !item.contains(" fn ") && !item.starts_with("pub type ");
        let is_kit = item.contains("::ALL: &") || item.contains("::FLAGS: &");
        let is_unstable = ["Freeze", "StructuralPartialEq", "UnwindSafe", "Unpin"]
            .iter()
            .any(|name| item.contains(name));
        match paths(item).find(|path| path.starts_with("clnames::")).filter(is_member) {
            Some(path) if is_data && !is_kit => generated.insert(path.to_owned()),
            _ if is_unstable
                || paths(item).filter_map(owner).any(|ty| !EXEMPLARS.contains(&ty)) =>
            {
                false
            }
            _ => written.insert(item.clone()),
        };
    }
    [written, generated]
}

#[test]
fn nothing_is_removed_and_nothing_is_added_by_accident() {
    let [written, generated] = interface();
    let path = root().join("tests/stored/interface.txt");
    let mut listed: BTreeSet<_> =
        fs::read_to_string(&path).unwrap().lines().map(String::from).collect();
    if env::var_os("CLNAMES_BLESS").is_some() {
        listed.extend(written.iter().chain(&generated).cloned());
        fs::write(path, listed.iter().flat_map(|item| [item, "\n"]).collect::<String>()).unwrap();
    }

    let removed: Vec<_> = listed
        .iter()
        .filter(|item| !written.contains(*item) && !generated.contains(*item))
        .collect();
    assert!(removed.is_empty(), "dependents rely on these; put them back: {removed:#?}");
    let added: Vec<_> = written.difference(&listed).collect();
    assert!(
        added.is_empty(),
        "to promise these for good, run this test with CLNAMES_BLESS=1: {added:#?}"
    );
}
