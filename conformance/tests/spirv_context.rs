//! Where `Context` places each instruction, against the text of `spirv-dis` and the source itself.

use std::{collections::HashMap, fs};

use clnames::spirv::{Context, Module, Place};
use conformance::{Run, glslang, module, tool};

/// The words of each instruction from its opcode on, and the index of each result.
struct Disassembly {
    instructions: Vec<Vec<String>>,
    results: HashMap<String, usize>,
}

impl Disassembly {
    fn new(bytes: &[u8]) -> Self {
        let text = tool("spirv-dis").args(["--raw-id", "--no-header", "-"]).feed(bytes).exits(0);
        let (mut instructions, mut results) = (Vec::new(), HashMap::new());
        for line in text.stdout.lines() {
            let mut words: Vec<_> = line.split_whitespace().map(String::from).collect();
            if line.trim_start().starts_with('%') {
                results.insert(words.drain(..2).next().unwrap(), instructions.len());
            }
            if words.first().is_some_and(|opcode| opcode == "OpExtInst") {
                words.drain(..3);
            } else if !words.first().is_some_and(|opcode| opcode.starts_with("Op")) {
                continue; // A line of embedded source.
            }
            instructions.push(words);
        }
        Self { instructions, results }
    }

    fn get(&self, id: &str) -> &[String] {
        &self.instructions[self.results[id]]
    }

    /// A literal, or the value of a constant, a string or a `DebugSource`.
    fn value(&self, word: &str) -> String {
        match word.starts_with('%').then(|| self.get(word)) {
            None => word.trim_matches('"').into(),
            Some(constant) if constant[0] == "OpConstant" => constant[2].clone(),
            Some(other) => self.value(&other[1]),
        }
    }

    fn function(&self, scope: &str) -> String {
        let scope = self.get(scope);
        if scope[0] == "DebugFunction" { self.value(&scope[1]) } else { self.function(&scope[4]) }
    }

    /// The frames of each arithmetic instruction that has a scope and a line, by its number.
    fn frames(&self) -> Vec<(usize, Vec<String>)> {
        let (mut scope, mut line, mut found) = (None, None, Vec::new());
        for (words, number) in self.instructions.iter().zip(1..) {
            match (words[0].as_str(), scope, line) {
                ("DebugScope", ..) => scope = Some(words),
                ("DebugNoScope", ..) => scope = None,
                ("DebugLine" | "OpLine", ..) => line = Some(words),
                ("DebugNoLine" | "OpNoLine", ..) => line = None,
                ("OpLabel", ..) => (scope, line) = (None, None),
                ("OpFAdd" | "OpFMul", Some(scope), Some(line)) => {
                    found.push((number, self.stack(scope, line)));
                }
                _ => {}
            }
        }
        found
    }

    fn stack(&self, scope: &[String], line: &[String]) -> Vec<String> {
        let frame = |scope, source, line| {
            format!("{} {}:{}", self.function(scope), self.value(source), self.value(line))
        };
        let mut frames = vec![frame(&scope[1], &line[1], &line[2])];
        let mut next = scope.get(2);
        while let Some(call) = next.map(|id| self.get(id)) {
            let caller = self.get(&call[2]);
            let source = &caller[if caller[0] == "DebugFunction" { 3 } else { 1 }];
            frames.push(frame(&call[2], source, &call[1]));
            next = call.get(3);
        }
        frames
    }
}

const HEADER: &str = "float square(float x) {\n  return x * x;\n}\n\
                      float cube(float x) {\n  return x * square(x);\n}\n";
const START: &str = "#version 460\n#extension GL_GOOGLE_include_directive : require\n";

#[test]
fn frames_are_those_that_spirv_dis_shows_and_their_text_is_that_of_the_source() {
    let main = format!(
        "{START}#include \"a.h\"\nout float o;\nvoid main() {{\n  if (o > 0) {{\n    o += cube(o);\n  }}\n}}\n"
    );
    let files = [("s.frag", main.as_str()), ("a.h", HEADER)];
    let stored = |name| fs::read(module(name)).unwrap();
    for (bytes, deepest) in [
        (glslang(&files, &["-gVS"]), 1),
        (inlined(&glslang(&files, &["-gVS"])), 3),
        (stored("scopes-slang.spv"), 3),
        (stored("scopes-slang-optimised.spv"), 2),
        (stored("scopes-llvm.spv"), 3),
        (stored("scopes-llvm-shader.spv"), 1),
        (stored("inlined-100.spv"), 2),
    ] {
        let context = Context::new(&Module::parse(&bytes).unwrap()).unwrap();
        let expected = Disassembly::new(&bytes).frames();
        assert_eq!(expected.iter().map(|(_, frames)| frames.len()).max(), Some(deepest));
        for (number, expected) in expected {
            let frames = context.locate(Place::Instruction(number)).unwrap().frames();
            assert_eq!(frames.len(), expected.len());
            for (frame, expected) in frames.into_iter().zip(expected) {
                let (file, line) = (frame.location.file.unwrap(), frame.location.line.unwrap());
                assert_eq!(format!("{} {file}:{line}", frame.function.unwrap()), expected);

                let source = match file.rsplit('/').next().unwrap() {
                    "s.frag" => main.clone(),
                    "a.h" => HEADER.into(),
                    "scopes.cl" => String::new(), // It is not embedded.
                    name => fs::read_to_string(module(name)).unwrap(),
                };
                assert_eq!(
                    frame.location.text,
                    source.lines().nth(line as usize - 1).map(str::trim)
                );
            }
        }
    }
}

fn inlined(bytes: &[u8]) -> Vec<u8> {
    let file = tempfile::NamedTempFile::new().unwrap();
    let options = ["--inline-entry-points-exhaustive", "-", "-o"];
    tool("spirv-opt").args(options).arg(file.path()).feed(bytes).exits(0);
    fs::read(file.path()).unwrap()
}

/// Each statement adds a number of its own, which shows the line that an `OpFAdd` comes from.
#[test]
fn a_line_has_its_own_text_or_none() {
    const OLD: &str = "#version 150\n";
    for (start, between, with_text) in [
        (START, "#line 40", "1 2 3"),
        (START, "  # line 40 // why\r", "1 2 3"),
        (START, "#line 1 \"other.h\"", "1 2 3"),
        (START, "#line 40 1", "1 2 3"),
        (START, "#ifdef X\n#endif\n#line 40", "1 2 3"),
        (START, "/*\n#line 9\n*/", "1 2 3"),
        (START, "// /*\n/* a */ #line 40", "1 2 3"),
        (OLD, "#line 40", "1 2 3"),
        (OLD, "#line 40 1", "1 2 3"),
        ("#version 310 es\nprecision highp float;\n", "#line 40", "1 2 3"),
        // Two lines get one number.
        (START, "#line 5", "3"),
        (START, "#line 5 \"./s.frag\"", ""),
        (START, "#ifdef X\n#line 10\n#endif", "1"),
        (START, "#ifndef X\n#line 10\n#endif", "1"),
        (START, "#ifndef X\n#line 4\n#endif", ""),
        (START, "// \\\n#line 9", "1"),
        (START, "#define N 5\n#line N", ""),
        (START, "#line 4 + 1", ""),
        (START, "#line 010", ""),
        (START, "\r#line 5", ""),
    ] {
        let source = format!(
            "{start}out float o;\nvoid main() {{\no += 1.0;\n{between}\no += 2.0;\no += 3.0;\n}}\n"
        );
        // With -g, glslang puts a `#line` of its own before the `#version`.
        for option in if start == OLD { &["-g", "-gVS"][..] } else { &["-gVS"] } {
            let bytes = glslang(&[("s.frag", &source)], &[option]);
            let context = Context::new(&Module::parse(&bytes).unwrap()).unwrap();
            let opcode = |offset: usize| bytes[offset * 4..][..2] == 129_u16.to_le_bytes();
            let mut found = Vec::new();
            for (addition, number) in context.sites().filter(|it| opcode(it.offset())).zip(1..) {
                let Some(text) = addition.location().unwrap().text else { continue };
                assert_eq!(text, format!("o += {number}.0;"), "{option}: {source}");
                found.push(number.to_string());
            }
            assert_eq!(found.join(" "), with_text, "{option}: {source}");
        }
    }
}

/// An inlined call has only a line, so it seems to be in the file where its scope starts.
#[test]
fn a_call_that_may_be_in_another_file_has_no_text() {
    let main = format!("{START}{HEADER}out float o;\nvoid main() {{\n#include \"body.h\"\n}}\n");
    let body = "\n\n\no = square(o);\n";
    let bytes = inlined(&glslang(&[("s.frag", &main), ("body.h", body)], &["-gVS"]));
    let context = Context::new(&Module::parse(&bytes).unwrap()).unwrap();
    let call = context.sites().find_map(|site| site.frames().into_iter().nth(1)).unwrap();
    assert_eq!((call.location.line, call.location.text), (Some(4), None));
}
