// @generated from the Khronos headers by `cargo xtask regen`. Do not edit.

enumeration! {
    /// A status code of the OpenCL API: success, or one of the errors.
    #[info("status", i32, Enum, indexed)]
    pub enum Status {
        /// `CL_SUCCESS` = `0`, from OpenCL 1.0.
        ///
        /// The call succeeded. For a non-blocking enqueue this only means the command was accepted; its event reports how it ran.
        #[names("CL_SUCCESS")]
        #[doc(alias = "CL_SUCCESS")]
        Success = 0,
        /// `CL_DEVICE_NOT_FOUND` = `-1`, from OpenCL 1.0.
        ///
        /// The platform has no device that fits the request. Try CL_DEVICE_TYPE_ALL, and look at the other platforms that clGetPlatformIDs lists.
        #[names("CL_DEVICE_NOT_FOUND")]
        #[doc(alias = "CL_DEVICE_NOT_FOUND")]
        DeviceNotFound = -1,
        /// `CL_DEVICE_NOT_AVAILABLE` = `-2`, from OpenCL 1.0.
        ///
        /// The device exists but cannot be used right now. Query CL_DEVICE_AVAILABLE, and check whether another process holds it exclusively.
        #[names("CL_DEVICE_NOT_AVAILABLE")]
        #[doc(alias = "CL_DEVICE_NOT_AVAILABLE")]
        DeviceNotAvailable = -2,
        /// `CL_COMPILER_NOT_AVAILABLE` = `-3`, from OpenCL 1.0.
        ///
        /// The driver has no compiler for this device, so it cannot build source or IL. Query CL_DEVICE_COMPILER_AVAILABLE; if it is false, load a prebuilt binary.
        #[names("CL_COMPILER_NOT_AVAILABLE")]
        #[doc(alias = "CL_COMPILER_NOT_AVAILABLE")]
        CompilerNotAvailable = -3,
        /// `CL_MEM_OBJECT_ALLOCATION_FAILURE` = `-4`, from OpenCL 1.0.
        ///
        /// The driver could not get storage for a buffer or image. This may only show at its first use. Compare the total size of live objects with CL_DEVICE_GLOBAL_MEM_SIZE.
        #[names("CL_MEM_OBJECT_ALLOCATION_FAILURE")]
        #[doc(alias = "CL_MEM_OBJECT_ALLOCATION_FAILURE")]
        MemObjectAllocationFailure = -4,
        /// `CL_OUT_OF_RESOURCES` = `-5`, from OpenCL 1.0.
        ///
        /// The device ran short of something, or an earlier kernel failed. Look for a kernel that runs long enough for the GPU's watchdog to stop it, or makes an out-of-bounds access, and try a smaller work-group.
        #[names("CL_OUT_OF_RESOURCES")]
        #[doc(alias = "CL_OUT_OF_RESOURCES")]
        OutOfResources = -5,
        /// `CL_OUT_OF_HOST_MEMORY` = `-6`, from OpenCL 1.0.
        ///
        /// The driver could not get memory or other resources on the host. Check the memory limits of the process, and look for objects that are never released. If memory is plentiful, check the driver's setup: ROCm users report this error when HSA_OVERRIDE_GFX_VERSION names the wrong GPU architecture.
        #[names("CL_OUT_OF_HOST_MEMORY")]
        #[doc(alias = "CL_OUT_OF_HOST_MEMORY")]
        OutOfHostMemory = -6,
        /// `CL_PROFILING_INFO_NOT_AVAILABLE` = `-7`, from OpenCL 1.0.
        ///
        /// The event has no timing data. Create the queue with CL_QUEUE_PROFILING_ENABLE and let the command finish before asking; user events are never timed.
        #[names("CL_PROFILING_INFO_NOT_AVAILABLE")]
        #[doc(alias = "CL_PROFILING_INFO_NOT_AVAILABLE")]
        ProfilingInfoNotAvailable = -7,
        /// `CL_MEM_COPY_OVERLAP` = `-8`, from OpenCL 1.0.
        ///
        /// A copy would write over part of the range it reads. Check the offsets and size, also across sub-buffers of one parent, or go through a temporary buffer.
        #[names("CL_MEM_COPY_OVERLAP")]
        #[doc(alias = "CL_MEM_COPY_OVERLAP")]
        MemCopyOverlap = -8,
        /// `CL_IMAGE_FORMAT_MISMATCH` = `-9`, from OpenCL 1.0.
        ///
        /// The two images in a copy have different formats. Give both the same channel order and data type, or convert the pixels in a kernel.
        #[names("CL_IMAGE_FORMAT_MISMATCH")]
        #[doc(alias = "CL_IMAGE_FORMAT_MISMATCH")]
        ImageFormatMismatch = -9,
        /// `CL_IMAGE_FORMAT_NOT_SUPPORTED` = `-10`, from OpenCL 1.0.
        ///
        /// The device cannot handle this image format. Pick one that clGetSupportedImageFormats lists for the same image type and memory flags.
        #[names("CL_IMAGE_FORMAT_NOT_SUPPORTED")]
        #[doc(alias = "CL_IMAGE_FORMAT_NOT_SUPPORTED")]
        ImageFormatNotSupported = -10,
        /// `CL_BUILD_PROGRAM_FAILURE` = `-11`, from OpenCL 1.0.
        ///
        /// The program did not compile or link. Read the build log for each device: call clGetProgramBuildInfo with CL_PROGRAM_BUILD_LOG.
        #[names("CL_BUILD_PROGRAM_FAILURE")]
        #[doc(alias = "CL_BUILD_PROGRAM_FAILURE")]
        BuildProgramFailure = -11,
        /// `CL_MAP_FAILURE` = `-12`, from OpenCL 1.0.
        ///
        /// The driver could not make the buffer or image region visible to the host. Map a smaller region, and check that earlier mappings get unmapped.
        #[names("CL_MAP_FAILURE")]
        #[doc(alias = "CL_MAP_FAILURE")]
        MapFailure = -12,
        /// `CL_MISALIGNED_SUB_BUFFER_OFFSET` = `-13`, from OpenCL 1.1.
        ///
        /// A sub-buffer starts at an offset the device cannot use. Make its origin a multiple of CL_DEVICE_MEM_BASE_ADDR_ALIGN divided by 8, as that value is in bits.
        #[names("CL_MISALIGNED_SUB_BUFFER_OFFSET")]
        #[doc(alias = "CL_MISALIGNED_SUB_BUFFER_OFFSET")]
        MisalignedSubBufferOffset = -13,
        /// `CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST` = `-14`, from OpenCL 1.1.
        ///
        /// A command that this call waited for ended in an error. Query CL_EVENT_COMMAND_EXECUTION_STATUS on each event; a negative value marks the one that failed. If it is a kernel, it may have crashed, or run so long that the GPU's watchdog stopped it.
        #[names("CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST")]
        #[doc(alias = "CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST")]
        ExecStatusErrorForEventsInWaitList = -14,
        /// `CL_COMPILE_PROGRAM_FAILURE` = `-15`, from OpenCL 1.2.
        ///
        /// clCompileProgram rejected the source. Read the compiler messages: call clGetProgramBuildInfo with CL_PROGRAM_BUILD_LOG.
        #[names("CL_COMPILE_PROGRAM_FAILURE")]
        #[doc(alias = "CL_COMPILE_PROGRAM_FAILURE")]
        CompileProgramFailure = -15,
        /// `CL_LINKER_NOT_AVAILABLE` = `-16`, from OpenCL 1.2.
        ///
        /// The driver has no linker for this device. Query CL_DEVICE_LINKER_AVAILABLE; if it is false, load a binary that is already linked.
        #[names("CL_LINKER_NOT_AVAILABLE")]
        #[doc(alias = "CL_LINKER_NOT_AVAILABLE")]
        LinkerNotAvailable = -16,
        /// `CL_LINK_PROGRAM_FAILURE` = `-17`, from OpenCL 1.2.
        ///
        /// clLinkProgram could not combine its inputs. Look for a symbol that is missing or defined twice. If the call returned a program, read CL_PROGRAM_BUILD_LOG from that one.
        #[names("CL_LINK_PROGRAM_FAILURE")]
        #[doc(alias = "CL_LINK_PROGRAM_FAILURE")]
        LinkProgramFailure = -17,
        /// `CL_DEVICE_PARTITION_FAILED` = `-18`, from OpenCL 1.2.
        ///
        /// The device knows this partition scheme but could not be split with it. Check CL_DEVICE_PARTITION_MAX_SUB_DEVICES and, for an affinity split, try another domain.
        #[names("CL_DEVICE_PARTITION_FAILED")]
        #[doc(alias = "CL_DEVICE_PARTITION_FAILED")]
        DevicePartitionFailed = -18,
        /// `CL_KERNEL_ARG_INFO_NOT_AVAILABLE` = `-19`, from OpenCL 1.2.
        ///
        /// The names and types of the kernel's arguments were not kept. Build the program from source with the -cl-kernel-arg-info option.
        #[names("CL_KERNEL_ARG_INFO_NOT_AVAILABLE")]
        #[doc(alias = "CL_KERNEL_ARG_INFO_NOT_AVAILABLE")]
        KernelArgInfoNotAvailable = -19,
        /// `CL_INVALID_VALUE` = `-30`, from OpenCL 1.0.
        ///
        /// An argument is out of range, unsupported or at odds with another. Check for a param_name that the driver does not support, a result buffer that is too small, an offset plus size past the end, clashing flags, a bad property list, NULL pointers and zero counts.
        #[names("CL_INVALID_VALUE")]
        #[doc(alias = "CL_INVALID_VALUE")]
        InvalidValue = -30,
        /// `CL_INVALID_DEVICE_TYPE` = `-31`, from OpenCL 1.0.
        ///
        /// The device type was not recognized. Pass a constant such as CL_DEVICE_TYPE_GPU, CL_DEVICE_TYPE_CPU or CL_DEVICE_TYPE_ALL.
        #[names("CL_INVALID_DEVICE_TYPE")]
        #[doc(alias = "CL_INVALID_DEVICE_TYPE")]
        InvalidDeviceType = -31,
        /// `CL_INVALID_PLATFORM` = `-32`, from OpenCL 1.0.
        ///
        /// The call has no usable platform. Pass a handle from clGetPlatformIDs, as CL_CONTEXT_PLATFORM when creating a context.
        #[names("CL_INVALID_PLATFORM")]
        #[doc(alias = "CL_INVALID_PLATFORM")]
        InvalidPlatform = -32,
        /// `CL_INVALID_DEVICE` = `-33`, from OpenCL 1.0.
        ///
        /// The driver does not accept the device handle. Check that it is one of the devices of the context or program in use, and that the process was not forked after it first used OpenCL.
        #[names("CL_INVALID_DEVICE")]
        #[doc(alias = "CL_INVALID_DEVICE")]
        InvalidDevice = -33,
        /// `CL_INVALID_CONTEXT` = `-34`, from OpenCL 1.0.
        ///
        /// The driver does not accept the context of the call. Check that the queue, kernel, buffers and events all come from one live context, and that the process was not forked after it first used OpenCL.
        #[names("CL_INVALID_CONTEXT")]
        #[doc(alias = "CL_INVALID_CONTEXT")]
        InvalidContext = -34,
        /// `CL_INVALID_QUEUE_PROPERTIES` = `-35`, from OpenCL 1.0.
        ///
        /// The device lacks a requested queue feature, such as out-of-order execution. Compare the request with CL_DEVICE_QUEUE_ON_HOST_PROPERTIES or CL_DEVICE_QUEUE_ON_DEVICE_PROPERTIES. A device-side queue takes no priority or throttle hint.
        #[names("CL_INVALID_QUEUE_PROPERTIES")]
        #[doc(alias = "CL_INVALID_QUEUE_PROPERTIES")]
        InvalidQueueProperties = -35,
        /// `CL_INVALID_COMMAND_QUEUE` = `-36`, from OpenCL 1.0.
        ///
        /// The queue is not usable. Check that it was created successfully, is not yet released, and is not a device-side queue; some drivers also report this after an earlier kernel crashed.
        #[names("CL_INVALID_COMMAND_QUEUE")]
        #[doc(alias = "CL_INVALID_COMMAND_QUEUE")]
        InvalidCommandQueue = -36,
        /// `CL_INVALID_HOST_PTR` = `-37`, from OpenCL 1.0.
        ///
        /// The host pointer and the memory flags disagree. Pass a pointer with CL_MEM_USE_HOST_PTR or CL_MEM_COPY_HOST_PTR, and NULL without them.
        #[names("CL_INVALID_HOST_PTR")]
        #[doc(alias = "CL_INVALID_HOST_PTR")]
        InvalidHostPtr = -37,
        /// `CL_INVALID_MEM_OBJECT` = `-38`, from OpenCL 1.0.
        ///
        /// The driver does not accept a buffer, image or pipe handle. Check that it was created, is of the right kind and is not yet released, and that clSetKernelArg gets the address of the handle.
        #[names("CL_INVALID_MEM_OBJECT")]
        #[doc(alias = "CL_INVALID_MEM_OBJECT")]
        InvalidMemObject = -38,
        /// `CL_INVALID_IMAGE_FORMAT_DESCRIPTOR` = `-39`, from OpenCL 1.0.
        ///
        /// The driver does not accept the image format. Check that the channel order and data type are a legal pair, and that a shared texture has an OpenCL equivalent. For an image made from a buffer, check the pitch and the host address against CL_DEVICE_IMAGE_PITCH_ALIGNMENT and CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT, which count pixels.
        #[names("CL_INVALID_IMAGE_FORMAT_DESCRIPTOR")]
        #[doc(alias = "CL_INVALID_IMAGE_FORMAT_DESCRIPTOR")]
        InvalidImageFormatDescriptor = -39,
        /// `CL_INVALID_IMAGE_SIZE` = `-40`, from OpenCL 1.0.
        ///
        /// The device does not accept the size of the image. Look for a 0, and compare its width, height, depth and layer count with limits such as CL_DEVICE_IMAGE2D_MAX_WIDTH. An image made from a buffer must also fit in that buffer.
        #[names("CL_INVALID_IMAGE_SIZE")]
        #[doc(alias = "CL_INVALID_IMAGE_SIZE")]
        InvalidImageSize = -40,
        /// `CL_INVALID_SAMPLER` = `-41`, from OpenCL 1.0.
        ///
        /// The sampler handle is bad. Check that it was created and not yet released, and that clSetKernelArg gets the address of the handle.
        #[names("CL_INVALID_SAMPLER")]
        #[doc(alias = "CL_INVALID_SAMPLER")]
        InvalidSampler = -41,
        /// `CL_INVALID_BINARY` = `-42`, from OpenCL 1.0.
        ///
        /// The device cannot load this program binary. It may be truncated or made for another device or driver version. Drop any cached copy and rebuild from source.
        #[names("CL_INVALID_BINARY")]
        #[doc(alias = "CL_INVALID_BINARY")]
        InvalidBinary = -42,
        /// `CL_INVALID_BUILD_OPTIONS` = `-43`, from OpenCL 1.0.
        ///
        /// clBuildProgram did not accept the options string. Look for typos, flags of another vendor, unquoted paths with spaces, or a -cl-std value that the driver does not know. A known version that the device lacks may give CL_BUILD_PROGRAM_FAILURE instead.
        #[names("CL_INVALID_BUILD_OPTIONS")]
        #[doc(alias = "CL_INVALID_BUILD_OPTIONS")]
        InvalidBuildOptions = -43,
        /// `CL_INVALID_PROGRAM` = `-44`, from OpenCL 1.0.
        ///
        /// The program handle is bad. Check the status of the call that created it, and that it has not been released.
        #[names("CL_INVALID_PROGRAM")]
        #[doc(alias = "CL_INVALID_PROGRAM")]
        InvalidProgram = -44,
        /// `CL_INVALID_PROGRAM_EXECUTABLE` = `-45`, from OpenCL 1.0.
        ///
        /// The program has no runnable code for the device. Check that clBuildProgram or clLinkProgram succeeded for it; a program loaded from a binary must be built too.
        #[names("CL_INVALID_PROGRAM_EXECUTABLE")]
        #[doc(alias = "CL_INVALID_PROGRAM_EXECUTABLE")]
        InvalidProgramExecutable = -45,
        /// `CL_INVALID_KERNEL_NAME` = `-46`, from OpenCL 1.0.
        ///
        /// The program has no kernel by that name. Compare the spelling with CL_PROGRAM_KERNEL_NAMES, and check that the function is declared as a kernel.
        #[names("CL_INVALID_KERNEL_NAME")]
        #[doc(alias = "CL_INVALID_KERNEL_NAME")]
        InvalidKernelName = -46,
        /// `CL_INVALID_KERNEL_DEFINITION` = `-47`, from OpenCL 1.0.
        ///
        /// The kernel's signature differs between the devices the program was built for. Look for macros or build options that change its parameters per device.
        #[names("CL_INVALID_KERNEL_DEFINITION")]
        #[doc(alias = "CL_INVALID_KERNEL_DEFINITION")]
        InvalidKernelDefinition = -47,
        /// `CL_INVALID_KERNEL` = `-48`, from OpenCL 1.0.
        ///
        /// The kernel handle is bad. Check that clCreateKernel succeeded and that the kernel has not been released.
        #[names("CL_INVALID_KERNEL")]
        #[doc(alias = "CL_INVALID_KERNEL")]
        InvalidKernel = -48,
        /// `CL_INVALID_ARG_INDEX` = `-49`, from OpenCL 1.0.
        ///
        /// The kernel has no argument at that position. Indices start at 0 and must stay below CL_KERNEL_NUM_ARGS.
        #[names("CL_INVALID_ARG_INDEX")]
        #[doc(alias = "CL_INVALID_ARG_INDEX")]
        InvalidArgIndex = -49,
        /// `CL_INVALID_ARG_VALUE` = `-50`, from OpenCL 1.0.
        ///
        /// The value does not suit the kernel parameter. Pass NULL for local memory and a pointer to the data for a scalar; for an image, check its flags against the access qualifier.
        #[names("CL_INVALID_ARG_VALUE")]
        #[doc(alias = "CL_INVALID_ARG_VALUE")]
        InvalidArgValue = -50,
        /// `CL_INVALID_ARG_SIZE` = `-51`, from OpenCL 1.0.
        ///
        /// The byte count given to clSetKernelArg is wrong for the parameter. Use sizeof(cl_mem) for a buffer or image, and the exact size of the type for a scalar, vector or struct. Before OpenCL 3.1, a size of 0 for local memory is an error too.
        #[names("CL_INVALID_ARG_SIZE")]
        #[doc(alias = "CL_INVALID_ARG_SIZE")]
        InvalidArgSize = -51,
        /// `CL_INVALID_KERNEL_ARGS` = `-52`, from OpenCL 1.0.
        ///
        /// An argument of the kernel is unset or unusable. Set every argument, local memory included, and check the status of each clSetKernelArg call.
        #[names("CL_INVALID_KERNEL_ARGS")]
        #[doc(alias = "CL_INVALID_KERNEL_ARGS")]
        InvalidKernelArgs = -52,
        /// `CL_INVALID_WORK_DIMENSION` = `-53`, from OpenCL 1.0.
        ///
        /// The launch has an unsupported number of dimensions. Keep work_dim between 1 and CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS, which is usually 3.
        #[names("CL_INVALID_WORK_DIMENSION")]
        #[doc(alias = "CL_INVALID_WORK_DIMENSION")]
        InvalidWorkDimension = -53,
        /// `CL_INVALID_WORK_GROUP_SIZE` = `-54`, from OpenCL 1.0.
        ///
        /// The local size does not suit this launch. It must contain no 0, match any reqd_work_group_size, and have a product of at most CL_KERNEL_WORK_GROUP_SIZE. It must also divide the global size, unless both the device and the program allow non-uniform work-groups.
        #[names("CL_INVALID_WORK_GROUP_SIZE")]
        #[doc(alias = "CL_INVALID_WORK_GROUP_SIZE")]
        InvalidWorkGroupSize = -54,
        /// `CL_INVALID_WORK_ITEM_SIZE` = `-55`, from OpenCL 1.0.
        ///
        /// The local size is too large along one axis. Compare each element with the matching one in CL_DEVICE_MAX_WORK_ITEM_SIZES.
        #[names("CL_INVALID_WORK_ITEM_SIZE")]
        #[doc(alias = "CL_INVALID_WORK_ITEM_SIZE")]
        InvalidWorkItemSize = -55,
        /// `CL_INVALID_GLOBAL_OFFSET` = `-56`, from OpenCL 1.0.
        ///
        /// The driver does not accept the global offset. Look for a negative or uninitialized value, which with the global size overflows the device's size_t. OpenCL 1.0 accepts only NULL here.
        #[names("CL_INVALID_GLOBAL_OFFSET")]
        #[doc(alias = "CL_INVALID_GLOBAL_OFFSET")]
        InvalidGlobalOffset = -56,
        /// `CL_INVALID_EVENT_WAIT_LIST` = `-57`, from OpenCL 1.0.
        ///
        /// The wait list holds a bad event or disagrees with its count. Pass NULL and 0 for an empty list, and check that no event in it was already released.
        #[names("CL_INVALID_EVENT_WAIT_LIST")]
        #[doc(alias = "CL_INVALID_EVENT_WAIT_LIST")]
        InvalidEventWaitList = -57,
        /// `CL_INVALID_EVENT` = `-58`, from OpenCL 1.0.
        ///
        /// The driver does not accept an event handle. Check that it is of the right kind, that the call meant to create it succeeded, and that it has not been released.
        #[names("CL_INVALID_EVENT")]
        #[doc(alias = "CL_INVALID_EVENT")]
        InvalidEvent = -58,
        /// `CL_INVALID_OPERATION` = `-59`, from OpenCL 1.0.
        ///
        /// The call is not allowed in this state or on this device. Check the support for features such as images or SVM, the memory object's host access flags, and whether a program being rebuilt still has kernels.
        #[names("CL_INVALID_OPERATION")]
        #[doc(alias = "CL_INVALID_OPERATION")]
        InvalidOperation = -59,
        /// `CL_INVALID_GL_OBJECT` = `-60`, from OpenCL 1.0.
        ///
        /// The object cannot be shared between OpenGL and OpenCL. Check that it exists and has the right type. Allocate storage, and make a texture complete, before sharing it, and acquire only objects that came from OpenGL.
        #[names("CL_INVALID_GL_OBJECT")]
        #[doc(alias = "CL_INVALID_GL_OBJECT")]
        InvalidGlObject = -60,
        /// `CL_INVALID_BUFFER_SIZE` = `-61`, from OpenCL 1.0.
        ///
        /// The driver cannot create a buffer of this size. Check for a size of 0, and compare the byte count with CL_DEVICE_MAX_MEM_ALLOC_SIZE, which is often well below the device's total memory.
        #[names("CL_INVALID_BUFFER_SIZE")]
        #[doc(alias = "CL_INVALID_BUFFER_SIZE")]
        InvalidBufferSize = -61,
        /// `CL_INVALID_MIP_LEVEL` = `-62`, from OpenCL 1.0.
        ///
        /// The image has no such mipmap level. In a command on an image, the level is the element of origin that follows the coordinates, and must be below num_mip_levels. For an OpenGL texture, check miplevel against the texture's levels; some drivers can share only level 0.
        #[names("CL_INVALID_MIP_LEVEL")]
        #[doc(alias = "CL_INVALID_MIP_LEVEL")]
        InvalidMipLevel = -62,
        /// `CL_INVALID_GLOBAL_WORK_SIZE` = `-63`, from OpenCL 1.0.
        ///
        /// The driver does not accept the global size. Look for a negative or uninitialized element, which does not fit in the device's size_t. Before OpenCL 2.1, a global size that is NULL or contains a 0 is an error too.
        #[names("CL_INVALID_GLOBAL_WORK_SIZE")]
        #[doc(alias = "CL_INVALID_GLOBAL_WORK_SIZE")]
        InvalidGlobalWorkSize = -63,
        /// `CL_INVALID_PROPERTY` = `-64`, from OpenCL 1.1.
        ///
        /// The driver does not accept the property list. Look for an unsupported or repeated key, a bad or missing value, and a missing final 0. A bad queue, sampler or partition list usually gives CL_INVALID_VALUE instead.
        #[names("CL_INVALID_PROPERTY")]
        #[doc(alias = "CL_INVALID_PROPERTY")]
        InvalidProperty = -64,
        /// `CL_INVALID_IMAGE_DESCRIPTOR` = `-65`, from OpenCL 1.2.
        ///
        /// The driver does not accept the cl_image_desc. Zero the unused fields, then check the image type, sizes and pitches.
        #[names("CL_INVALID_IMAGE_DESCRIPTOR")]
        #[doc(alias = "CL_INVALID_IMAGE_DESCRIPTOR")]
        InvalidImageDescriptor = -65,
        /// `CL_INVALID_COMPILER_OPTIONS` = `-66`, from OpenCL 1.2.
        ///
        /// clCompileProgram did not accept the options string. Look for typos, linker-only flags, or a -cl-std value that the driver does not know. A known version that the device lacks may give CL_COMPILE_PROGRAM_FAILURE instead.
        #[names("CL_INVALID_COMPILER_OPTIONS")]
        #[doc(alias = "CL_INVALID_COMPILER_OPTIONS")]
        InvalidCompilerOptions = -66,
        /// `CL_INVALID_LINKER_OPTIONS` = `-67`, from OpenCL 1.2.
        ///
        /// clLinkProgram did not accept the options string. Look for typos, and move compile-only flags such as -D and -I to clCompileProgram.
        #[names("CL_INVALID_LINKER_OPTIONS")]
        #[doc(alias = "CL_INVALID_LINKER_OPTIONS")]
        InvalidLinkerOptions = -67,
        /// `CL_INVALID_DEVICE_PARTITION_COUNT` = `-68`, from OpenCL 1.2.
        ///
        /// The counts given for CL_DEVICE_PARTITION_BY_COUNTS do not fit the device. Check how many there are against CL_DEVICE_PARTITION_MAX_SUB_DEVICES, and their sum against CL_DEVICE_MAX_COMPUTE_UNITS.
        #[names("CL_INVALID_DEVICE_PARTITION_COUNT")]
        #[doc(alias = "CL_INVALID_DEVICE_PARTITION_COUNT")]
        InvalidDevicePartitionCount = -68,
        /// `CL_INVALID_PIPE_SIZE` = `-69`, from OpenCL 2.0.
        ///
        /// The pipe's packet size or capacity is unusable. Both must be above 0, and a packet must fit in CL_DEVICE_PIPE_MAX_PACKET_SIZE.
        #[names("CL_INVALID_PIPE_SIZE")]
        #[doc(alias = "CL_INVALID_PIPE_SIZE")]
        InvalidPipeSize = -69,
        /// `CL_INVALID_DEVICE_QUEUE` = `-70`, from OpenCL 2.0.
        ///
        /// A queue_t kernel parameter got something other than a device-side queue. Pass a live queue created with CL_QUEUE_ON_DEVICE.
        #[names("CL_INVALID_DEVICE_QUEUE")]
        #[doc(alias = "CL_INVALID_DEVICE_QUEUE")]
        InvalidDeviceQueue = -70,
        /// `CL_INVALID_SPEC_ID` = `-71`, from OpenCL 2.2.
        ///
        /// The program has no specialization constant with that ID. Compare it with the SpecId decorations in the SPIR-V module.
        #[names("CL_INVALID_SPEC_ID")]
        #[doc(alias = "CL_INVALID_SPEC_ID")]
        InvalidSpecId = -71,
        /// `CL_MAX_SIZE_RESTRICTION_EXCEEDED` = `-72`, from OpenCL 2.2.
        ///
        /// A buffer or local memory argument is bigger than the kernel allows for that parameter. Compare its size with the declared limit, such as MaxByteOffset in SPIR-V.
        #[names("CL_MAX_SIZE_RESTRICTION_EXCEEDED")]
        #[doc(alias = "CL_MAX_SIZE_RESTRICTION_EXCEEDED")]
        MaxSizeRestrictionExceeded = -72,
        /// `CL_INVALID_COMMAND_BUFFER_KHR` = `-1138`, from cl_khr_command_buffer (beta).
        ///
        /// The command buffer handle is bad. Check that clCreateCommandBufferKHR succeeded and that the command buffer has not been released.
        #[names("CL_INVALID_COMMAND_BUFFER_KHR")]
        #[doc(alias = "CL_INVALID_COMMAND_BUFFER_KHR")]
        InvalidCommandBufferKhr = -1138,
        /// `CL_INVALID_SYNC_POINT_WAIT_LIST_KHR` = `-1139`, from cl_khr_command_buffer (beta).
        ///
        /// The sync point list holds a bad entry or disagrees with its count. Pass NULL and 0 for an empty list, and use only sync points from the same command buffer.
        #[names("CL_INVALID_SYNC_POINT_WAIT_LIST_KHR")]
        #[doc(alias = "CL_INVALID_SYNC_POINT_WAIT_LIST_KHR")]
        InvalidSyncPointWaitListKhr = -1139,
        /// `CL_INCOMPATIBLE_COMMAND_QUEUE_KHR` = `-1140`, from cl_khr_command_buffer (beta).
        ///
        /// The queue cannot run a command buffer. Its properties must include CL_DEVICE_COMMAND_BUFFER_REQUIRED_QUEUE_PROPERTIES_KHR and stay within CL_DEVICE_COMMAND_BUFFER_SUPPORTED_QUEUE_PROPERTIES_KHR. With several queues, check that their devices support that and can synchronize with each other.
        #[names("CL_INCOMPATIBLE_COMMAND_QUEUE_KHR")]
        #[doc(alias = "CL_INCOMPATIBLE_COMMAND_QUEUE_KHR")]
        IncompatibleCommandQueueKhr = -1140,
        /// `CL_INVALID_MUTABLE_COMMAND_KHR` = `-1141`, from cl_khr_command_buffer_mutable_dispatch (beta).
        ///
        /// The mutable command handle is bad or belongs to another command buffer. Use the handle that clCommandNDRangeKernelKHR returned when recording into this one.
        #[names("CL_INVALID_MUTABLE_COMMAND_KHR")]
        #[doc(alias = "CL_INVALID_MUTABLE_COMMAND_KHR")]
        InvalidMutableCommandKhr = -1141,
        /// `CL_PLATFORM_NOT_FOUND_KHR` = `-1001`, from cl_khr_icd.
        ///
        /// The ICD loader found no OpenCL driver that it could load. Check that one is installed and registered: an .icd file in /etc/OpenCL/vendors on Linux (in a conda environment, in its own etc/OpenCL/vendors), a registry entry on Windows. If it is, check that the library named there exists and that its dependencies load.
        #[names("CL_PLATFORM_NOT_FOUND_KHR")]
        #[doc(alias = "CL_PLATFORM_NOT_FOUND_KHR")]
        PlatformNotFoundKhr = -1001,
        /// `CL_CONTEXT_TERMINATED_KHR` = `-1121`, from cl_khr_terminate_context.
        ///
        /// The context was shut down with clTerminateContextKHR, so its pending work and data are lost. Release its objects and create a new context.
        #[names("CL_CONTEXT_TERMINATED_KHR")]
        #[doc(alias = "CL_CONTEXT_TERMINATED_KHR")]
        ContextTerminatedKhr = -1121,
        /// `CL_DEVICE_PARTITION_FAILED_EXT` = `-1057`, from cl_ext_device_fission.
        ///
        /// clCreateSubDevicesEXT knows this partition scheme but could not split the device with it. Try another scheme or affinity domain, or start from the parent device.
        #[names("CL_DEVICE_PARTITION_FAILED_EXT")]
        #[doc(alias = "CL_DEVICE_PARTITION_FAILED_EXT")]
        DevicePartitionFailedExt = -1057,
        /// `CL_INVALID_PARTITION_COUNT_EXT` = `-1058`, from cl_ext_device_fission.
        ///
        /// The counts given to clCreateSubDevicesEXT do not fit the device. Give each sub-device at least one compute unit, and keep the sum within CL_DEVICE_MAX_COMPUTE_UNITS.
        #[names("CL_INVALID_PARTITION_COUNT_EXT")]
        #[doc(alias = "CL_INVALID_PARTITION_COUNT_EXT")]
        InvalidPartitionCountExt = -1058,
        /// `CL_INVALID_PARTITION_NAME_EXT` = `-1059`, from cl_ext_device_fission.
        ///
        /// A partition by names lists a compute unit the device does not have. Use indices from 0 to one below CL_DEVICE_MAX_COMPUTE_UNITS, then CL_PARTITION_BY_NAMES_LIST_END_EXT.
        #[names("CL_INVALID_PARTITION_NAME_EXT")]
        #[doc(alias = "CL_INVALID_PARTITION_NAME_EXT")]
        InvalidPartitionNameExt = -1059,
        /// `CL_GRALLOC_RESOURCE_NOT_ACQUIRED_IMG` = `0x40D4`, from cl_img_use_gralloc_ptr.
        ///
        /// An Android gralloc object was used or released while OpenCL did not hold it. Call clEnqueueAcquireGrallocObjectsIMG first, and release it only once.
        #[names("CL_GRALLOC_RESOURCE_NOT_ACQUIRED_IMG")]
        #[doc(alias = "CL_GRALLOC_RESOURCE_NOT_ACQUIRED_IMG")]
        GrallocResourceNotAcquiredImg = 0x40D4,
        /// `CL_INVALID_GRALLOC_OBJECT_IMG` = `0x40D5`, from cl_img_use_gralloc_ptr.
        ///
        /// A gralloc acquire or release got a memory object with no Android gralloc allocation behind it. Pass only objects created with CL_MEM_USE_GRALLOC_PTR_IMG.
        #[names("CL_INVALID_GRALLOC_OBJECT_IMG")]
        #[doc(alias = "CL_INVALID_GRALLOC_OBJECT_IMG")]
        InvalidGrallocObjectImg = 0x40D5,
        /// `CL_INVALID_SEMAPHORE_KHR` = `-1142`, from cl_khr_semaphore.
        ///
        /// A semaphore handle is bad. Check that clCreateSemaphoreWithPropertiesKHR succeeded and that the semaphore has not been released.
        #[names("CL_INVALID_SEMAPHORE_KHR")]
        #[doc(alias = "CL_INVALID_SEMAPHORE_KHR")]
        InvalidSemaphoreKhr = -1142,
        /// `CL_COMMAND_TERMINATED_ITSELF_WITH_FAILURE_ARM` = `-1108`, from cl_arm_controlled_kernel_termination.
        ///
        /// The kernel stopped itself and reported failure. Find where its source passes ARM_TERMINATION_FAILURE to arm_terminate_kernel, and check the condition that leads there.
        #[names("CL_COMMAND_TERMINATED_ITSELF_WITH_FAILURE_ARM")]
        #[doc(alias = "CL_COMMAND_TERMINATED_ITSELF_WITH_FAILURE_ARM")]
        CommandTerminatedItselfWithFailureArm = -1108,
        /// `CL_INVALID_ACCELERATOR_INTEL` = `-1094`, from cl_intel_accelerator.
        ///
        /// The accelerator handle is bad. Check that clCreateAcceleratorINTEL succeeded and that the accelerator has not been released.
        #[names("CL_INVALID_ACCELERATOR_INTEL")]
        #[doc(alias = "CL_INVALID_ACCELERATOR_INTEL")]
        InvalidAcceleratorIntel = -1094,
        /// `CL_INVALID_ACCELERATOR_TYPE_INTEL` = `-1095`, from cl_intel_accelerator.
        ///
        /// The accelerator type is unknown, or is not the one the kernel parameter needs. Check the type passed to clCreateAcceleratorINTEL.
        #[names("CL_INVALID_ACCELERATOR_TYPE_INTEL")]
        #[doc(alias = "CL_INVALID_ACCELERATOR_TYPE_INTEL")]
        InvalidAcceleratorTypeIntel = -1095,
        /// `CL_INVALID_ACCELERATOR_DESCRIPTOR_INTEL` = `-1096`, from cl_intel_accelerator.
        ///
        /// The accelerator descriptor is missing or has bad or conflicting fields. Check that the struct and descriptor_size both match the accelerator type.
        #[names("CL_INVALID_ACCELERATOR_DESCRIPTOR_INTEL")]
        #[doc(alias = "CL_INVALID_ACCELERATOR_DESCRIPTOR_INTEL")]
        InvalidAcceleratorDescriptorIntel = -1096,
        /// `CL_ACCELERATOR_TYPE_NOT_SUPPORTED_INTEL` = `-1097`, from cl_intel_accelerator.
        ///
        /// No device in the context offers this kind of accelerator. Look in CL_DEVICE_EXTENSIONS for the extension that defines it.
        #[names("CL_ACCELERATOR_TYPE_NOT_SUPPORTED_INTEL")]
        #[doc(alias = "CL_ACCELERATOR_TYPE_NOT_SUPPORTED_INTEL")]
        AcceleratorTypeNotSupportedIntel = -1097,
        /// `CL_CANCELLED_IMG` = `-1126`, from cl_img_cancel_command.
        ///
        /// The command was cancelled, directly or through an event it waited on, so do not rely on its output. Check which events were passed to clCancelCommandsIMG.
        #[names("CL_CANCELLED_IMG")]
        #[doc(alias = "CL_CANCELLED_IMG")]
        CancelledImg = -1126,
        /// `CL_INVALID_GL_SHAREGROUP_REFERENCE_KHR` = `-1000`, from cl_khr_gl_sharing.
        ///
        /// OpenCL cannot share with the given OpenGL context or share group. Check the context and display handles in the property list, and that both APIs use the same GPU.
        #[names("CL_INVALID_GL_SHAREGROUP_REFERENCE_KHR")]
        #[doc(alias = "CL_INVALID_GL_SHAREGROUP_REFERENCE_KHR")]
        InvalidGlSharegroupReferenceKhr = -1000,
        /// `CL_INVALID_D3D10_DEVICE_KHR` = `-1002`, from cl_khr_d3d10_sharing.
        ///
        /// The Direct3D 10 device is bad or cannot work with the chosen OpenCL devices. Check CL_CONTEXT_D3D10_DEVICE_KHR, and pick devices with clGetDeviceIDsFromD3D10KHR.
        #[names("CL_INVALID_D3D10_DEVICE_KHR")]
        #[doc(alias = "CL_INVALID_D3D10_DEVICE_KHR")]
        InvalidD3d10DeviceKhr = -1002,
        /// `CL_INVALID_D3D10_RESOURCE_KHR` = `-1003`, from cl_khr_d3d10_sharing.
        ///
        /// The object is not a Direct3D 10 resource that can be shared. Check its type, that it is neither immutable nor shared already, and that it comes from the context's Direct3D device.
        #[names("CL_INVALID_D3D10_RESOURCE_KHR")]
        #[doc(alias = "CL_INVALID_D3D10_RESOURCE_KHR")]
        InvalidD3d10ResourceKhr = -1003,
        /// `CL_D3D10_RESOURCE_ALREADY_ACQUIRED_KHR` = `-1004`, from cl_khr_d3d10_sharing.
        ///
        /// A Direct3D 10 resource was acquired while OpenCL still held it. Look for a missing clEnqueueReleaseD3D10ObjectsKHR call.
        #[names("CL_D3D10_RESOURCE_ALREADY_ACQUIRED_KHR")]
        #[doc(alias = "CL_D3D10_RESOURCE_ALREADY_ACQUIRED_KHR")]
        D3d10ResourceAlreadyAcquiredKhr = -1004,
        /// `CL_D3D10_RESOURCE_NOT_ACQUIRED_KHR` = `-1005`, from cl_khr_d3d10_sharing.
        ///
        /// A Direct3D 10 resource was used or released while OpenCL did not hold it. Call clEnqueueAcquireD3D10ObjectsKHR first, and release it only once.
        #[names("CL_D3D10_RESOURCE_NOT_ACQUIRED_KHR")]
        #[doc(alias = "CL_D3D10_RESOURCE_NOT_ACQUIRED_KHR")]
        D3d10ResourceNotAcquiredKhr = -1005,
        /// `CL_INVALID_D3D11_DEVICE_KHR` = `-1006`, from cl_khr_d3d11_sharing.
        ///
        /// The Direct3D 11 device is bad or cannot work with the chosen OpenCL devices. Check CL_CONTEXT_D3D11_DEVICE_KHR, and pick devices with clGetDeviceIDsFromD3D11KHR.
        #[names("CL_INVALID_D3D11_DEVICE_KHR")]
        #[doc(alias = "CL_INVALID_D3D11_DEVICE_KHR")]
        InvalidD3d11DeviceKhr = -1006,
        /// `CL_INVALID_D3D11_RESOURCE_KHR` = `-1007`, from cl_khr_d3d11_sharing.
        ///
        /// The object is not a Direct3D 11 resource that can be shared. Check its type, that it is neither immutable nor shared already, and that it comes from the context's Direct3D device.
        #[names("CL_INVALID_D3D11_RESOURCE_KHR")]
        #[doc(alias = "CL_INVALID_D3D11_RESOURCE_KHR")]
        InvalidD3d11ResourceKhr = -1007,
        /// `CL_D3D11_RESOURCE_ALREADY_ACQUIRED_KHR` = `-1008`, from cl_khr_d3d11_sharing.
        ///
        /// A Direct3D 11 resource was acquired while OpenCL still held it. Look for a missing clEnqueueReleaseD3D11ObjectsKHR call.
        #[names("CL_D3D11_RESOURCE_ALREADY_ACQUIRED_KHR")]
        #[doc(alias = "CL_D3D11_RESOURCE_ALREADY_ACQUIRED_KHR")]
        D3d11ResourceAlreadyAcquiredKhr = -1008,
        /// `CL_D3D11_RESOURCE_NOT_ACQUIRED_KHR` = `-1009`, from cl_khr_d3d11_sharing.
        ///
        /// A Direct3D 11 resource was used or released while OpenCL did not hold it. Call clEnqueueAcquireD3D11ObjectsKHR first, and release it only once.
        #[names("CL_D3D11_RESOURCE_NOT_ACQUIRED_KHR")]
        #[doc(alias = "CL_D3D11_RESOURCE_NOT_ACQUIRED_KHR")]
        D3d11ResourceNotAcquiredKhr = -1009,
        /// `CL_INVALID_DX9_MEDIA_ADAPTER_KHR` = `-1010`, from cl_khr_dx9_media_sharing.
        ///
        /// The DirectX 9 adapter or device is bad or cannot work with the chosen OpenCL devices. Check the pointer in the context properties, and that both APIs use the same GPU.
        #[names(
            "CL_INVALID_DX9_MEDIA_ADAPTER_KHR",
            "CL_INVALID_DX9_DEVICE_INTEL" = InvalidDx9DeviceIntel
        )]
        #[doc(alias = "CL_INVALID_DX9_MEDIA_ADAPTER_KHR")]
        InvalidDx9MediaAdapterKhr = -1010,
        /// `CL_INVALID_DX9_MEDIA_SURFACE_KHR` = `-1011`, from cl_khr_dx9_media_sharing.
        ///
        /// The object is not a DirectX 9 surface that can be shared, or was not made from one. Check the surface type, and that it comes from the context's DirectX 9 device.
        #[names(
            "CL_INVALID_DX9_MEDIA_SURFACE_KHR",
            "CL_INVALID_DX9_RESOURCE_INTEL" = InvalidDx9ResourceIntel
        )]
        #[doc(alias = "CL_INVALID_DX9_MEDIA_SURFACE_KHR")]
        InvalidDx9MediaSurfaceKhr = -1011,
        /// `CL_DX9_MEDIA_SURFACE_ALREADY_ACQUIRED_KHR` = `-1012`, from cl_khr_dx9_media_sharing.
        ///
        /// A DirectX 9 surface was acquired while OpenCL still held it. Check that each acquire is followed by a release before the next one.
        #[names(
            "CL_DX9_MEDIA_SURFACE_ALREADY_ACQUIRED_KHR",
            "CL_DX9_RESOURCE_ALREADY_ACQUIRED_INTEL" = Dx9ResourceAlreadyAcquiredIntel
        )]
        #[doc(alias = "CL_DX9_MEDIA_SURFACE_ALREADY_ACQUIRED_KHR")]
        Dx9MediaSurfaceAlreadyAcquiredKhr = -1012,
        /// `CL_DX9_MEDIA_SURFACE_NOT_ACQUIRED_KHR` = `-1013`, from cl_khr_dx9_media_sharing.
        ///
        /// A DirectX 9 surface was used or released while OpenCL did not hold it. Enqueue an acquire first, and release it only once.
        #[names(
            "CL_DX9_MEDIA_SURFACE_NOT_ACQUIRED_KHR",
            "CL_DX9_RESOURCE_NOT_ACQUIRED_INTEL" = Dx9ResourceNotAcquiredIntel
        )]
        #[doc(alias = "CL_DX9_MEDIA_SURFACE_NOT_ACQUIRED_KHR")]
        Dx9MediaSurfaceNotAcquiredKhr = -1013,
        /// `CL_INVALID_EGL_OBJECT_KHR` = `-1093`, from cl_khr_egl_image.
        ///
        /// The EGL image or sync handle is bad, or the memory object did not come from EGL. Check that the EGL object still exists, and acquire or release only objects from clCreateFromEGLImageKHR.
        #[names("CL_INVALID_EGL_OBJECT_KHR")]
        #[doc(alias = "CL_INVALID_EGL_OBJECT_KHR")]
        InvalidEglObjectKhr = -1093,
        /// `CL_EGL_RESOURCE_NOT_ACQUIRED_KHR` = `-1092`, from cl_khr_egl_image.
        ///
        /// An image shared from EGL was used while OpenCL did not hold it. Call clEnqueueAcquireEGLObjectsKHR before the commands that touch it.
        #[names("CL_EGL_RESOURCE_NOT_ACQUIRED_KHR")]
        #[doc(alias = "CL_EGL_RESOURCE_NOT_ACQUIRED_KHR")]
        EglResourceNotAcquiredKhr = -1092,
        /// `CL_INVALID_VA_API_MEDIA_ADAPTER_INTEL` = `-1098`, from cl_intel_va_api_media_sharing.
        ///
        /// The VA-API display is bad or cannot work with the chosen OpenCL devices. Check CL_CONTEXT_VA_API_DISPLAY_INTEL, and pick devices with clGetDeviceIDsFromVA_APIMediaAdapterINTEL.
        #[names("CL_INVALID_VA_API_MEDIA_ADAPTER_INTEL")]
        #[doc(alias = "CL_INVALID_VA_API_MEDIA_ADAPTER_INTEL")]
        InvalidVaApiMediaAdapterIntel = -1098,
        /// `CL_INVALID_VA_API_MEDIA_SURFACE_INTEL` = `-1099`, from cl_intel_va_api_media_sharing.
        ///
        /// The object is not a VA-API surface that can be shared, or was not made from one. Check that it belongs to the context's display and that the plane is not shared already.
        #[names("CL_INVALID_VA_API_MEDIA_SURFACE_INTEL")]
        #[doc(alias = "CL_INVALID_VA_API_MEDIA_SURFACE_INTEL")]
        InvalidVaApiMediaSurfaceIntel = -1099,
        /// `CL_VA_API_MEDIA_SURFACE_ALREADY_ACQUIRED_INTEL` = `-1100`, from cl_intel_va_api_media_sharing.
        ///
        /// A VA-API surface was acquired while OpenCL still held it. Look for a missing clEnqueueReleaseVA_APIMediaSurfacesINTEL call.
        #[names("CL_VA_API_MEDIA_SURFACE_ALREADY_ACQUIRED_INTEL")]
        #[doc(alias = "CL_VA_API_MEDIA_SURFACE_ALREADY_ACQUIRED_INTEL")]
        VaApiMediaSurfaceAlreadyAcquiredIntel = -1100,
        /// `CL_VA_API_MEDIA_SURFACE_NOT_ACQUIRED_INTEL` = `-1101`, from cl_intel_va_api_media_sharing.
        ///
        /// A VA-API surface was used or released while OpenCL did not hold it. Call clEnqueueAcquireVA_APIMediaSurfacesINTEL first, and release it only once.
        #[names("CL_VA_API_MEDIA_SURFACE_NOT_ACQUIRED_INTEL")]
        #[doc(alias = "CL_VA_API_MEDIA_SURFACE_NOT_ACQUIRED_INTEL")]
        VaApiMediaSurfaceNotAcquiredIntel = -1101,
        /// `CL_PAGE_FAULT_IMG` = `-1127`, from cl_img_safety_mechanisms.
        ///
        /// The device had a page fault while this command was running, so the command counts as failed. Look for out-of-bounds accesses and pointers to freed memory, in this command and in those that ran at the same time.
        #[names("CL_PAGE_FAULT_IMG")]
        #[doc(alias = "CL_PAGE_FAULT_IMG")]
        PageFaultImg = -1127,
        /// `CL_SAFETY_FAULT_IMG` = `-1128`, from cl_img_safety_mechanisms.
        ///
        /// Work-group protection, which CL_CONTEXT_WORKGROUP_PROTECTION_IMG turns on, detected an error while this command was running. Discard the command's output, and restore its inputs before you run it again.
        #[names("CL_SAFETY_FAULT_IMG")]
        #[doc(alias = "CL_SAFETY_FAULT_IMG")]
        SafetyFaultImg = -1128,
        /// `CL_GENERAL_FAULT_IMG` = `-1129`, from cl_img_safety_mechanisms.
        ///
        /// The device had a fault of no more specific kind while this command was running, so the command counts as failed. Discard its output, and look for details in the driver's log.
        #[names("CL_GENERAL_FAULT_IMG")]
        #[doc(alias = "CL_GENERAL_FAULT_IMG")]
        GeneralFaultImg = -1129,
        /// `CL_ECC_UNRECOVERED_IMG` = `-1130`, from cl_img_safety_mechanisms.
        ///
        /// The device found a memory error that ECC could not correct while this command was running, so the command counts as failed. Discard its output and upload the data again; if this repeats, suspect the hardware.
        #[names("CL_ECC_UNRECOVERED_IMG")]
        #[doc(alias = "CL_ECC_UNRECOVERED_IMG")]
        EccUnrecoveredImg = -1130,
        /// `CL_ECC_RECOVERED_IMG` = `0x40DD`, from cl_img_safety_mechanisms.
        ///
        /// This execution status is not an error: the command completed, and ECC corrected a memory error while it was running. Treat it like CL_COMPLETE.
        #[names("CL_ECC_RECOVERED_IMG")]
        #[doc(alias = "CL_ECC_RECOVERED_IMG")]
        EccRecoveredImg = 0x40DD,
        /// `CL_PIPE_FULL_INTEL` = `-1106`, from cl_intel_fpga_host_pipe.
        ///
        /// A host pipe of an Intel FPGA has no room for another packet, so nothing was written. Check that the kernel that reads the pipe is running, and try the write again.
        #[names("CL_PIPE_FULL_INTEL")]
        #[doc(alias = "CL_PIPE_FULL_INTEL")]
        PipeFullIntel = -1106,
        /// `CL_PIPE_EMPTY_INTEL` = `-1107`, from cl_intel_fpga_host_pipe.
        ///
        /// A host pipe of an Intel FPGA has no packet to read yet. Check that the kernel that writes to the pipe is running, and try the read again.
        #[names("CL_PIPE_EMPTY_INTEL")]
        #[doc(alias = "CL_PIPE_EMPTY_INTEL")]
        PipeEmptyIntel = -1107,
    }
}

impl Status {
    /// `CL_INVALID_DX9_DEVICE_INTEL` = `-1010`, from cl_intel_dx9_media_sharing.
    ///
    /// It has the value of [`Self::InvalidDx9MediaAdapterKhr`].
    #[doc(alias = "CL_INVALID_DX9_DEVICE_INTEL")]
    pub const InvalidDx9DeviceIntel: Self = Self::InvalidDx9MediaAdapterKhr;
    /// `CL_INVALID_DX9_RESOURCE_INTEL` = `-1011`, from cl_intel_dx9_media_sharing.
    ///
    /// It has the value of [`Self::InvalidDx9MediaSurfaceKhr`].
    #[doc(alias = "CL_INVALID_DX9_RESOURCE_INTEL")]
    pub const InvalidDx9ResourceIntel: Self = Self::InvalidDx9MediaSurfaceKhr;
    /// `CL_DX9_RESOURCE_ALREADY_ACQUIRED_INTEL` = `-1012`, from cl_intel_dx9_media_sharing.
    ///
    /// It has the value of [`Self::Dx9MediaSurfaceAlreadyAcquiredKhr`].
    #[doc(alias = "CL_DX9_RESOURCE_ALREADY_ACQUIRED_INTEL")]
    pub const Dx9ResourceAlreadyAcquiredIntel: Self = Self::Dx9MediaSurfaceAlreadyAcquiredKhr;
    /// `CL_DX9_RESOURCE_NOT_ACQUIRED_INTEL` = `-1013`, from cl_intel_dx9_media_sharing.
    ///
    /// It has the value of [`Self::Dx9MediaSurfaceNotAcquiredKhr`].
    #[doc(alias = "CL_DX9_RESOURCE_NOT_ACQUIRED_INTEL")]
    pub const Dx9ResourceNotAcquiredIntel: Self = Self::Dx9MediaSurfaceNotAcquiredKhr;
}
