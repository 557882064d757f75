//! The two edits that a patch makes: it adds an arm, or corrects the text of a name.

use std::ops::Range;

use clnames::Status;

use super::closed_switch::ClosedSwitch;
use crate::{catalog, tables::source::Class};

pub struct Edit {
    /// Offsets in the text.
    span: Range<usize>,
    text: String,
}

impl ClosedSwitch<'_> {
    /// Adds an arm for each of these errors that it [can](Self::can_add) take.
    pub fn add(&self, errors: &[Status]) -> Vec<Edit> {
        let source = self.source;
        let mut errors: Vec<_> = errors.iter().filter(|&&it| self.can_add(it)).collect();
        errors.sort_by_key(|status| (status.raw() > 0, status.raw().abs()));

        let (line_end, indent) = (source.line_end(), source.indent(self.template.tokens.start));
        let mut edits: Vec<Edit> = Vec::new();
        for &status in errors {
            let mut lines = vec![indent.to_owned() + &self.template.fill(status)];
            if self.needs_ifdef() {
                lines.insert(0, format!("#ifdef {}", status.name()));
                lines.push("#endif".into());
            }
            let offset = self.ends[self.arm_before(status)];
            let text = line_end.to_owned() + &lines.join(line_end);
            match edits.iter_mut().find(|edit| edit.span.start == offset) {
                Some(edit) => edit.text += &text,
                None => edits.push(Edit { span: offset..offset, text }),
            }
        }

        for edit in &mut edits {
            let rest = source.text[edit.span.end..].trim_start_matches([' ', '\t']);
            if !rest.starts_with(['\r', '\n']) {
                edit.text += line_end;
            }
        }
        edits
    }

    /// The index of the arm with the nearest higher code, or else of the last.
    fn arm_before(&self, status: Status) -> usize {
        let codes = self.arms.iter().map(|arm| arm.code()).enumerate();
        let higher = codes.filter(|&(_, code)| code > i64::from(status.raw()));
        higher.min_by_key(|&(_, code)| code).map_or(self.arms.len() - 1, |(index, _)| index)
    }

    /// Gives the string at this token the name of its arm's key, if it is otherwise written as the
    /// template would write it. `named` is the error that it names now, if any.
    pub fn correct(&self, at: usize, named: Option<Status>) -> Option<Edit> {
        let index = self.arms.partition_point(|arm| arm.tokens.end <= at);
        let arm = self.arms.get(index).filter(|arm| arm.tokens.contains(&at))?;
        let strings = arm.tokens.clone().filter(|&it| self.source.class(it) == Class::String);
        let old = self.source.spelling(at);
        let is_only_a_name = match named {
            Some(named) => self.template.text(named)? == old,
            None => {
                old.get(1..old.len() - 1)?.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
            }
        };
        let text = self.template.text(catalog::status(arm.code())?)?;
        (is_only_a_name && strings.eq([at])).then(|| Edit { span: self.source.span(at), text })
    }
}

/// The text after edits that do not overlap.
pub fn apply(text: &str, mut edits: Vec<Edit>) -> String {
    edits.sort_by_key(|edit| edit.span.start);
    let mut edited = String::with_capacity(text.len());
    let mut copied = 0;
    for edit in edits {
        edited.extend([&text[copied..edit.span.start], &edit.text]);
        copied = edit.span.end;
    }
    edited + &text[copied..]
}
