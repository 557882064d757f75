//! Reads the operations that a debugger applies to a value, to get that of the variable.

use clnames::spirv::{Context, Entry, Kind, Value};

/// An expression is shown up to this many operations, and each with up to as many operands.
const MOST_OPERATIONS: usize = 16;

/// clang adds these to the expression of every private variable, to name its address space.
const PRIVATE_ADDRESS_SPACE: [&str; 3] = ["Constu 0", "Swap", "Xderef"];

/// A `DebugOperation`, such as `Fragment 32 64`.
pub struct Operation {
    name: String,
    numbers: Vec<i128>,
}

impl Operation {
    /// The offset and the size in bits, if it says that the value is only a part of the variable.
    pub fn as_fragment(&self) -> Option<(i128, i128)> {
        match (self.name.as_str(), &self.numbers[..]) {
            ("Fragment", &[offset, size]) => Some((offset, size)),
            _ => None,
        }
    }

    fn text(&self) -> String {
        self.numbers.iter().fold(self.name.clone(), |text, number| format!("{text} {number}"))
    }
}

/// The operations in the `Expression` of an instruction.
pub fn operations(context: &Context, change: Entry) -> Vec<Operation> {
    let resolver = context.resolver();
    let operation = |id: u32| {
        let operation = context.entry(id).filter(|it| it.is(Kind::DebugOperation))?;
        let mut operands = operation.instruction().operands().take(MOST_OPERATIONS);
        let Value::Named(codes, code) = resolver.typed(operands.next()?).value() else {
            return None;
        };
        let name = codes.name_of(code.into()).map_or(format!("{code}<unknown>"), String::from);
        Some(Operation { name, numbers: operands.filter_map(|it| resolver.number(it)).collect() })
    };
    let named = |name| Operation { name, numbers: Vec::new() };

    let expression = change.follow("Expression").map(Entry::instruction);
    let ids = expression.into_iter().flat_map(|it| it.operands()).map(|operand| operand.word());
    let mut operations = Vec::new();
    for id in ids {
        if operations.len() == MOST_OPERATIONS {
            operations.push(named("...".into()));
            break;
        }
        operations.push(operation(id).unwrap_or_else(|| named(format!("%{id}"))));
    }
    operations
}

/// The text of each operation that says something about the value.
pub fn texts(operations: &[Operation]) -> Vec<String> {
    let mut texts: Vec<_> = operations.iter().map(Operation::text).collect();
    let length = PRIVATE_ADDRESS_SPACE.len();
    if let Some(start) = texts.windows(length).position(|run| run == PRIVATE_ADDRESS_SPACE) {
        texts.drain(start..start + length);
    }
    texts
}
