//! A real driver: PoCL, through the ICD loader.

use std::{env, process::Command, ptr};

use conformance::{Run, set_up};
use opencl3::{
    command_queue::CommandQueue,
    context::Context,
    device::{CL_DEVICE_TYPE_ALL, CL_DEVICE_TYPE_GPU, Device, cl_device_info, get_device_info},
    error_codes::ClError,
    kernel::Kernel,
    memory::{Buffer, CL_MEM_READ_WRITE, CL_MEM_USE_HOST_PTR},
    platform::get_platforms,
    program::Program,
};

/// The loader reads its variables once, so each use of it is a process of its own.
fn with_pocl(mut command: Command) -> Command {
    command.env("OPENCL_DYLIB_PATH", set_up(".tools/test/lib/libOpenCL.so.1"));
    command.env("OCL_ICD_VENDORS", set_up(".tools/test/etc/OpenCL/vendors"));
    command.env("POCL_CACHE_DIR", env!("CARGO_TARGET_TMPDIR")).env_remove("OCL_ICD_FILENAMES");
    command
}

fn example() -> Command {
    with_pocl(Command::new(env!("CARGO_BIN_EXE_device")))
}

#[test]
fn the_example_agrees_with_clinfo() {
    let (ours, clinfo) = (example().ok(), with_pocl(conformance::tool("clinfo")).arg("--raw").ok());
    let (facts, formats) = ours.split_once("\n\n").unwrap();
    assert_eq!(facts.lines().count(), 8);
    for (query, value) in facts.lines().map(|line| line.split_once(' ').unwrap()) {
        let expected =
            clinfo.lines().find_map(|line| line.split_once(&format!(" {query} "))).unwrap().1;
        assert_eq!(value.trim(), expected.trim(), "{query}");
    }
    // Every device with images must have this one.
    assert!(
        formats.lines().any(|line| line.split_whitespace().eq(["CL_RGBA", "CL_UNORM_INT8"])),
        "{formats}"
    );
}

#[test]
fn a_loader_without_drivers_is_named() {
    let empty = tempfile::tempdir().unwrap();
    example()
        .env("OCL_ICD_VENDORS", empty.path())
        .run()
        .exits(1)
        .says(&["CL_PLATFORM_NOT_FOUND_KHR (-1001)"]);
}

#[test]
fn the_errors_of_a_real_driver_are_named() {
    const IN_CHILD: &str = "CLNAMES_TEST_WITH_POCL";
    if env::var_os(IN_CHILD).is_some() {
        return provoke_errors();
    }
    let mut child = with_pocl(Command::new(env::current_exe().unwrap()));
    child
        .env(IN_CHILD, "1")
        .arg("the_errors_of_a_real_driver_are_named")
        .run()
        .exits(0)
        .says(&["1 passed"]);
}

#[track_caller]
fn fails<T, E: Into<ClError>>(result: Result<T, E>, name: &str) {
    let code = result.err().map_or(0, |error| error.into().0);
    assert_eq!(clnames::status_name(code), Some(name));
}

#[expect(unsafe_code, reason = "the binding's calls are unsafe")]
fn provoke_errors() {
    let platform = get_platforms().unwrap()[0];
    let device = Device::new(platform.get_devices(CL_DEVICE_TYPE_ALL).unwrap()[0]);
    let context = Context::from_device(&device).unwrap();
    let source = |text| Program::create_from_source(&context, text).unwrap();

    fails(
        Context::from_device_type(CL_DEVICE_TYPE_GPU, &[], None, ptr::null_mut()),
        "CL_DEVICE_NOT_FOUND",
    );
    fails(get_device_info(device.id(), cl_device_info::MAX), "CL_INVALID_VALUE");
    fails(source("kernel void broken(").build(context.devices(), ""), "CL_BUILD_PROGRAM_FAILURE");

    let mut program = source("kernel void k(int a) {}");
    fails(Kernel::create(&program, "k"), "CL_INVALID_PROGRAM_EXECUTABLE");
    fails(program.build(context.devices(), "--no-such-option"), "CL_INVALID_BUILD_OPTIONS");
    program.build(context.devices(), "").unwrap();
    fails(Kernel::create(&program, "absent"), "CL_INVALID_KERNEL_NAME");

    let (kernel, queue) = (
        Kernel::create(&program, "k").unwrap(),
        CommandQueue::create_default_with_properties(&context, 0, 0).unwrap(),
    );
    // SAFETY: each pointer is null or points at a live value, and each call is refused.
    unsafe {
        let buffer = |flags, count| Buffer::<u8>::create(&context, flags, count, ptr::null_mut());
        fails(buffer(CL_MEM_READ_WRITE, 0), "CL_INVALID_BUFFER_SIZE");
        fails(buffer(CL_MEM_USE_HOST_PTR, 4), "CL_INVALID_HOST_PTR");
        fails(kernel.set_arg(1, &0_i32), "CL_INVALID_ARG_INDEX");
        fails(kernel.set_arg(0, &0_u8), "CL_INVALID_ARG_SIZE");
        let run = queue.enqueue_nd_range_kernel(kernel.get(), 1, ptr::null(), &1, ptr::null(), &[]);
        fails(run, "CL_INVALID_KERNEL_ARGS");
    }
}
