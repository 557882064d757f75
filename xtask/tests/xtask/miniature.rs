//! A checkout with tiny, made-up releases in place of Khronos's, from `tests/miniature/`.
//!
//! xtask runs on it many times faster than on the real one, and no bump changes it.

use std::{fmt::Write, path::Path, sync::LazyLock};

use clnames_codegen::{Files, HeaderLayout, Headers, Project, read_tree, write_tree};
use conformance::{Run, root};
use serde_json::json;

use crate::sandbox::{Folder, Sandbox, real_files};

/// Generated once, for all the tests.
static CHECKOUT: LazyLock<Files> = LazyLock::new(|| {
    let sandbox = Sandbox::with_checkout(&Files::new());
    let checkout = &sandbox.checkout;
    write_tree(&checkout.0.join("headers"), &fixture("headers")).unwrap();
    let shims = read_tree(&root().join("headers/shims")).unwrap();
    write_tree(&checkout.0.join("headers/shims"), &shims).unwrap();
    let vendored = Folder(checkout.0.join(Project::VENDORED));
    write_tree(&vendored.0, &fixture("include")).unwrap();
    write_debug_sets(&vendored);
    vendored.write("LICENSE-OpenCL-Headers", "The first licence");
    checkout.write("headers/upstream.toml", pin(&vendored.0));
    checkout.write(".gitignore", "/.tools/\n/headers/khronos/\n");

    let docs = sandbox.docs("docs");
    docs.commit(Some("v1.0.0"));
    sandbox.xtask(&["bump", "--docs", &docs.url()]).ok();
    sandbox.snapshot()
});

impl Sandbox {
    pub fn miniature() -> Self {
        Self::with_checkout(&CHECKOUT)
    }

    /// The checkout's headers and tables, with the real library and generator around them.
    pub fn with_library(&self) -> Files {
        let mut files = real_files(&["Cargo.toml", "build.rs", "codegen", "src"]);
        files.retain(|name, _| !name.starts_with("src/generated/"));
        files.extend(self.snapshot());
        files
    }

    /// A new folder with the OpenCL-Docs that the miniature checkout was made from.
    pub fn docs(&self, name: &str) -> Folder {
        write_tree(&self.path(name), &fixture("docs")).unwrap();
        Folder(self.path(name))
    }

    /// Makes a repository the checkout's upstream for all three projects, and returns it. Its
    /// newest releases hold the pinned names.
    pub fn upstream(&self) -> Folder {
        let upstream = self.headers("upstream");
        self.docs("upstream");
        for tag in [OPENCL_TAG, SPIRV_TAG] {
            upstream.commit(Some(tag));
        }
        for file in ["headers/upstream.toml", "headers/registry.toml"] {
            self.checkout.substitute(file, "^git = .*", &format!("git = {:?}", upstream.url()));
        }
        upstream
    }
}

impl Folder {
    /// Adds a name to a list of the miniature registry, under a core version of its own.
    pub fn register(&self, heading: &str, name: &str, value: &str) {
        let addition = format!(
            r#"<enums name="{name}"><enum value="{value}" name="{name}"/></enums>
            <feature name="CL_VERSION_9_0" number="9.0">
                <require comment="{heading}"><enum name="{name}"/></require>
            </feature></registry>"#
        );
        self.replace("xml/cl.xml", "</registry>", &addition);
    }
}

const OPENCL_TAG: &str = "v2020.01.01";
const SPIRV_TAG: &str = "vulkan-sdk-1.0.0.0";

fn fixture(folder: &str) -> Files {
    read_tree(&root().join("xtask/tests/miniature").join(folder)).unwrap()
}

/// A pin for these headers, which names no source that they could be fetched from.
fn pin(include: &Path) -> String {
    let mut pin = String::from("schema = 1\n");
    for (layout, tag) in [(HeaderLayout::OPENCL, OPENCL_TAG), (HeaderLayout::SPIRV, SPIRV_TAG)] {
        let key = layout.repository.key();
        writeln!(pin, "[{key}]\ngit = \"file:///absent.git\"\ntag = {tag:?}\n[{key}.sha256]")
            .unwrap();
        for (file, hash) in Headers::read(layout, include).unwrap().hashes() {
            writeln!(pin, "{file:?} = {hash:?}").unwrap();
        }
    }
    pin
}

/// Writes the three debug instruction sets, each with one instruction and one enum.
fn write_debug_sets(include: &Folder) {
    let grammar = json!({
        "version": 100,
        "instructions": [{"opname": "DebugTypeFunction", "opcode": 8, "operands": [
            {"kind": "IdRef", "name": "Return Type"},
            // The stored report has this spelling.
            {"kind": "IdRef", "name": "Paramter Types", "quantifier": "*"},
        ]}],
        "operand_kinds": [{"category": "ValueEnum", "kind": "DebugCompositeType", "enumerants": [
            {"enumerant": "Union", "value": 2},
        ]}],
    });
    for (set, grammar_name) in [
        ("DebugInfo", "debuginfo"),
        ("OpenCLDebugInfo100", "opencl.debuginfo.100"),
        ("NonSemanticShaderDebugInfo", "nonsemantic.shader.debuginfo"),
    ] {
        let header = format!(
            "#pragma once\nenum {{ {set}Version = 100 }};\n\
             enum {set}Instructions {{ {set}DebugTypeFunction = 8, }};\n\
             enum {set}DebugCompositeType {{ {set}Union = 2, }};\n"
        );
        include.write(&format!("spirv/unified1/{set}.h"), header);
        let file = format!("spirv/unified1/extinst.{grammar_name}.grammar.json");
        include.write(&file, grammar.to_string());
    }
    let core = json!({"instructions": [], "operand_kinds": []});
    include.write("spirv/unified1/spirv.core.grammar.json", core.to_string());
}
