//! Prints the type, capabilities and image formats of the first OpenCL device, by name.
//!
//! Run it with `cargo run -p device`.

use std::{error::Error, fmt::Display};

use clnames::cl::{
    ChannelOrder, ChannelType, CommandQueueProperties, DeviceExecCapabilities, DeviceFpConfig,
    DeviceInfo, DeviceLocalMemType, DeviceMemCacheType, DeviceSvmCapabilities, DeviceType,
    MemFlags, MemObjectType,
};
use opencl3::{context::Context, device::Device, error_codes::ClError, platform::get_platforms};

fn main() -> Result<(), Box<dyn Error>> {
    let platforms = named(get_platforms())?;
    let platform = platforms.first().ok_or("no OpenCL driver is installed")?;
    let devices = named(platform.get_devices(DeviceType::ALL.raw()))?;
    let device = Device::new(*devices.first().ok_or("the driver has no device")?);

    let show = |query: DeviceInfo, value: &dyn Display| println!("{query:36}{value}");
    show(DeviceInfo::Name, &named(device.name())?);
    show(DeviceInfo::Type, &DeviceType::from(named(device.dev_type())?));
    show(DeviceInfo::SingleFpConfig, &DeviceFpConfig::from(named(device.single_fp_config())?));
    show(
        DeviceInfo::ExecutionCapabilities,
        &DeviceExecCapabilities::from(named(device.execution_capabilities())?),
    );
    show(
        DeviceInfo::QueueOnHostProperties,
        &CommandQueueProperties::from(named(device.queue_on_host_properties())?),
    );
    show(DeviceInfo::SvmCapabilities, &DeviceSvmCapabilities::from(device.svm_mem_capability()));
    show(
        DeviceInfo::LocalMemType,
        &DeviceLocalMemType::or_unknown(named(device.local_mem_type())?),
    );
    show(
        DeviceInfo::GlobalMemCacheType,
        &DeviceMemCacheType::or_unknown(named(device.global_mem_cache_type())?),
    );

    println!("\n2D image formats:");
    let context = named(Context::from_device(&device))?;
    let formats = context
        .get_supported_image_formats(MemFlags::READ_ONLY.raw(), MemObjectType::Image2d.raw());
    for format in named(formats)? {
        // A driver may list formats that no header has.
        let order = ChannelOrder::or_unknown(format.image_channel_order);
        println!("  {order:16} {}", ChannelType::or_unknown(format.image_channel_data_type));
    }
    Ok(())
}

/// Swaps the binding's error for one that knows every name.
fn named<T>(result: Result<T, ClError>) -> Result<T, Box<dyn Error>> {
    result.or_else(|error| {
        clnames::check(error.0)?;
        Err(error.into())
    })
}
