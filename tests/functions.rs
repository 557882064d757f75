//! The `api` module.

#![cfg(feature = "functions")]

use clnames::{
    Origin, Status,
    api::{Function, functions},
};

fn function(name: &str) -> Function {
    Function::by_name(name).expect(name)
}

#[test]
fn every_function_is_found_in_any_letter_case() {
    for &listed in functions() {
        assert_eq!(function(listed.name()), listed);
        assert_eq!(function(&listed.name().to_uppercase()), listed);
    }
    for text in ["", "cl", "CreateBuffer", "clCreateBuffe", "clCreateBuffer_t", "cl_clFinish"] {
        assert_eq!(Function::by_name(text), None, "{text}");
    }
}

#[test]
fn functions_parse_and_sort_by_name() {
    assert_eq!("clfinish".parse(), Ok(function("clFinish")));
    let error = "clFinnish".parse::<Function>().unwrap_err();
    assert!(error.to_string().starts_with("no OpenCL function has this name"));
    assert!(functions().is_sorted() && functions().is_sorted_by_key(Function::name));
    assert!(function("clCreateFromGLBuffer") < function("clFinish"));
}

#[test]
fn a_function_tells_its_origin() {
    for (name, origin) in [
        ("clCreateBuffer", Origin::Core(1, 0)),
        ("clCreateImage2D", Origin::Core(1, 0)),
        ("clSVMAlloc", Origin::Core(2, 0)),
        ("clGetKernelSuggestedLocalWorkSize", Origin::Core(3, 1)),
        ("clCreateFromGLBuffer", Origin::Extension("cl_khr_gl_sharing")),
        ("clHostMemAllocINTEL", Origin::Extension("cl_intel_unified_shared_memory")),
    ] {
        assert_eq!(function(name).origin(), origin, "{name}");
    }
    assert!(function("clCreateBuffer").is_in_headers());
    assert_eq!(function("clCreateFromGLBuffer").header(), Some("CL/cl_gl.h"));
    assert!(function("clGetSVMPointerInfoKHR").is_beta() && !function("clSVMAlloc").is_beta());
}

#[test]
fn errors_are_listed_even_where_the_specification_shares_or_inherits_them() {
    for (name, status, is_listed) in [
        ("clCreateBuffer", Status::InvalidBufferSize, true),
        ("clCreateBuffer", Status::InvalidKernel, false),
        ("clCreateBuffer", Status::Success, false),
        ("clCreateBufferWithProperties", Status::InvalidProperty, true),
        ("clCreateImage", Status::InvalidImageDescriptor, true),
        ("clCommandNDRangeKernelKHR", Status::InvalidKernelArgs, true),
        ("clCommandSVMMemcpyKHR", Status::ExecStatusErrorForEventsInWaitList, false),
        ("clUpdateMutableCommandsKHR", Status::InvalidCommandQueue, false),
        ("clDeviceMemAllocINTEL", Status::InvalidValue, true),
        ("clMemBlockingFreeINTEL", Status::InvalidContext, true),
        ("clCreateBufferWithPropertiesINTEL", Status::InvalidProperty, true),
        ("clGetEventInfo", Status::InvalidOperation, true),
        ("clEnqueueReadImage", Status::Dx9MediaSurfaceNotAcquiredKhr, true),
        ("clEnqueueReadBuffer", Status::ContextTerminatedKhr, true),
        ("clCreateKernel", Status::ContextTerminatedKhr, true),
        ("clCreateContext", Status::ContextTerminatedKhr, false),
        ("clReleaseKernel", Status::ContextTerminatedKhr, false),
    ] {
        assert_eq!(function(name).errors().contains(&status), is_listed, "{name} {status}");
    }
    assert_eq!(function("clSVMAlloc").errors(), []);
}

#[test]
fn functions_that_share_a_reference_page_link_to_it() {
    let url = |name| function(name).reference_url().map(|url| url.to_string());
    assert!(url("clCreateBuffer").unwrap().ends_with("/clCreateBuffer.html"));
    assert_eq!(url("clCreateBufferWithProperties"), url("clCreateBuffer"));
    assert_eq!(url("clImportMemoryARM"), None);
}
