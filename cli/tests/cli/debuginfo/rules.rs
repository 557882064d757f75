//! Each rule of `debuginfo walk`, on modules that differ only in what the rule is about.

use std::{collections::BTreeMap, fmt::Write};

use conformance::{Ran, Run, assemble};
use serde_json::Value;

use crate::clnames;

/// `f` has the block `%outer`, which holds `%inner`. `g` is inlined in `f` at `%call`.
const DECLARATIONS: &str = "
    %source = DebugSource 'a.cl'
    %unit = DebugCompilationUnit 1 4 %source OpenCL_C
    %int = DebugTypeBasic 'int' #32 Signed
    %f = DebugFunction 'f' %int %source 10 0 %unit 'f' None 10 %function
    %g = DebugFunction 'g' %int %source 2 0 %unit 'g' None 2 %none
    %outer = DebugLexicalBlock %source 11 1 %f
    %inner = DebugLexicalBlock %source 12 2 %outer
    %call = DebugInlinedAt 13 %inner
    %none = DebugInfoNone
    %empty = DebugExpression
    %a = DebugLocalVariable 'a' %int %source 10 0 %f None
    %b = DebugLocalVariable 'b' %int %source 12 0 %inner None
    %c = DebugLocalVariable 'c' %int %source 3 0 %g None";

/// Assembles the function `f` with this body, after `DECLARATIONS` and `more`.
///
/// A debug instruction needs no `OpExtInst` and no result. `'x'` stands for the id of a string,
/// and `#3` for that of a constant. `;` ends an instruction, as a line does.
fn assembled(more: &str, body: &str) -> Vec<u8> {
    let short = format!(
        "{DECLARATIONS}; {more}; %function = OpFunction %void None %signature; %entry = OpLabel
         {body}; OpReturn; OpFunctionEnd"
    );
    let mut values = BTreeMap::new();
    let mut code = String::new();
    for (number, line) in short.split([';', '\n']).enumerate() {
        if line.trim_start().starts_with("Debug") {
            write!(code, "%result{number} = ").unwrap();
        }
        for word in line.split(' ') {
            let value = match word.split_at_checked(1) {
                Some(("'", text)) => format!("OpString \"{}\"", text.trim_end_matches('\'')),
                Some(("#", number)) => format!("OpConstant %uint {number}"),
                _ => {
                    let prefix =
                        if word.starts_with("Debug") { "OpExtInst %void %set " } else { "" };
                    write!(code, "{prefix}{word} ").unwrap();
                    continue;
                }
            };
            let next = values.len();
            write!(code, "%value{} ", values.entry(value).or_insert(next)).unwrap();
        }
        code.push('\n');
    }

    let mut text = "%set = OpExtInstImport \"OpenCL.DebugInfo.100\"
        %void = OpTypeVoid  %uint = OpTypeInt 32 0  %signature = OpTypeFunction %void\n"
        .to_owned();
    for (value, number) in values {
        writeln!(text, "%value{number} = {value}").unwrap();
    }
    assemble(&(text + &code)).unwrap()
}

fn walk(more: &str, body: &str, options: &[&str]) -> Ran {
    clnames(&["debuginfo", "walk", "--strict", "-"]).args(options).feed(&assembled(more, body))
}

/// Asserts the contradictions, each as its kind and message, and that nothing went unchecked.
#[track_caller]
fn assert_marks(more: &str, body: &str, kind: &str, expected: &[&str]) {
    let ran = walk(more, body, &["--json"]).exits(i32::from(!expected.is_empty()));
    let json: Value = serde_json::from_str(&ran.stdout).unwrap();
    let marks = json["contradictions"].as_array().unwrap();
    assert_eq!(Vec::from_iter(marks.iter().map(|mark| &mark["message"])), expected, "{body}");
    assert!(marks.iter().all(|mark| mark["kind"] == kind), "{marks:?}");
    assert_eq!(json["unchecked"], serde_json::json!([]), "{body}");
}

#[test]
fn a_variable_changes_only_inside_its_scope() {
    let discriminator = "%same = DebugLexicalBlockDiscriminator %source 1 %inner";
    for (scope, variable, marks) in [
        ("DebugScope %f", "%a", &[][..]),
        ("DebugScope %inner", "%a", &[]),
        ("DebugScope %same", "%b", &[]),
        ("DebugScope %g %call", "%c", &[]),
        ("DebugScope %g %call", "%b", &[]),
        ("DebugScope %outer", "%b", &["b belongs to f{12:2}, but f{11:1} is open"]),
        ("DebugScope %f", "%c", &["c belongs to g, but f is open"]),
        ("", "%a", &["a belongs to f, but no scope is open"]),
        ("DebugScope %f; DebugNoScope", "%a", &["a belongs to f, but no scope is open"]),
    ] {
        assert_marks(
            discriminator,
            &format!("{scope}; DebugValue {variable} #1 %empty"),
            "outside-scope",
            marks,
        );
    }
}

#[test]
fn an_inlined_function_cannot_declare_a_variable_of_its_caller() {
    let declare = |variable| format!("DebugScope %g %call; DebugDeclare {variable} #1 %empty");
    assert_marks("", &declare("%c"), "outside-scope", &[]);
    assert_marks("", &declare("%a"), "outside-scope", &["a belongs to f, but g is open"]);
}

#[test]
fn a_scope_and_a_line_end_with_their_block() {
    let body = "DebugScope %f; OpLine 'a.cl' 11 0; OpBranch %next
                %next = OpLabel; DebugValue %a #1 %empty";
    assert_eq!(
        walk("", body, &[]).exits(1).stdout,
        "function f, a.cl:10
  f           11
  (no scope)   -
      a: int = 1
      ! a belongs to f, but no scope is open
"
    );
}

#[test]
fn the_scope_of_another_function_must_be_inlined() {
    assert_marks("", "DebugScope %g %call; OpNop", "not-inlined", &[]);
    assert_marks("", "DebugScope %unit; OpNop", "not-inlined", &[]);
    let mark = "a scope of g is open, but not inlined in f";
    assert_marks("", "DebugScope %g; OpNop", "not-inlined", &[mark]);
    assert_marks(
        "%in_g = DebugInlinedAt 3 %g",
        "DebugScope %f %in_g; OpNop",
        "not-inlined",
        &[mark],
    );
}

#[test]
fn a_caller_in_another_file_is_shown_with_it() {
    let more = "%header = DebugSource 'b.h'
                %h = DebugFunction 'h' %int %header 4 0 %unit 'h' None 4 %none
                %in_h = DebugInlinedAt 5 %h %call";
    walk(more, "DebugScope %g %in_h; OpNop", &[]).exits(0).says(&["g < h (b.h:5) < f:13"]);
}

#[test]
fn a_local_variable_has_its_parent_in_a_function() {
    let body = "DebugScope %f; DebugValue %v #1 %empty; DebugValue %v #2 %empty";
    let variable = |rest| {
        format!(
            "%900 = DebugCompilationUnit 1 4 %source OpenCL_C
             %v = DebugLocalVariable 'v' %int %source {rest}"
        )
    };
    let mark = "v is local, but its parent %900(DebugCompilationUnit) is in no function";
    assert_marks(&variable("11 0 %900 None"), body, "local-in-no-function", &[mark]);
    assert_marks(&variable("1 0 %900 None 1"), body, "local-in-no-function", &[mark]);

    // An optimiser makes these from globals.
    assert_marks(&variable("11 0 %900 FlagIsDefinition"), body, "local-in-no-function", &[]);
    assert_marks(&variable("1 0 %900 None"), body, "local-in-no-function", &[]);
}

#[test]
fn two_variables_of_one_scope_have_two_names() {
    let variable = |name, line, parent| {
        format!("%v = DebugLocalVariable '{name}' %int %source {line} 0 {parent} None")
    };
    let mark = "f has two variables called a, on lines 10 and 14";
    assert_marks(&variable("a", 14, "%f"), "", "duplicate-name", &[mark]);
    assert_marks(&variable("A", 14, "%f"), "", "duplicate-name", &[]);
    assert_marks(&variable("a", 14, "%outer"), "", "duplicate-name", &[]);
    // The same declaration again, as for a second inlined call.
    assert_marks(&variable("a", 10, "%f"), "", "duplicate-name", &[]);
}

#[test]
fn an_index_stays_inside_its_type() {
    let types = "
        %vector = DebugTypeVector %int 4
        %grid = DebugTypeArray %vector #2 #3
        %open = DebugTypeArray %int #0
        %first = DebugTypeMember 'grid' %grid %source 1 0 %struct #0 #768 None
        %second = DebugTypeMember 'open' %open %source 1 0 %struct #768 #0 None
        %struct = DebugTypeComposite 'S' Structure %source 1 0 %unit 'S' #768 None %g %first %second
        %alias = DebugTypedef 'T' %struct %source 1 0 %unit
        %v = DebugLocalVariable 'v' %alias %source 10 0 %f None";
    let body = |indexes| format!("DebugScope %f; DebugValue %v #7 %empty {indexes}");
    for (indexes, change) in [
        ("#0 #1", "v.grid[1] = 7"),
        ("#0 #1 #2", "v.grid[1][2]: vector<int, 4> = 7"),
        ("#0 #1 #2 #3", "v.grid[1][2][3]: int = 7"),
        ("#1 #99", "v.open[99]: int = 7"),
        ("#0 %900 #0", "v.grid[%900][0]: vector<int, 4> = 7"),
    ] {
        let body = format!("%900 = OpLoad %uint %a; {}", body(indexes));
        assert_eq!(walk(types, &body, &[]).exits(0).says(&[change]).stderr, "");
    }
    for (indexes, mark) in [
        ("#2", "index 2 is beyond the 2 members of S"),
        ("#0 #2 #0", "index 2 is beyond the 2 elements of vector<int, 4>[2][3]"),
        ("#0 #0 #3", "index 3 is beyond the 3 elements of vector<int, 4>[2][3]"),
        ("#0 #0 #0 #4", "index 4 is beyond the 4 elements of vector<int, 4>"),
        ("#1 #0 #0", "an index into int, which has no parts"),
    ] {
        assert_marks(types, &body(indexes), "index-beyond-type", &[mark]);
    }
}

#[test]
fn what_the_walk_cannot_judge_is_not_marked_and_does_not_pass() {
    let opaque = "%opaque = DebugTypeComposite 'S' Structure %source 1 0 %unit 'S' %none None
                  %v = DebugLocalVariable 'v' %opaque %source 10 0 %f None";
    for (more, body, reason) in [
        ("", "%900 = OpExtInst %void %set !9999", "it is an unknown instruction"),
        ("%900 = OpExtInst %void %set !77", "", "unknown instruction"),
        ("", "%900 = OpExtInst %void %set !24 !7", "other operands"),
        (
            "%900 = OpFunction %void None %signature; DebugScope %g; OpNop; OpFunctionEnd",
            "",
            "which DebugFunction",
        ),
        ("", "%900 = DebugScope %int", "it refers to something that is not a scope"),
        ("", "%900 = DebugScope %g %int", "it is inlined at something that is not a call"),
        ("", "DebugScope %f; %900 = DebugValue %none #1 %empty", "it refers to no local variable"),
        ("%900 = DebugValue %a #1 %empty", "", "it is in no function"),
        (
            opaque,
            "DebugScope %f; %900 = DebugValue %v #1 %empty #0",
            "the member that it indexes is not known",
        ),
    ] {
        let ran = walk(more, body, &["--json"]).exits(1).says(&["such as %900", reason]);
        let json: Value = serde_json::from_str(&ran.stdout).unwrap();
        assert_eq!(
            (&json["unchecked"][0]["id"], json["contradictions"].get(0)),
            (&900.into(), None)
        );
    }
}

#[test]
fn cycles_end() {
    let blocks =
        "%900 = DebugLexicalBlock %source 1 1 %901; %901 = DebugLexicalBlock %source 1 1 %900";
    let marks = [900, 901].map(|id| format!("the parents of the scope %{id} form a cycle"));
    assert_marks(blocks, "DebugScope %900; OpNop", "scope-cycle", &[&marks[0], &marks[1]]);

    let calls = "%900 = DebugInlinedAt 1 %g %901; %901 = DebugInlinedAt 2 %g %900";
    assert_marks(
        calls,
        "DebugScope %g %900; OpNop",
        "call-cycle",
        &["the call %900 is inlined into itself"],
    );

    let types = "%t = DebugTypedef 'T' %t %source 1 0 %unit
                 %v = DebugLocalVariable 'v' %t %source 10 0 %f None";
    walk(types, "DebugScope %f; DebugValue %v #1 %empty #0", &[]).exits(1).says(&["unchecked"]);
}

#[test]
fn blocks_are_followed_to_any_depth_and_inlined_calls_to_a_limit() {
    let mut blocks = "%block0 = DebugLexicalBlock %source 1 1 %inner".to_owned();
    for depth in 1..=5_000 {
        write!(blocks, "; %block{depth} = DebugLexicalBlock %source 1 1 %block{}", depth - 1)
            .unwrap();
    }
    let body = "DebugScope %block5000; DebugValue %b #1 %empty; DebugValue %c #1 %empty";
    assert_marks(&blocks, body, "outside-scope", &["c belongs to g, but f{1:1} is open"]);

    let mut calls = "%call1 = DebugInlinedAt 1 %f".to_owned();
    for depth in 2..=64 {
        write!(calls, "; %call{depth} = DebugInlinedAt 1 %g %call{}", depth - 1).unwrap();
    }
    let body = |depth| format!("DebugScope %g %call{depth}; DebugValue %a #1 %empty");
    assert_marks(&calls, &body(63), "outside-scope", &[]);
    walk(&calls, &body(64), &[]).exits(1).says(&["2 of the instructions", "too long to follow"]);
}

#[test]
fn names_files_and_source_text_cannot_steer_the_terminal() {
    let odd = "x\u{1b}[2J\u{9b}\u{202e}\u{7}y";
    let more = format!(
        "%odd = DebugSource '{odd}' '{odd}'; %v = DebugLocalVariable '{odd}' %int %odd 1 0 %f None"
    );
    let body = format!("OpLine '{odd}' 1 0; DebugValue %v #1 %empty");

    let text = walk(&more, &body, &[]).exits(1).stdout;
    assert_eq!(text.matches(r"x\u{1b}[2J\u{9b}\u{202e}\u{7}y").count(), 4, "{text}");
    let json = walk(&more, &body, &["--json"]).exits(1).stdout;
    for output in [&text, &json] {
        assert!(
            output.chars().all(|c| c == '\n' || c == ' ' || c.is_ascii_graphic()),
            "{output:?}"
        );
    }
    let json: Value = serde_json::from_str(&json).unwrap();
    assert_eq!(json["functions"][0]["steps"][0]["text"], odd);
}

#[test]
fn a_source_text_may_come_in_parts_with_a_bom_and_crlf() {
    let bytes = assemble(
        "%1 = OpString \"a.cl\"
         OpSource OpenCL_C 200000 %1 \"\u{feff}first();\r\n  sec\"
         OpSourceContinued \"ond();\r\n\"
         OpName %4 \"f\"
         %2 = OpTypeVoid  %3 = OpTypeFunction %2  %4 = OpFunction %2 None %3  %5 = OpLabel
         OpLine %1 1 0  OpNop  OpLine %1 2 0  OpNop  OpNoLine  OpNop  OpLine %1 3 0  OpReturn
         OpFunctionEnd",
    );
    assert_eq!(
        clnames(&["debuginfo", "walk", "-"]).feed(&bytes.unwrap()).exits(0).stdout,
        "function f\n  a.cl:1 | first();\n  a.cl:2 | second();\n       -\n  a.cl:3\n"
    );
}
