//! Look-ups in one process, and how many errors each crate can name.

use std::{collections::HashMap, hint::black_box};

use clnames::{Status, cl, status_name};
use num_traits::FromPrimitive;

use crate::measure::{Figure, compare, race};

/// Too many for a branch predictor to learn.
const INPUTS: usize = 1 << 16;

fn sample<T: Copy>(pool: &[T]) -> Vec<T> {
    let mut random = fastrand::Rng::with_seed(1);
    (0..INPUTS).map(|_| pool[random.usize(..pool.len())]).collect()
}

/// The time for one call of each.
fn per_call<T: Copy, A, B>(
    inputs: &[T],
    ours: impl Fn(T) -> A,
    theirs: impl Fn(T) -> B,
) -> [Figure; 2] {
    let mut ours = || black_box(inputs).iter().for_each(|&input| drop(black_box(ours(input))));
    let mut theirs = || black_box(inputs).iter().for_each(|&input| drop(black_box(theirs(input))));
    race(200, [&mut ours, &mut theirs])
        .map(|time| Figure::Seconds(time.value() / inputs.len() as f64))
}

pub fn run() {
    let codes: Vec<_> = Status::ALL.iter().map(|status| status.raw()).collect();
    for (measure, pool, most) in [
        ("Code to name, random known codes", &codes[..], 0.2),
        ("Code to name, one code repeated", &[-30], 1.0),
    ] {
        let [ours, theirs] = per_call(&sample(pool), status_name, cl3::error_codes::error_text);
        compare(measure, ours, ("cl3", theirs), most);
    }

    let statuses = Status::ALL.iter().map(|status| (status.name(), status.raw()));
    by_name("Name to value, statuses", statuses, |name| name.parse().ok().map(Status::raw));
    let constants = cl::constants().iter().map(|constant| (constant.name(), constant.value()));
    by_name("Name to value, constants", constants, |name| {
        cl::by_name(name).map(cl::Constant::value)
    });

    let errors = &codes[1..];
    let count = |names: &dyn Fn(i32) -> bool| {
        Figure::Count(errors.iter().filter(|&&code| names(code)).count())
    };
    let ours = count(&|code| status_name(code).is_some());
    let unknown = cl3::error_codes::error_text(i32::MIN);
    let cl3 = count(&|code| cl3::error_codes::error_text(code) != unknown);
    let ocl = count(&|code| ocl_core::Status::from_i32(code).is_some());
    println!("| Error values named | {ours} | cl3, {cl3}; ocl-core, {ocl} | |");
}

fn by_name<V: Copy>(
    measure: &str,
    table: impl Iterator<Item = (&'static str, V)>,
    ours: impl Fn(&str) -> Option<V>,
) {
    let table: Vec<_> = table.collect();
    let map: HashMap<_, _> = table.iter().copied().collect();
    // Copies, so that no comparison can stop at equal pointers.
    let names: Vec<_> = table.iter().map(|(name, _)| name.to_string()).collect();
    let names: Vec<_> = names.iter().map(String::as_str).collect();
    let [ours, theirs] = per_call(&sample(&names), ours, |name| map.get(name).copied());
    compare(measure, ours, ("`HashMap`", theirs), 1.0);
}
