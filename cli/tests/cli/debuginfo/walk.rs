//! `debuginfo walk` on what real compilers write.

use std::{fs, process::Stdio};

use clnames::{
    spirv::{Context, Module},
    terminal,
};
use conformance::{Ran, Run, glslang, module};
use fastrand::Rng;
use serde_json::Value;

use crate::clnames;

fn walk(name: &str, options: &[&str]) -> Ran {
    clnames(&["debuginfo", "walk", &format!("tests/modules/{name}.spv")]).args(options).run()
}

fn json(name: &str) -> Value {
    serde_json::from_str(&walk(name, &["--json"]).exits(0).stdout).unwrap()
}

fn items<'a>(value: &'a Value, key: &str) -> &'a [Value] {
    value[key].as_array().unwrap()
}

/// Compiles a fragment shader with glslang, and walks it with `--strict`.
fn walk_shader(source: &str, debug_option: &str) -> Ran {
    clnames(&["debuginfo", "walk", "--strict", "-"])
        .feed(&glslang(&[("s.frag", source)], &[debug_option]))
}

#[test]
fn a_shader_shows_its_text_its_inlined_calls_and_the_members_that_change() {
    walk("scopes-slang", &[]).exits(0).says(&[
        "function main, example/projects/modules/scopes.slang:39\n",
        "
  main                        40 | Light mine = lights[0];
      mine: Light
      mine.dir: vector<float, 3> = %168
      mine.power: float = %171
",
        "
  square < cube:21 < main:42  15 | float y = x * x;
      y: float
      y: float = %346
",
        "
  (no scope)                  22 | return s * x;
      c: float = %355
      ! c belongs to main, but no scope is open
",
        "\ndeclarations\n      ! shade has two variables called i, on lines 27 and 31\n",
    ]);
    walk("scopes-slang-optimised", &[]).exits(0).says(&[
        "\n      mine.power: float = undef\n",
        "\n      ! a scope of shade is open, but not inlined in main\n",
    ]);
}

#[test]
fn a_kernel_takes_its_lines_from_op_line_in_every_set() {
    walk("scopes-llvm", &[]).exits(0).says(&[
        "function shade, ./scopes.cl:11\n",
        "\n  shade{13:37} < k:24       14\n",
        "\n  square < shade:14 < k:24   7\n",
        "\n      mode: Mode = undef\n",
    ]);
    walk("inlined-200", &["--strict"]).exits(0).says(&["twice < k:6  2 | return x + x;\n"]);
    walk("scopes-llvm-shader", &[]).exits(0).says(&["\n  shade{13:37}  14\n      term: float\n"]);
    assert_eq!(
        walk("scopes-legacy", &[]).exits(0).stdout,
        "function square, scopes.cl:6\n  square{6:23}  7\n      y: float\n  square{6:23}  8\n"
    );
}

#[test]
fn a_fragment_is_shown_as_its_member_and_other_operations_as_they_are() {
    walk("unknown-operation", &[]).exits(0).says(&[
        "\n      p.b: long = %77\n",
        "\n      p: pair_t (Fragment 32 32)\n",
        "\n      next: int = %54 (PlusUconst 7, StackValue)\n",
        "= %49 (10<unknown> 1 7, ",
    ]);
}

#[test]
fn every_declaration_and_value_that_spirv_dis_prints_is_walked_in_order() {
    for name in ["basic", "scopes-llvm", "scopes-llvm-shader", "scopes-slang-optimised"] {
        let bytes = fs::read(module(&format!("{name}.spv"))).unwrap();
        let mut expected = conformance::disassemble(&bytes);
        expected.retain(|line| line.contains(" DebugDeclare ") || line.contains(" DebugValue "));
        let expected: Vec<_> = expected.iter().filter_map(|line| line.split(' ').next()).collect();

        let json = json(name);
        let steps = items(&json, "functions").iter().flat_map(|function| items(function, "steps"));
        let changes = steps.flat_map(|step| items(step, "variables"));
        let walked: Vec<_> = changes.map(|change| format!("%{}", change["id"])).collect();
        assert!(!walked.is_empty() && walked == expected, "{name}: {walked:?} {expected:?}");
    }
}

#[test]
fn strict_fails_on_a_contradiction_and_passes_sound_kernels() {
    walk("scopes-slang", &[]).exits(0).says(&["warning: ", "6 contradictions"]);
    for options in [&["--strict"][..], &["--strict", "--json"]] {
        walk("scopes-slang", options).exits(1).says(&["error: ", "6 contradictions"]);
    }
    for name in ["basic", "class-shader", "scopes-llvm", "templates", "types", "unknown-operation"]
    {
        assert_eq!(walk(name, &["--strict"]).exits(0).stderr, "", "{name}");
    }

    let mut command = clnames(&["debuginfo", "walk", "--strict", "tests/modules/scopes-slang.spv"]);
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    drop(child.stdout.take());
    assert_eq!(child.wait().unwrap().code(), Some(1), "the reader's leaving hides nothing");
}

#[test]
fn a_module_that_ends_anywhere_inside_a_function_fails_strict() {
    let bytes = fs::read(module("inlined-100.spv")).unwrap();
    // These cut off the last function's end, its last block's end, and all that follows its OpFunction.
    for lost_words in [1, 2, 12] {
        let cut = &bytes[..bytes.len() - 4 * lost_words];
        let ran = clnames(&["debuginfo", "walk", "--strict", "--json", "-"]).feed(cut);
        ran.exits(1).says(&[r#"{"id":27,"kind":"unfinished-function""#]);
    }
}

#[test]
fn a_shader_with_only_op_line_gets_its_line_table() {
    let source = "#version 460\nlayout(location = 0) out float o;\n\
                  void main() {\n  o = 1.0;\n#line 40\n  o += 2.0;\n}\n";
    let ran = walk_shader(source, "-g").exits(0);
    assert_eq!(ran.stderr, "");
    ran.says(&["function main, s.frag:3\n", "\n   4 | o = 1.0;\n  40 | o += 2.0;\n"]);
}

#[test]
fn what_glslang_adds_of_its_own_is_not_marked() {
    // Each conversion of an `out` argument takes a temporary.
    let source = "#version 460
        layout(location = 0) out vec4 o;
        float weight = 2.0;
        void set(out float x) { x = weight; }
        void main() {
          double wide;
          set(wide);
          set(wide);
          for (int i = 0; i < 2; i++) { set(o[i]); }
          for (int i = 0; i < 2; i++) { float weight = i; o += weight; }
        }\n";
    for option in ["-gV", "-gVS"] {
        let ran = walk_shader(source, option).exits(0).says(&["\n      i: int\n"]);
        assert_eq!(ran.stdout.matches("\n      tempArg: float\n").count(), 2, "{}", ran.stdout);
    }
}

#[test]
fn the_walk_of_a_damaged_module_ends_and_is_safe_to_print() {
    let mut random = Rng::with_seed(6);
    let names = ["scopes-slang-optimised.spv", "scopes-llvm.spv", "unknown-operation.spv"];
    let modules = names.map(|name| fs::read(module(name)).unwrap());
    for _ in 0..50 {
        let mut bytes = random.choice(&modules).unwrap().clone();
        for _ in 0..random.usize(1..40) {
            // Small words are ids and numbers. Changing only those keeps the module readable.
            let word = &mut bytes.chunks_mut(4).nth(random.usize(5..2_000));
            if let Some([low, high @ 0..2, 0, 0]) = word {
                [*low, *high] = random.u16(..400).to_le_bytes();
            }
        }
        let Ok(module) = Module::parse(&bytes) else { continue };
        let mut text = Vec::new();
        clnames_cli::write_walk(&mut text, &Context::new(&module).unwrap()).unwrap();
        assert!(!String::from_utf8(text).unwrap().replace('\n', "").contains(terminal::is_unsafe));
    }
}
