//! The forms in which languages give a name a value.

use std::ops::Range;

use crate::tables::source::{
    CLOSERS, Class, Family, Source,
    expression::{self, Lookup, Value},
};

/// Those of `: constant Interfaces.C.unsigned`, between a name and its value.
const MAX_TOKENS_OF_TYPE: usize = 12;

/// These make the name after them a constant or a variable.
#[rustfmt::skip]
const DECLARATIONS: &[&str] = &[
    "case", "const", "constant", "constexpr", "enum", "enumerator", "final", "global", "let",
    "local", "my", "our", "parameter", "pattern", "readonly", "static", "sub", "val", "var",
];

/// These take a name and a value, with no sign between them.
const DEFINERS: &[&str] = &["define", "def", "defconstant", "define-constant", "constant"];

pub struct Definition {
    /// The token of the name.
    pub at: usize,
    pub tokens: Range<usize>,
    pub form: Form,
    /// `None` if it cannot be read.
    pub value: Option<Value>,
    /// The bracket that holds it and its like.
    pub block: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Form {
    /// It can be nothing but a definition: `#define X 1` or `const int X = 1;`.
    Declared,
    /// `X: 1`, `X(1)`, `("X", 1)` or `1 => X`, which may as well set a property.
    Listed,
    /// A member of an enum without a value, which counts on from the one before.
    Counted,
}

impl Definition {
    /// The one that starts with the name or the number at this token.
    pub fn starting_at(source: &Source, at: usize, lookup: Lookup) -> Option<Self> {
        let reader = Reader { source, at, lookup };
        match source.class(at) {
            Class::Word if source.is_define(at) => None,
            Class::Word | Class::String => reader
                .after_definer()
                .or_else(|| reader.assigned())
                .or_else(|| reader.mapped())
                .or_else(|| reader.beside())
                .or_else(|| reader.counted()),
            Class::Number => reader.value_first(),
            _ => None,
        }
    }
}

struct Reader<'a> {
    source: &'a Source,
    at: usize,
    lookup: Lookup<'a>,
}

impl Reader<'_> {
    /// `#define X 1`, `(defconstant +X+ 1)`, `define("X", 1)` or `use constant X => 1`.
    fn after_definer(&self) -> Option<Definition> {
        let (source, at) = (self.source, self.at);
        let definer = at.checked_sub(1 + usize::from(source.follows(at, &["(", ":", "+"])))?;
        if !source.is_define(definer) && !source.is_keyword(definer, DEFINERS) {
            return None;
        }
        let start = at + 1 + usize::from(source.is(at + 1, &[",", "=>", "\\", "+"]));
        let has_parameters = source.is(start, &["("]) && source.space_before(start).is_empty();
        if source.starts_line(at + 1) || source.is(start, &["=", ":", ":=", ")"]) || has_parameters
        {
            return None;
        }
        let block = if source.is_define(definer) { source.opener(at) } else { self.around_row() };
        Some(Definition { block, ..self.with_value(start, Form::Declared) })
    }

    /// `X = 1`, with any type before or after the name.
    fn assigned(&self) -> Option<Definition> {
        let (source, at) = (self.source, self.at);
        // Nim marks a public name with a star.
        let next = at + 1 + usize::from(source.is(at + 1, &["*"]));
        let has_type = source.is(next, &[":", "__attribute__"])
            && !source.is(at, &["public", "private"])
            || source.syntax.family == Family::Go && !source.is(at, DECLARATIONS);
        let mut on_line = source.siblings(next..next + MAX_TOKENS_OF_TYPE);
        let is_type = |&other: &usize| {
            has_type && !source.starts_line(other) && !source.is(other, &["=", ":=", ",", ";", "{"])
        };
        let sign = on_line.find(|other| !is_type(other))?;
        // Odin declares a constant with `::`, which elsewhere joins two names.
        let is_odin = source.is(sign, &["::"])
            && source.starts_line(at)
            && source.class(sign + 1) != Class::Word;
        if !source.is(sign, &["=", ":="]) && !is_odin {
            return None;
        }
        let mut definition = self.with_value(sign + 1, Form::Listed);
        // `exports.X = 1` may define a constant, but `info.device = device` only fills a field.
        if source.follows(at, &[".", "->"])
            && definition.value.as_ref().is_none_or(|it| it.is_reference)
        {
            return None;
        }
        if source.class(at) == Class::Word && self.is_declaration(next..sign, definition.tokens.end)
        {
            definition.form = Form::Declared;
        }
        Some(definition)
    }

    /// Tells `const X: u32 = 1;` from `case X: index = 1;`, `f(X=1)` and `index X = 1`.
    fn is_declaration(&self, ty: Range<usize>, end: usize) -> bool {
        let (source, at) = (self.source, self.at);
        let is_ada = ty.clone().any(|it| source.is_keyword(it, &["constant"]));
        let is_branch =
            !ty.is_empty() && (source.follows(at, &["case"]) || source.is(ty.end, &[":="]));
        if is_branch {
            return is_ada;
        }
        let opener = source.opener(at);
        let mut keywords = source.before_on_line(at).filter(|&it| source.opener(it) == opener);
        let starts_statement = source.starts_line(at) && !source.follows(at, &[",", "("]);
        let has_type_before = at > 0 && source.class(at - 1) == Class::Word;
        source.is_in_enum(at)
            || opener.is_some_and(|it| source.follows(it, &["const"]))
            || keywords.any(|it| source.is_keyword(it, DECLARATIONS))
            || starts_statement && !source.is(end, &[",", ")", "}"])
            || has_type_before && source.is(end, &[";"])
    }

    /// `X: 1`, `X => 1`, `X -> 1` or `case X: return 1;`.
    fn mapped(&self) -> Option<Definition> {
        let (source, at) = (self.source, self.at);
        let start = at + 2 + usize::from(source.is(at + 2, &["return"]));
        let is_mapped = source.is(at + 1, &[":", "=>", "->"]) && !source.follows(at, &["?"]);
        is_mapped.then(|| self.with_value(start, Form::Listed)).filter(|it| it.value.is_some())
    }

    /// `X(1)`, `const int X{1};`, `(X 1)` or `("X", 1)`.
    fn beside(&self) -> Option<Definition> {
        let (source, at) = (self.source, self.at);
        let has_no_parameters = source.is(at + 1, &["("]) && source.is(at + 2, &[")"]);
        let next = if has_no_parameters { at + 3 } else { at + 1 };
        let is_enclosed = source.is(next, &["(", "{"]) && source.space_before(at + 1).is_empty()
            || source.is(next, &["{"]);
        let start = next + usize::from(is_enclosed || source.is(next, &[",", ".."]));
        let starts_value = source.class(start) == Class::Number || source.is(start, &["(", "#"]);
        if !starts_value || source.starts_line(start) {
            return None;
        }

        let mut definition =
            Some(self.with_value(start, Form::Listed)).filter(|it| it.value.is_some())?;
        if !is_enclosed {
            definition.block = self.around_row();
        } else if source.before_on_line(at).take(2).any(|it| source.is(it, DECLARATIONS)) {
            definition.form = Form::Declared;
        }
        Some(definition)
    }

    fn counted(&self) -> Option<Definition> {
        let (source, at) = (self.source, self.at);
        let is_bare = source.follows(at, &["{", ","]) && source.is(at + 1, &[",", "}"]);
        (is_bare && source.class(at) == Class::Word && source.is_in_enum(at)).then(|| Definition {
            at,
            tokens: at..at + 1,
            form: Form::Counted,
            value: None,
            block: source.opener(at),
        })
    }

    /// `1 => X`, `case 1: return "X";`, `(1, X)`, `names[1] = "X"` or D's `@(1) uint x;`.
    fn value_first(&self) -> Option<Definition> {
        let (source, start) = (self.source, self.at);
        let value = expression::read(source, start, self.lookup)?;
        let starts_row = start > 0 && source.opener(start) == Some(start - 1);
        let is_attribute = starts_row && source.follows(start - 1, &["@"]);
        let block = match source.spelling(value.end) {
            "=>" | "->" | ":" => source.opener(start),
            "," if starts_row => source.opener(start - 1),
            "]" if starts_row && source.is(value.end + 1, &["="]) => source.opener(start - 1),
            ")" if is_attribute => source.opener(start - 1),
            _ => return None,
        };

        let is_in_entry = |&at: &usize| {
            at == value.end + 1 || !source.is(at, &[",", ";", "=", "}"]) && !source.starts_line(at)
        };
        let rest = (value.end + 1..).take(MAX_TOKENS_OF_TYPE).take_while(is_in_entry);
        let at =
            rest.filter(|&at| matches!(source.class(at), Class::Word | Class::String)).last()?;
        Some(Definition {
            at,
            tokens: start..at + 1,
            form: Form::Listed,
            value: Some(value),
            block,
        })
    }

    /// The definition of the name, whose value starts at this token.
    fn with_value(&self, start: usize, form: Form) -> Definition {
        let (source, at) = (self.source, self.at);
        let value =
            expression::read(source, start, self.lookup).filter(|it| is_end(source, it.end));
        let end = value.as_ref().map_or(start, |value| value.end);
        Definition { at, tokens: at..end, form, value, block: source.opener(at) }
    }

    /// The bracket around the name, or the one around that if it holds only this definition.
    fn around_row(&self) -> Option<usize> {
        let opener = self.source.opener(self.at)?;
        let is_row = self.at - opener <= 3 && self.source.line(opener) == self.source.line(self.at);
        if is_row { self.source.opener(opener) } else { Some(opener) }
    }
}

/// Whether an expression cannot go on with this token.
fn is_end(source: &Source, at: usize) -> bool {
    if source.is(at, &[";", ",", "\\"]) || source.is(at, CLOSERS) {
        return true;
    }
    // As in `| X = 1`, the next member of an enum in F#, or Erlang's `-define`.
    let starts_next = source.is(at + 2, &["=", "->"]) || source.is(at + 1, &["define"]);
    let is_operator = source.is(at, &["|", "+", "-", "<<", "&", "^", ".", "or"]);
    source.starts_line(at) && (!is_operator || starts_next)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The form of the definition that gives `X` the value 4.
    fn form(file: &str, text: &str) -> Option<Form> {
        let source = Source::example(file, text);
        let all = source.all().filter_map(|at| Definition::starting_at(&source, at, &|_, _| None));
        let mut of_x = all.filter(|it| source.content(it.at) == "X");
        of_x.find(|it| it.value.as_ref().is_some_and(|it| it.number == 4)).map(|it| it.form)
    }

    #[test]
    fn a_declaration_is_recognised_in_each_language() {
        for (file, text) in [
            ("a.h", "#  define X ((cl_uint)4u)"),
            ("a.cpp", "constexpr cl_uint X{4};"),
            ("a.rs", "pub const X: ffi::cl_uint = 1 << 2;"),
            ("a.java", "class A { public static final int X = 0x4; }"),
            ("a.cs", "enum Info : uint\n{\n  X = unchecked((int)4),\n}"),
            ("a.go", "const (\n\tX uint32 = 4\n)"),
            ("a.py", "X: Final[int] = cl_uint(4)"),
            ("a.pl", "our $X = 4;"),
            ("a.pas", "const\n  X = $04;"),
            ("a.nim", "const\n  X* = (1 shl 2)"),
            ("a.odin", "X :: 4"),
            ("a.f90", "integer(c_int), parameter :: X = int(Z'4', c_int)"),
            ("a.ads", "X : constant := 16#4#;"),
            ("a.lisp", "(defconstant +X+ #x4)"),
        ] {
            assert_eq!(form(file, text), Some(Form::Declared), "{text}");
        }
    }

    #[test]
    fn a_pair_that_may_be_a_use_is_only_listed() {
        for (file, text) in [
            ("a.c", "case X: index = 4;"),
            ("a.c", "case 4: return \"X\";"),
            ("a.d", "@(4) uint X;"),
            ("a.hs", "index X = 4"),
            ("a.java", "enum Info { X(4), }"),
            ("a.js", "f({X: 4})"),
            ("a.lisp", "(:X #.(ash 1 2))"),
            ("a.lua", "t = {\n  X = 4,\n}"),
            ("a.ml", "| X -> 4\n| Y -> 5"),
            ("a.pas", "case key of\n  X: index := 4;"),
            ("a.py", "f(X=4)"),
            ("a.py", "[('X', 2 ** 2)]"),
        ] {
            assert_eq!(form(file, text), Some(Form::Listed), "{text}");
        }
    }
}
