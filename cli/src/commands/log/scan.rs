//! Reads a log through a buffer of fixed size, and finds the lines that have errors.

use std::io::{self, Read};

use memchr::{memchr, memchr_iter, memrchr2};

use crate::{
    recognise::{ABOVE_BYTES, Finding, MAX_LINE_BYTES, Reader},
    text::lines,
};

/// Room for an unfinished line of the greatest length, and for a read after it. No read is longer
/// than a line may be, so only an unfinished line can grow past the limit.
const BUFFER_BYTES: usize = ABOVE_BYTES + 3 * MAX_LINE_BYTES;

/// What the scan of one log meets, in order. `Text` and `Findings` together hold all of the log.
#[derive(Debug)]
pub enum Event<'a> {
    /// A stretch of the log with no finding in it.
    Text(&'a [u8]),
    /// One line, including its line end if it has one. Like grep, `number` starts at 1 and counts
    /// only newlines.
    Findings { line: &'a [u8], number: u64, findings: &'a [Finding] },
    /// The next read may have to wait for the program that writes the log.
    Pause,
}

#[derive(Debug)]
pub enum Failure {
    Read(io::Error),
    Write(io::Error),
}

/// The first line at which a log could not be searched, for each cause.
#[derive(Debug, Default)]
pub struct Unsearched {
    nul_byte: Option<u64>,
    long_line: Option<u64>,
}

impl Unsearched {
    pub fn reasons(&self) -> Vec<String> {
        let binary = self.nul_byte.map(|line| {
            format!(
                "line {line} has a NUL byte, so this may not be plain text; if it is compressed or \
                 UTF-16, unpack or convert it first"
            )
        });
        let long = self.long_line.map(|line| {
            format!(
                "lines longer than {} KiB, such as line {line}, were not searched",
                MAX_LINE_BYTES / 1024
            )
        });
        binary.into_iter().chain(long).collect()
    }
}

pub fn scan(
    mut log: impl Read,
    emit: impl FnMut(Event) -> io::Result<()>,
) -> Result<Unsearched, Failure> {
    let (reader, unsearched) = (Reader::for_log(), Unsearched::default());
    let mut scanner = Scanner { reader, emit, line_number: 1, is_in_long_line: false, unsearched };
    // The text before `start` has been handled, and is kept as the context of the next line.
    let (mut buffer, mut start, mut filled) = (vec![0; BUFFER_BYTES], 0, 0);
    loop {
        (scanner.emit)(Event::Pause).map_err(Failure::Write)?;
        match log.read(&mut buffer[filled..][..MAX_LINE_BYTES]) {
            Ok(0) => break,
            Ok(count) => filled += count,
            Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
            Err(error) => return Err(Failure::Read(error)),
        }
        let handled = scanner.advance(&buffer[..filled], start).map_err(Failure::Write)?;
        let dropped = handled.saturating_sub(ABOVE_BYTES);
        buffer.copy_within(dropped..filled, 0);
        (start, filled) = (handled - dropped, filled - dropped);
    }
    scanner.lines(&buffer[..filled], start).map_err(Failure::Write)?;
    (scanner.emit)(Event::Pause).map_err(Failure::Write)?;
    Ok(scanner.unsearched)
}

struct Scanner<F> {
    reader: Reader,
    emit: F,
    /// The number of the line that the next byte belongs to.
    line_number: u64,
    /// Whether the start of that line was passed through, because the line is past the limit.
    is_in_long_line: bool,
    unsearched: Unsearched,
}

impl<F: FnMut(Event) -> io::Result<()>> Scanner<F> {
    /// Handles as much of `text` after `start` as it can without more input, and returns where
    /// that ends.
    fn advance(&mut self, text: &[u8], start: usize) -> io::Result<usize> {
        // A CR at the very end may be the first half of a CRLF.
        let new = &text[start..];
        if let Some(end) = memrchr2(b'\n', b'\r', new.strip_suffix(b"\r").unwrap_or(new)) {
            self.lines(&text[..=start + end], start)?;
            return Ok(start + end + 1);
        }
        if new.len() <= 2 * MAX_LINE_BYTES {
            return Ok(start);
        }
        // Keep the last character back, which may be incomplete, or the CR of a CRLF.
        let is_continuation = |byte: &&u8| (0x80..0xC0).contains(*byte);
        let end = text.len() - 1 - text.iter().rev().take(3).take_while(is_continuation).count();
        self.is_in_long_line = true;
        self.pass(&text[start..end])?;
        Ok(end)
    }

    /// Handles the lines of `text` from `start`. The last one is complete.
    fn lines(&mut self, text: &[u8], start: usize) -> io::Result<()> {
        let (mut passed, mut searched) = (start, start);
        let first_length = lines::around(text, start).end - start;
        if std::mem::take(&mut self.is_in_long_line) || first_length > MAX_LINE_BYTES {
            self.unsearched.long_line.get_or_insert(self.line_number);
            searched += first_length;
        }
        while let Some((line, plain)) = self.reader.filter().find(text, searched) {
            searched = line.end;
            let findings = self.reader.read(&plain, &text[..line.start]);
            if findings.is_empty() {
                continue;
            }
            self.pass(&text[passed..line.start])?;
            let line_end_bytes = if text[line.end..].starts_with(b"\r\n") { 2 } else { 1 };
            passed = text.len().min(line.end + line_end_bytes);
            let line = &text[line.start..passed];
            (self.emit)(Event::Findings { line, number: self.line_number, findings: &findings })?;
            self.count(line);
        }
        self.pass(&text[passed..])
    }

    fn pass(&mut self, text: &[u8]) -> io::Result<()> {
        self.count(text);
        (self.emit)(Event::Text(text))
    }

    fn count(&mut self, text: &[u8]) {
        let newlines = |text| memchr_iter(b'\n', text).count() as u64;
        if let (None, Some(nul)) = (self.unsearched.nul_byte, memchr(0, text)) {
            self.unsearched.nul_byte = Some(self.line_number + newlines(&text[..nul]));
        }
        self.line_number += newlines(text);
    }
}
