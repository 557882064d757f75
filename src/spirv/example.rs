use clnames::spirv::{Context, Entry, Kind, Module, ReadError};

/// Describes each local variable, as in `square: float x, line 6`.
fn variables(bytes: &[u8]) -> Result<Vec<String>, ReadError> {
    let context = Context::new(&Module::parse(bytes)?)?;
    let variables = context.entries().filter(|entry| entry.is(Kind::DebugLocalVariable));
    Ok(variables.filter_map(|variable| describe(&context, variable)).collect())
}

fn describe(context: &Context, variable: Entry) -> Option<String> {
    let function = context.name_of(variable.follow("Parent")?.function()?.id())?;
    let ty = context.name_of(variable.id_in("Type")?)?;
    let (name, line) = (context.name_of(variable.id())?, variable.number("Line")?);
    Some(format!("{function}: {ty} {name}, line {line}"))
}
