//! Runs bindgen, and takes the integer constants and the typedefs from its output.

use std::collections::BTreeMap;

use bindgen::callbacks::{MacroParsingBehavior, ParseCallbacks};
use syn::{Expr, Item, Lit, Type, UnOp};

use super::stage::Stage;
use crate::{Error, Result};

#[derive(Debug, Default)]
pub(super) struct Bindings {
    /// In the order of their declarations.
    pub constants: Vec<Constant>,
    /// Each typedef's name with the name that it stands for.
    pub typedefs: BTreeMap<String, String>,
}

#[derive(Debug)]
pub(super) struct Constant {
    pub name: String,
    pub type_name: String,
    pub value: i128,
}

/// Macros are read through variables that hold their values, so parsing them is wasted time.
#[derive(Debug)]
struct SkipMacros;

impl ParseCallbacks for SkipMacros {
    fn will_parse_macro(&self, _: &str) -> MacroParsingBehavior {
        MacroParsingBehavior::Ignore
    }
}

/// The items of the staged `file` whose names start with one of `prefixes`.
pub(super) fn generate(stage: &Stage, file: &str, prefixes: &[&str]) -> Result<Bindings> {
    let code = bindgen::builder()
        .header(stage.path(file))
        .clang_args(stage.clang_arguments())
        .detect_include_paths(false)
        .allowlist_item(format!("({}).*", prefixes.join("|")))
        .ignore_functions()
        .parse_callbacks(Box::new(SkipMacros))
        .prepend_enum_name(false)
        .derive_copy(false)
        .derive_debug(false)
        .generate_comments(false)
        .layout_tests(false)
        .formatter(bindgen::Formatter::None)
        .generate()
        .map_err(|cause| Error::bug("bindgen", cause))?;
    let code = syn::parse_file(&code.to_string()).map_err(|cause| Error::bug("bindgen", cause))?;

    let mut bindings = Bindings::default();
    for item in code.items {
        match item {
            Item::Const(item) => {
                if let (Some(type_name), Some(value)) = (type_name(&item.ty), integer(&item.expr)) {
                    bindings.constants.push(Constant {
                        name: item.ident.to_string(),
                        type_name,
                        value,
                    });
                }
            }
            Item::Type(item) => {
                bindings
                    .typedefs
                    .extend(type_name(&item.ty).map(|name| (item.ident.to_string(), name)));
            }
            _ => {}
        }
    }
    Ok(bindings)
}

fn type_name(ty: &Type) -> Option<String> {
    let Type::Path(ty) = ty else { return None };
    Some(ty.path.segments.last()?.ident.to_string())
}

fn integer(expression: &Expr) -> Option<i128> {
    match expression {
        Expr::Lit(syn::ExprLit { lit: Lit::Int(literal), .. }) => literal.base10_parse().ok(),
        Expr::Unary(unary) if matches!(unary.op, UnOp::Neg(_)) => Some(-integer(&unary.expr)?),
        _ => None,
    }
}
