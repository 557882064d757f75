//! xtask and `build.rs`, run on copies of the checkout as their users run them.

mod bindgen_feature;
mod bump;
mod compatibility;
mod dependent;
mod diff;
mod docs;
mod drift_workflow;
mod git;
mod install;
mod libclang;
mod licences;
mod miniature;
mod no_std;
mod programs;
mod regen;
mod sandbox;
mod terminal;
mod vendor;
mod vendor_headers;
