//! The codes from outside Khronos, and the public pages that they come from.

use super::{Code, Source, SourceKind};

const CLBLAST: Source = Source {
    name: "CLBlast",
    kind: SourceKind::Library,
    is_documented: true,
    references: &["https://github.com/CNugteren/CLBlast/blob/1.7.0/include/clblast_c.h"],
};
const CLBLAS: Source = Source {
    name: "clBLAS",
    kind: SourceKind::Library,
    is_documented: true,
    references: &["https://github.com/clMathLibraries/clBLAS/blob/master/src/clBLAS.h"],
};
const CLFFT: Source = Source {
    name: "clFFT",
    kind: SourceKind::Library,
    is_documented: true,
    references: &["https://github.com/clMathLibraries/clFFT/blob/master/src/include/clFFT.h"],
};
const NVIDIA_GENERIC: Source = Source {
    name: "NVIDIA",
    kind: SourceKind::Driver,
    is_documented: false,
    references: &[
        "https://github.com/KhronosGroup/OpenCL-Docs/pull/927",
        "https://github.com/tanakamura/waifu2x-converter-cpp/issues/1",
        "https://github.com/jackoelv/bellperson/issues/10",
        "https://github.com/KhronosGroup/OpenCL-ICD-Loader/issues/44",
        "https://github.com/darktable-org/darktable/issues/9528",
        "https://github.com/metno/gpu-ocean/pull/54",
        "https://github.com/openwall/john/issues/4798",
        "https://github.com/fixstars/clpy/issues/13",
        "https://github.com/PoC-Consortium/scavenger/issues/58",
        "https://github.com/spacemeshos/post-rs/issues/57",
    ],
};
const NVIDIA_UNKNOWN: Source = Source {
    name: "NVIDIA",
    kind: SourceKind::Driver,
    is_documented: false,
    references: &[
        "https://github.com/leela-zero/leela-zero/issues/26",
        "https://github.com/lightvector/KataGo/issues/582",
        "https://github.com/ollama/ollama/issues/1895",
    ],
};
const CL3: Source = Source {
    name: "cl3",
    kind: SourceKind::Library,
    is_documented: true,
    references: &["https://github.com/kenba/cl3"],
};
const OPENCV: Source = Source {
    name: "OpenCV",
    kind: SourceKind::Framework,
    is_documented: true,
    references: &[
        "https://github.com/opencv/opencv/blob/4.x/modules/core/include/opencv2/core/base.hpp",
    ],
};
const DARKTABLE: Source = Source {
    name: "darktable",
    kind: SourceKind::Framework,
    is_documented: true,
    references: &["https://github.com/darktable-org/darktable/blob/master/src/common/opencl.h"],
};

/// Of two sources that share a value, the more widely used one comes first. The descriptions are in
/// our own words.
#[rustfmt::skip]
pub(super) static CODES: &[Code] = &[
    code(&CLBLAST, -1024, "CLBlastNotImplemented", "CLBlast does not have this routine, or this variant of it."),
    code(&CLBLAST, -1022, "CLBlastInvalidMatrixA", "The cl_mem passed for matrix A is NULL, released or otherwise unusable."),
    code(&CLBLAST, -1021, "CLBlastInvalidMatrixB", "The cl_mem passed for matrix B is NULL, released or otherwise unusable."),
    code(&CLBLAST, -1020, "CLBlastInvalidMatrixC", "The cl_mem passed for matrix C is NULL, released or otherwise unusable."),
    code(&CLBLAST, -1019, "CLBlastInvalidVectorX", "The cl_mem passed for vector X is NULL, released or otherwise unusable."),
    code(&CLBLAST, -1018, "CLBlastInvalidVectorY", "The cl_mem passed for vector Y is NULL, released or otherwise unusable."),
    code(&CLBLAST, -1017, "CLBlastInvalidDimension", "One of the sizes m, n and k is out of range. Check for a size of 0."),
    code(&CLBLAST, -1016, "CLBlastInvalidLeadDimA", "The leading dimension of matrix A is too small for its shape. Check it against the layout and the transpose arguments."),
    code(&CLBLAST, -1015, "CLBlastInvalidLeadDimB", "The leading dimension of matrix B is too small for its shape. Check it against the layout and the transpose arguments."),
    code(&CLBLAST, -1014, "CLBlastInvalidLeadDimC", "The leading dimension of matrix C is too small for its shape. Check it against the layout and the transpose arguments."),
    code(&CLBLAST, -1013, "CLBlastInvalidIncrementX", "The stride of vector X is 0. Pass 1 for consecutive elements."),
    code(&CLBLAST, -1012, "CLBlastInvalidIncrementY", "The stride of vector Y is 0. Pass 1 for consecutive elements."),
    code(&CLBLAST, -1011, "CLBlastInsufficientMemoryA", "The buffer of matrix A is too small for the sizes, offset and leading dimension that were passed."),
    code(&CLBLAST, -1010, "CLBlastInsufficientMemoryB", "The buffer of matrix B is too small for the sizes, offset and leading dimension that were passed."),
    code(&CLBLAST, -1009, "CLBlastInsufficientMemoryC", "The buffer of matrix C is too small for the sizes, offset and leading dimension that were passed."),
    code(&CLBLAST, -1008, "CLBlastInsufficientMemoryX", "The buffer of vector X is too small for the length, offset and stride that were passed."),
    code(&CLBLAST, -1007, "CLBlastInsufficientMemoryY", "The buffer of vector Y is too small for the length, offset and stride that were passed."),
    code(&CLBLAST, -2050, "CLBlastInsufficientMemoryTemp", "GEMM needs more scratch space than the temporary buffer that was passed."),
    code(&CLBLAST, -2049, "CLBlastInvalidBatchCount", "A batched routine was called with a batch count of 0."),
    code(&CLBLAST, -2048, "CLBlastInvalidOverrideKernel", "The kernel name in a call that overrides tuning parameters is not one of the kernels of CLBlast."),
    code(&CLBLAST, -2047, "CLBlastMissingOverrideParameter", "A call that overrides tuning parameters left out some that the kernel needs."),
    code(&CLBLAST, -2046, "CLBlastInvalidLocalMemUsage", "The kernel needs more local memory than the device has."),
    code(&CLBLAST, -2045, "CLBlastNoHalfPrecision", "A half-precision routine was called on a device without cl_khr_fp16."),
    code(&CLBLAST, -2044, "CLBlastNoDoublePrecision", "A double-precision routine was called on a device without cl_khr_fp64."),
    code(&CLBLAST, -2043, "CLBlastInvalidVectorScalar", "The cl_mem passed for a scalar is NULL, released or otherwise unusable."),
    code(&CLBLAST, -2042, "CLBlastInsufficientMemoryScalar", "The buffer for a scalar is too small for the offset that was passed."),
    code(&CLBLAST, -2041, "CLBlastDatabaseError", "CLBlast found no tuning parameters for this device."),
    code(&CLBLAST, -2040, "CLBlastUnknownError", "CLBlast failed for a reason that has no code of its own. Look for its message on stderr."),
    code(&CLBLAST, -2039, "CLBlastUnexpectedError", "CLBlast caught an exception that it did not expect."),
    code(&CLBLAST, -2038, "CLBlastInvalidVectorZ", "The cl_mem passed for vector Z is NULL, released or otherwise unusable."),
    code(&CLBLAST, -2037, "CLBlastInvalidIncrementZ", "The stride of vector Z is 0. Pass 1 for consecutive elements."),
    code(&CLBLAST, -2036, "CLBlastInsufficientMemoryZ", "The buffer of vector Z is too small for the length, offset and stride that were passed."),

    code(&CLBLAS, -1024, "clblasNotImplemented", "clBLAS does not have this routine, or this variant of it."),
    code(&CLBLAS, -1023, "clblasNotInitialized", "A routine was called before clblasSetup."),
    code(&CLBLAS, -1022, "clblasInvalidMatA", "The cl_mem passed for matrix A is NULL, released or otherwise unusable."),
    code(&CLBLAS, -1021, "clblasInvalidMatB", "The cl_mem passed for matrix B is NULL, released or otherwise unusable."),
    code(&CLBLAS, -1020, "clblasInvalidMatC", "The cl_mem passed for matrix C is NULL, released or otherwise unusable."),
    code(&CLBLAS, -1019, "clblasInvalidVecX", "The cl_mem passed for vector X is NULL, released or otherwise unusable."),
    code(&CLBLAS, -1018, "clblasInvalidVecY", "The cl_mem passed for vector Y is NULL, released or otherwise unusable."),
    code(&CLBLAS, -1017, "clblasInvalidDim", "One of the sizes m, n and k is out of range. Check for a size of 0."),
    code(&CLBLAS, -1016, "clblasInvalidLeadDimA", "The leading dimension of matrix A is too small for its shape. Check it against the layout and the transpose arguments."),
    code(&CLBLAS, -1015, "clblasInvalidLeadDimB", "The leading dimension of matrix B is too small for its shape. Check it against the layout and the transpose arguments."),
    code(&CLBLAS, -1014, "clblasInvalidLeadDimC", "The leading dimension of matrix C is too small for its shape. Check it against the layout and the transpose arguments."),
    code(&CLBLAS, -1013, "clblasInvalidIncX", "The stride of vector X is 0. Pass 1 for consecutive elements."),
    code(&CLBLAS, -1012, "clblasInvalidIncY", "The stride of vector Y is 0. Pass 1 for consecutive elements."),
    code(&CLBLAS, -1011, "clblasInsufficientMemMatA", "The buffer of matrix A is too small for the sizes, offset and leading dimension that were passed."),
    code(&CLBLAS, -1010, "clblasInsufficientMemMatB", "The buffer of matrix B is too small for the sizes, offset and leading dimension that were passed."),
    code(&CLBLAS, -1009, "clblasInsufficientMemMatC", "The buffer of matrix C is too small for the sizes, offset and leading dimension that were passed."),
    code(&CLBLAS, -1008, "clblasInsufficientMemVecX", "The buffer of vector X is too small for the length, offset and stride that were passed."),
    code(&CLBLAS, -1007, "clblasInsufficientMemVecY", "The buffer of vector Y is too small for the length, offset and stride that were passed."),

    code(&CLFFT, 4096, "CLFFT_BUGCHECK", "An internal check of clFFT failed."),
    code(&CLFFT, 4097, "CLFFT_NOTIMPLEMENTED", "clFFT cannot do this transform. Check that each length has no prime factor above 13; older releases support fewer factors."),
    code(&CLFFT, 4098, "CLFFT_TRANSPOSED_NOTIMPLEMENTED", "clFFT cannot transpose data with the layout or precision of this plan."),
    code(&CLFFT, 4099, "CLFFT_FILE_NOT_FOUND", "clFFT could not open a file that it wanted to read."),
    code(&CLFFT, 4100, "CLFFT_FILE_CREATE_FAILURE", "clFFT could not write a file, such as a dump of a generated kernel."),
    code(&CLFFT, 4101, "CLFFT_VERSION_MISMATCH", "The program was built for another version of clFFT than the one that is loaded."),
    code(&CLFFT, 4102, "CLFFT_INVALID_PLAN", "The plan handle is unknown. Check that the plan was created and has not been destroyed."),
    code(&CLFFT, 4103, "CLFFT_DEVICE_NO_DOUBLE", "The plan asks for double precision, which the device lacks."),
    code(&CLFFT, 4104, "CLFFT_DEVICE_MISMATCH", "The plan was baked for one device and then run on another."),

    code(&NVIDIA_GENERIC, -9999, "NVIDIA generic error", "The driver failed, and has no better code for it. Most often a kernel made an illegal memory access, such as a read or write past the end of a buffer; `oclgrind PROGRAM` finds those. Otherwise, and above all if clBuildProgram returns it, try another version of the driver. clCreateContext has returned it after many contexts were created, and for sharing with OpenGL."),

    code(&NVIDIA_UNKNOWN, 999, "NVIDIA unknown error", "Seen from clCreateContext on NVIDIA's driver. CUDA uses the same number for an unknown error, which suggests a fault in the driver and not in the call. Check whether clinfo works, and try a reboot or a newer driver."),

    code(&CL3, -2000, "DLOPEN_RUNTIME_LOAD_FAILED", "The Rust crate cl3, which opencl3 is built on, could not load the OpenCL library. Install an OpenCL loader and a driver, or set OPENCL_DYLIB_PATH to the library's file."),
    code(&CL3, -2001, "DLOPEN_FUNCTION_NOT_AVAILABLE", "The Rust crate cl3, which opencl3 is built on, found the OpenCL library but not this function in it. The library is older than the function, or the function belongs to an extension."),

    code(&OPENCV, -220, "OpenCLApiCallError", "An OpenCL call inside OpenCV failed. The rest of the message usually has the OpenCL error itself."),
    code(&OPENCV, -221, "OpenCLDoubleNotSupported", "OpenCV was given 64-bit floating-point data on a device without double precision. In OpenCV 2.4, this number means that OpenCL could not be set up."),
    code(&OPENCV, -222, "OpenCLInitError", "OpenCV could not set up OpenCL, for example because it found no platform or an interop extension is missing."),
    code(&OPENCV, -223, "OpenCLNoAMDBlasFft", "The operation needs AMD's BLAS or FFT library, and OpenCV was built without it."),

    code(&DARKTABLE, -999, "DT_OPENCL_DEFAULT_ERROR", "darktable's placeholder for a step that failed without an OpenCL error code. Look at the lines before it in the output of `darktable -d opencl`."),
    code(&DARKTABLE, -998, "DT_OPENCL_SYSMEM_ALLOCATION", "darktable could not allocate host memory for an OpenCL step."),
    code(&DARKTABLE, -997, "DT_OPENCL_PROCESS_CL", "The OpenCL version of a darktable module did not process the image."),
    code(&DARKTABLE, -996, "DT_OPENCL_NODEVICE", "darktable tried to use an OpenCL device that is not running."),
];

const fn code(
    source: &'static Source,
    value: i32,
    name: &'static str,
    description: &'static str,
) -> Code {
    Code { source, value, name, description }
}
