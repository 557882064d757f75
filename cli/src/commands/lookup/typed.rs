//! `--as`: reads a number as a value of one type, or with the type of one query or property key.

use std::str::FromStr;

use clnames::{Status, TypeInfo, cl};

use super::answer::Answer;
use crate::{
    catalog::{
        self, Entry, Type,
        others::{self, OtherKind},
    },
    text::number,
};

/// The argument of `--as`.
#[derive(Clone, Copy)]
pub enum ReadAs {
    Type(Type),
    /// The type of a query's answer, or of a property key's value.
    Value(cl::ValueType),
    /// A name such as `CL_QUEUE_PROPERTIES`, which is a query, and a type in lower case. The type
    /// is not always the one that the query returns.
    Either(Type, cl::ValueType),
}

impl FromStr for ReadAs {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let constant = cl::by_name(text.trim());
        let value_type = constant.and_then(|it| it.value_type().or(it.property_type()));
        match (catalog::find_type(text), value_type) {
            (Ok(ty), Some(returns)) if text.contains(char::is_uppercase) => {
                Ok(Self::Either(ty, returns))
            }
            (Ok(ty), _) => Ok(Self::Type(ty)),
            (Err(_), Some(returns)) => Ok(Self::Value(returns)),
            (Err(error), None) => Err(match constant {
                Some(constant) => format!(
                    "{constant} is not a query or a property key with a known type; give a type \
                     from `clnames list types`"
                ),
                None => error,
            }),
        }
    }
}

impl ReadAs {
    pub fn answer(self, query: &str) -> Answer {
        match self {
            Self::Type(ty) => by_type(ty, query),
            Self::Value(returns) => by_value_type(returns, query),
            Self::Either(ty, returns) => Some(by_type(ty, query))
                .filter(|answer| answer.known)
                .unwrap_or_else(|| by_value_type(returns, query)),
        }
    }
}

fn by_value_type(returns: cl::ValueType, query: &str) -> Answer {
    if let Some(info) = returns.type_info() {
        return by_type(Type { set: None, info }, query);
    }
    let Some(number) = number::parse(query) else {
        return Answer::unknown("It is not a number of up to 64 bits.".into());
    };
    let mut readings = [number].into_iter().chain(number::as_negative(number));
    match readings.find_map(|number| returns.display_number(number)) {
        Some(text) => Answer { known: true, text: Some(text.to_string()), ..Answer::default() },
        None => Answer::unknown(format!("The type is {returns}, which cannot be {number}.")),
    }
}

/// Flags may be given as names and numbers joined by `|`.
fn by_type(ty: Type, query: &str) -> Answer {
    if ty.info == cl::CommandExecutionStatus::type_info() {
        if let Some(answer) = failed_command(query) {
            return answer;
        }
    }

    let mut value = 0;
    for part in query.split(|c| c == '|' && ty.info.is_flags()) {
        let Some(number) = value_of(ty.info, part) else {
            let note =
                format!("It is neither a number nor a name of {ty}. Try `clnames list {ty}`.");
            return Answer::unknown(note)
                .suggest(number::bare(part), ty.info.members().iter().map(|it| it.name()));
        };
        let range = ty.info.range();
        let mut readings = [number].into_iter().chain(number::as_negative(number));
        let Some(number) = readings.find(|number| range.contains(number)) else {
            let (least, most) = range.into_inner();
            return Answer::unknown(format!("It is outside the range of {ty}, {least} to {most}."));
        };
        value |= number;
    }

    let mut answer = Answer::of(ty.info.members_of(value).map(|member| ty.entry(member)).collect());
    answer.known = ty.info.is_known(value);
    answer.text = Some(ty.info.display(value).to_string());
    if !answer.known {
        let (what, unnamed) = match ty.info.is_flags() {
            true => ("the unknown bits", ty.info.unnamed_bits(value)),
            false => ("the value", value),
        };
        let unnamed = number::hex(unnamed);
        answer
            .notes
            .push(format!("No Khronos header of the pinned release gives {ty} {what} {unnamed}."));
    }
    if ty.info == cl::DeviceInfo::type_info() {
        answer.others.extend(others::by_value(value).filter(|it| it.kind == OtherKind::Query));
        let names = answer.others.iter().map(|it| format!("For {}, it is {}.", it.source, it.name));
        answer.notes.extend(names);
    }
    answer
}

/// The value of a number, or of a name of the type.
fn value_of(info: &TypeInfo, text: &str) -> Option<i128> {
    number::parse(text).or_else(|| Some(info.find(number::lone_word(text)?)?.value()))
}

/// A negative execution status is the error that ended the command.
fn failed_command(query: &str) -> Option<Answer> {
    let number = value_of(Status::type_info(), query)?;
    let value = number::as_negative(number).unwrap_or(number);
    if value >= 0 {
        return None;
    }
    let Some(status) = catalog::status(value) else { return Some(Answer::number(value)) };
    let mut answer = Answer::of(vec![Entry::status(status)]);
    answer.text = Some(status.to_string());
    answer.notes.push("A negative execution status is the error that ended the command.".into());
    answer.notes.extend(status.description().map(String::from));
    Some(answer)
}
