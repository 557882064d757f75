//! A scan that gets its input in pieces loses no byte, and finds what reading every line finds.

#![no_main]

use std::io::Read;

use clnames_cli::{Event, MAX_LINE_BYTES, Reader, scan};

libfuzzer_sys::fuzz_target!(|log: &[u8]| {
    let log = &log[..log.len().min(MAX_LINE_BYTES)];
    let (first, second) = log.split_at(log.len() / 2);
    let (mut copy, mut found) = (Vec::<u8>::new(), Vec::new());
    let scanned = scan(first.chain(second), |event| {
        match event {
            Event::Text(text) => copy.extend(text),
            Event::Findings { line, findings, .. } => {
                copy.extend(line);
                found.extend_from_slice(findings);
            }
            Event::Pause => {}
        }
        Ok(())
    });
    assert!(scanned.is_ok() && log == copy);
    assert_eq!(found, Reader::for_log().read_all(log));
});
