//! Prints all that each OpenCL platform and device says about itself, with no table of its own.
//!
//! Run it with `cargo run -p device`.

use clnames::{
    CallError, Error, Status,
    cl::{DeviceInfo, DeviceType, PlatformInfo, Query},
};
use opencl3::{device::Device, error_codes::ClError, platform::get_platforms};

fn main() -> Result<(), CallError> {
    let platforms =
        get_platforms().map_err(|it| Error::from_raw(it.0).during("clGetPlatformIDs"))?;
    for platform in platforms {
        dump(PlatformInfo::ALL, |query| platform.get_data(query));
        let devices = platform.get_devices(DeviceType::ALL.raw());
        for device in devices.map_err(|it| Error::from_raw(it.0).during("clGetDeviceIDs"))? {
            dump(DeviceInfo::ALL, |query| Device::new(device).get_data(query));
        }
    }
    Ok(())
}

/// Asks every query, and prints each answer as the type that the query has.
fn dump<Q: Query<Raw = u32>>(queries: &[Q], ask: impl Fn(u32) -> Result<Vec<u8>, ClError>) {
    for &query in queries {
        match ask(query.raw()).map_err(|it| Error::from_raw(it.0)) {
            Ok(answer) => println!("{query:56} {}", query.display(&answer)),
            // The query belongs to a version or an extension that the driver lacks.
            Err(error) if error == Status::InvalidValue => {}
            Err(error) => println!("{query:56} failed: {error}"),
        }
    }
    println!();
}
