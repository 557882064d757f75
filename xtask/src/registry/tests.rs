//! Imports small, made-up copies of OpenCL-Docs.

use std::collections::BTreeMap;

use clnames_codegen::{Files, Identifier, Registry, registry::CType, write_tree};

use super::{expect_complete, import};

const XML: &str = include_str!("fixture.xml");

fn try_import(files: &[(&str, &str)]) -> anyhow::Result<Registry> {
    let checkout = tempfile::tempdir()?;
    let files: Files = files.iter().map(|&(path, text)| (path.into(), text.into())).collect();
    let extension = [("extensions/cl_acme_toy.asciidoc".into(), "It adds nothing.".into())];
    write_tree(checkout.path(), &extension.into())?;
    write_tree(checkout.path(), &files)?;
    import(checkout.path(), "docs.git", "v9.0.0".to_owned().try_into().unwrap())
}

fn page(names: &str, body: &str) -> String {
    let (name, aliases) = names.split_once(' ').unwrap_or((names, ""));
    format!(
        "[open,refpage='{name}',desc='It's made up',type='protos',alias='{aliases}']\n--\n{body}\n--\n\n"
    )
}

/// Imports `xml` with a specification that holds `text` and one page that gives no errors.
fn import_text(xml: &str, text: &str) -> Registry {
    let text = page("clForget", "It returns nothing.") + text;
    try_import(&[("xml/cl.xml", xml), ("api/runtime.asciidoc", &text)]).unwrap()
}

fn read_without_notes(text: &str) -> Registry {
    let registry = import_text(XML, text);
    assert_eq!(registry.notes, [""; 0]);
    registry
}

fn errors(registry: &Registry, function: &str) -> String {
    let names: Vec<_> = registry.errors[function].iter().map(Identifier::as_str).collect();
    names.join(" ")
}

fn types(table: &BTreeMap<Identifier, CType>) -> Vec<String> {
    table.iter().map(|(name, ty)| format!("{name}: {}", ty.as_str())).collect()
}

#[test]
fn blocks_hold_the_integer_constants_and_functions() {
    let registry = read_without_notes("");
    let mut blocks = Vec::new();
    for block in registry.blocks {
        let heading = block.heading.as_ref().map_or("", |heading| heading.as_str());
        let mut line = format!("{} [{heading}]", String::from(block.origin));
        line.extend(block.beta.then_some(" (beta)"));
        line.extend(block.functions.iter().map(|name| format!(" {name}")));
        line.extend(
            block.constants.iter().map(|(name, &n)| format!(" {name}={}", String::from(n))),
        );
        blocks.push(line);
    }
    assert_eq!(
        blocks,
        [
            "1.0 [Error codes] CL_BAD_KEY=-2 CL_BAD_SIZE=-1 CL_INVALID_EVENT_WAIT_LIST=-3 CL_SUCCESS=0",
            "1.0 [cl_toy_info] CL_TOY_ID=0x1000 CL_TOY_NAME=0x1001",
            "1.0 [cl_toy_info] CL_TOY_AGE=0x1002",
            "1.0 [cl_toy_flags] CL_TOY_HUGE=1099511627776",
            "1.0 [] clMakeToy",
            "2.1 [] CL_ID_MASK=15 CL_ID_SIZE=4 CL_TAG=4294967296",
            "cl_khr_toy [] CL_KHR_TOY_EXTENSION_VERSION=4202499",
            "cl_khr_toy [cl_toy_properties] CL_TOY_PARTS_KHR=0x2000",
            "cl_khr_toy [Error codes] CL_TOY_LOST_KHR=0x2001",
            "cl_khr_toy [Command type of a toy] CL_TOY_ID_KHR=0x1000",
            "cl_khr_toy_beta [] (beta) CL_KHR_TOY_BETA_EXTENSION_VERSION=36864",
            "cl_khr_toy_beta [cl_toy_info] (beta) clWaitTwice CL_TOY_BETA_KHR=0x2002",
            "Acme [Error codes] CL_JAMMED_ACME=-20",
        ]
    );
    let deprecated: Vec<_> = registry
        .deprecated
        .into_iter()
        .map(|(name, by)| format!("{name} {}", String::from(by)))
        .collect();
    assert_eq!(deprecated, ["CL_TOY_AGE 2.1"]);
    let typedefs: Vec<_> =
        registry.typedefs.iter().map(|(name, base)| format!("{base} {name}")).collect();
    assert_eq!(
        typedefs,
        [
            "cl_ulong cl_bitfield",
            "cl_uint cl_toy_beta_khr",
            "cl_bitfield cl_toy_flags",
            "cl_uint cl_toy_info",
            "intptr_t cl_toy_properties"
        ]
    );
}

#[test]
fn ranges_are_merged_and_leave_out_what_nobody_owns() {
    let registry = read_without_notes("");
    let ranges: Vec<_> =
        registry.ranges.iter().map(|r| (r.first, r.last, r.owner.as_str())).collect();
    assert_eq!(ranges, [(-29, -20, "Acme"), (-19, 0, "Khronos"), (0x1000, 0x20FF, "Khronos")]);
}

#[test]
fn values_are_those_of_a_c_compiler() {
    let deep = format!("{}1{}", "(".repeat(10_000), ")".repeat(10_000));
    for (expression, expected) in [
        ("(0xFF << 24)", Some(-0x100_0000)),
        ("(0xFFu << 24)", Some(0xFF00_0000)),
        ("((cl_bitfield)1 << 31)", Some(0x8000_0000)),
        ("((cl_toy_flags)0 - 1)", Some(u64::MAX.into())),
        ("((cl_toy_properties)0 - 1)", Some(-1)),
        ("SIZE_MAX", Some(u64::MAX.into())),
        ("-0x80000000", Some(0x8000_0000)),
        ("-2147483648", Some(-0x8000_0000)),
        ("~0UL >> 60", Some(15)),
        ("1 | 6 & 2 << 1 + 0 * 9", Some(5)),
        ("010 - CL_ID_SIZE - 1", Some(3)),
        ("1 << 32", None),
        ("1.5f", None),
        ("(1", None),
        ("1 || 2", None),
        ("CL_TOY_HUGE", None),
        ("", None),
        (&deep, None),
    ] {
        let escaped = expression.replace('&', "&amp;").replace('<', "&lt;");
        let xml = XML.replace(r#"bitpos="40""#, &format!(r#"value="{escaped}""#));
        let registry = import_text(&xml, "");
        let number = registry.blocks.iter().find_map(|block| block.constants.get("CL_TOY_HUGE"));
        assert_eq!(number.map(|number| number.value), expected, "{expression}");
        assert_eq!(
            registry.notes.concat().contains("CL_TOY_HUGE"),
            expected.is_none(),
            "{expression}"
        );
    }
}

#[test]
fn a_shared_page_gives_errors_of_properties_only_to_the_function_that_takes_them() {
    let body = "
  * {CL_TOY_HUGE} is a flag, and {CL_JAMMED_ACME} is not at the start of an item.
  * {CL_SUCCESS} is no error.
//* {CL_JAMMED_ACME}
  * {CL_BAD_SIZE}
    ** if _properties_ asks for too much
    ** if _size_ is zero
ifdef::cl_khr_toy[]
  * {CL_BAD_KEY}
    ** if a key appears twice in
    _properties_
  * {CL_TOY_LOST_KHR} if it is gone.
endif::cl_khr_toy[]";
    let registry = read_without_notes(&page("clMakeToy clMakeToyWithProperties", body));
    assert_eq!(errors(&registry, "clMakeToy"), "CL_BAD_SIZE CL_TOY_LOST_KHR");
    assert_eq!(
        errors(&registry, "clMakeToyWithProperties"),
        "CL_BAD_KEY CL_BAD_SIZE CL_TOY_LOST_KHR"
    );
    assert_eq!(registry.pages["clMakeToyWithProperties"].as_str(), "clMakeToy");
    assert!(registry.pages.contains_key("clForget") && !registry.errors.contains_key("clForget"));
}

#[test]
fn a_function_inherits_errors_except_those_that_are_replaced() {
    let pages = [
        page(
            "clRecord",
            "It gives the errors defined by\n{clWait} except:\n\n{CL_BAD_SIZE} is replaced with:\n\n* {CL_JAMMED_ACME}",
        ),
        page(
            "clWaitTwice",
            "It gives the errors defined by {clWait}, and {clMakeToy}, unlike {clRecord}.",
        ),
        page("clWait", "* {CL_BAD_SIZE}\n* {CL_BAD_KEY}\n* {CL_INVALID_EVENT_WAIT_LIST}"),
        page("clMakeToy", "* {CL_TOY_LOST_KHR}"),
    ];
    let registry = read_without_notes(&pages.concat());
    assert_eq!(errors(&registry, "clRecord"), "CL_BAD_KEY CL_JAMMED_ACME");
    assert_eq!(
        errors(&registry, "clWaitTwice"),
        "CL_BAD_KEY CL_BAD_SIZE CL_INVALID_EVENT_WAIT_LIST CL_TOY_LOST_KHR"
    );
}

#[test]
fn an_extension_gives_the_errors_of_functions_that_have_no_page() {
    let extension = "
*clWaitTwice* takes these, and *clMakeToy* returns `CL_SUCCESS`:

* `CL_TOY_LOST_KHR` is not an error here.

*clMakeToy* and `clWaitTwice` will return a toy and
`CL_SUCCESS`, or else:

  * `CL_BAD_SIZE` if it is too big, unlike
    `CL_TOY_LOST_KHR`.
//* `CL_INVALID_EVENT_WAIT_LIST`

  * *CL_BAD_KEY*
  * {CL_JAMMED_ACME}

Its status may become:

* `CL_TOY_LOST_KHR`

== Issues";
    let registry = try_import(&[
        ("xml/cl.xml", XML),
        ("api/runtime.asciidoc", &page("clMakeToy", "* {CL_TOY_LOST_KHR}")),
        ("extensions/cl_acme_toy.asciidoc", extension),
    ])
    .unwrap();
    assert_eq!(registry.notes, [""; 0]);
    assert_eq!(errors(&registry, "clWaitTwice"), "CL_BAD_KEY CL_BAD_SIZE CL_JAMMED_ACME");
    assert_eq!(errors(&registry, "clMakeToy"), "CL_TOY_LOST_KHR");
    assert!(!registry.pages.contains_key("clWaitTwice"));
}

#[test]
fn an_earlier_release_may_describe_less_but_not_lack_a_chapter() {
    let registry = |defined: usize, described: usize, origin: &str| {
        let name = |number| Identifier::try_from(format!("clCall{number}")).unwrap();
        let mut registry = read_without_notes("");
        registry.blocks[0].origin = origin.to_owned().try_into().unwrap();
        registry.blocks[0].functions = (0..defined).map(name).collect();
        registry.described_in = (0..described).map(|it| (name(it), "chapter".into())).collect();
        registry
    };
    for (origin, defined, described, is_complete) in [
        ("1.0", 101, 100, true),
        ("1.0", 101, 99, false),
        ("cl_khr_toy", 100, 99, false),
        ("1.0", 99, 90, true),
        ("1.0", 99, 50, false),
        ("cl_khr_toy", 99, 0, true),
    ] {
        let (old, new) = (registry(100, 100, origin), registry(defined, described, origin));
        let result = expect_complete(&old, &new);
        assert_eq!(result.is_ok(), is_complete, "{origin} {defined} {described}");
    }
}

#[test]
fn tables_give_the_types_of_queries_and_properties() {
    let registry = read_without_notes(
        r"
|====
| Toy Info | Input Type | Return type | Description
| {CL_TOY_ID_anchor}
include::{generated}/CL_TOY_ID.asciidoc[]
  or {CL_TOY_ID_KHR_anchor} | ignored | {cl_uchar_TYPE}[{CL_ID_SIZE}] | Either a \| b.
| `CL_TOY_{zwsp}NAME` | ignored | {unsigned_char_TYPE} *[] footnote:[{fn-names}] | Names.
| {CL_TOY_BETA_KHR_anchor} | ignored | {cl_bool_TYPE}[] | Returns {CL_TRUE} if it is new.
|====

|===
| CL_TOY_AGE | cl_uint | This table has no header.
|===

|====
| Toy Property | Property Value | Description
| {CL_TOY_NAME} | Window system handle | The registry files this key as a query.
|====

|====
| Property | Property Value | Description
| {CL_TOY_PARTS_KHR} | +cl_uint+ | A list that is terminated with 0.
|====

|====
| Toy Flags | Description
| {CL_TOY_HUGE} | This table holds no types.
|====",
    );
    assert_eq!(
        types(&registry.queries),
        [
            "CL_TOY_AGE: cl_uint",
            "CL_TOY_BETA_KHR: cl_bool",
            "CL_TOY_ID: cl_uchar[CL_ID_SIZE]",
            "CL_TOY_ID_KHR: cl_uchar[CL_ID_SIZE_KHR]",
            "CL_TOY_NAME: unsigned char*[]",
        ]
    );
    assert_eq!(
        types(&registry.properties["cl_toy_properties"]),
        ["CL_TOY_NAME: void*", "CL_TOY_PARTS_KHR: cl_uint[]"]
    );
}

#[test]
fn whatever_cannot_be_read_is_noted_by_name() {
    let queries = |rows: &str| format!("|===\n| Info | Return Type | Description\n{rows}\n|===");
    for (text, expected) in [
        (page("clMakeToy", "It may fail."), "clMakeToy has no list of errors"),
        (page("clWait", "* {CL_BAD_SIZE}\n* {CL_BAD_TYPO}"), "clWait lists CL_BAD_TYPO"),
        (
            page("clWait", "See the errors defined by {clGone}."),
            "clWait returns the errors of clGone",
        ),
        (
            page("clWait", "* {CL_BAD_SIZE}").replace("\n--\n\n", "\n") + &page("clLater", ""),
            "clWait is not",
        ),
        (queries("| {CL_TOY_ID} | some kind of list | Text."), r#""CL_TOY_ID" has no C type"#),
        (queries("| {CL_TOY_ID} | cl_uint"), r#""CL_TOY_ID" has too few cells"#),
        (queries("| {CL_TOY_TYPO} | cl_uint | Text."), "names CL_TOY_TYPO"),
        (
            queries("| {CL_TOY_ID} | cl_uint | Text.\n| Others | cl_uint | Text."),
            r#""Others" names no"#,
        ),
        (queries("| CL_TOY_ID | cl_uint | Text.\n| CL_TOY_ID | size_t | Text."), "gave cl_uint"),
        (
            "|===\n| Key | Type | Description\n| CL_TOY_ID | cl_uint | Text.\n|===".into(),
            "no known type of list",
        ),
    ] {
        let notes = import_text(XML, &text).notes;
        assert!(matches!(&notes[..], [note] if note.contains(expected)), "{expected}: {notes:?}");
    }
    for (from, to, expected) in [
        (r#"revision="1.2.3""#, r#"revision="2""#, "of cl_khr_toy"),
        (r#"<enum name="CL_TOY_AGE"/>"#, r#"<enum name="CL_TOY_TYPO"/>"#, "undefined CL_TOY_TYPO"),
        (r#"start="-20""#, r#"start="soon""#, "ErrorCodes.20"),
    ] {
        let notes = import_text(&XML.replace(from, to), "").notes;
        assert!(matches!(&notes[..], [note] if note.contains(expected)), "{expected}: {notes:?}");
    }
    let notes =
        try_import(&[("xml/cl.xml", XML), ("api/runtime.asciidoc", "Text.")]).unwrap().notes;
    assert!(notes.concat().contains("no file holds a reference page"), "{notes:?}");
}

#[test]
fn a_byte_order_mark_and_crlf_change_nothing() {
    let windows = |text: &str| format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let text = page("clForget", "") + &page("clWait", "* {CL_BAD_SIZE}");
    let files = [("xml/cl.xml", &*windows(XML)), ("api/runtime.asciidoc", &windows(&text))];
    assert_eq!(try_import(&files).unwrap(), read_without_notes(&text));
}

#[test]
fn a_missing_or_malformed_registry_is_an_error() {
    for (path, text, cause) in [
        ("README", "", "no such file"),
        ("xml/cl.xml", "<registry>\n<types></registry>", "2:8"),
        ("xml/cl.xml", "<html/>", "not <registry>"),
        ("xml/cl.xml", "<registry/>", "no core version"),
        ("xml/cl.xml", "<registry>\n<feature/></registry>", "line 2"),
    ] {
        let message = format!("{:#}", try_import(&[(path, text)]).unwrap_err());
        assert!(message.contains("cl.xml") && message.contains(cause), "{message}");
    }
}
