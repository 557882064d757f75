//! Timing, and the rows of the table.

use std::{
    fmt,
    process::{Command, Stdio},
    time::Instant,
};

#[derive(Clone, Copy)]
pub enum Figure {
    Seconds(f64),
    Bytes(f64),
    Count(usize),
}

impl Figure {
    pub fn value(self) -> f64 {
        match self {
            Self::Seconds(value) | Self::Bytes(value) => value,
            Self::Count(count) => count as f64,
        }
    }
}

impl fmt::Display for Figure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Seconds(time @ ..1e-6) => write!(f, "{:.1} ns", time * 1e9),
            Self::Seconds(time @ ..0.5) => write!(f, "{:.1} ms", time * 1e3),
            Self::Seconds(time) => write!(f, "{time:.2} s"),
            Self::Bytes(size @ ..1e6) => write!(f, "{:.1} KiB", size / 1024.0),
            Self::Bytes(size) => write!(f, "{:.1} MiB", size / 1024.0 / 1024.0),
            Self::Count(count) => write!(f, "{count}"),
        }
    }
}

/// Prints a row that compares two figures of the same run. Their ratio should be at most `most`.
pub fn compare(measure: &str, ours: Figure, (other, theirs): (&str, Figure), most: f64) {
    let ratio = ours.value() / theirs.value();
    println!("| {measure} | {ours} | {other}, {theirs} | {ratio:.2} |");
    if ratio > most {
        eprintln!("warning: {measure}: the ratio {ratio:.3} should be at most {most}");
    }
}

/// Prints a row with one figure, which should be at most `most`.
pub fn bound(measure: &str, ours: Figure, most: Figure) {
    println!("| {measure} | {ours} | | |");
    if ours.value() > most.value() {
        eprintln!("warning: {measure}: {ours} should be at most {most}");
    }
}

/// The least time of each contestant, which take turns so that all meet the same noise.
pub fn race<const N: usize>(rounds: usize, mut contestants: [&mut dyn FnMut(); N]) -> [Figure; N] {
    let mut best = [f64::INFINITY; N];
    for _ in 0..rounds {
        for (contestant, best) in contestants.iter_mut().zip(&mut best) {
            let start = Instant::now();
            contestant();
            *best = best.min(start.elapsed().as_secs_f64());
        }
    }
    best.map(Figure::Seconds)
}

/// Runs a command that must succeed, and discards what it prints.
pub fn silently(command: &mut Command) {
    let output = command.stdout(Stdio::null()).output().unwrap();
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
}
