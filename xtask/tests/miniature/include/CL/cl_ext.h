#pragma once

#include <CL/cl.h>

#define cl_khr_device_uuid 1

#define CL_KHR_DEVICE_UUID_EXTENSION_VERSION (1 << 22)

#define CL_UUID_SIZE_KHR 16

/* cl_device_info */
#define CL_DEVICE_UUID_KHR 0x106A

#define cl_khr_icd 1

#define CL_KHR_ICD_EXTENSION_NAME "cl_khr_icd"
#define CL_KHR_ICD_EXTENSION_VERSION (1 << 22)

/* Error codes */
#define CL_PLATFORM_NOT_FOUND_KHR -1001
