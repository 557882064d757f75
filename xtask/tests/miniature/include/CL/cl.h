#pragma once

#include <stdint.h>
#include <CL/cl_version.h>

typedef int32_t cl_int;
typedef uint32_t cl_uint;
typedef uint64_t cl_ulong;
typedef cl_ulong cl_bitfield;

typedef cl_uint cl_addressing_mode;
typedef cl_uint cl_channel_order;
typedef cl_uint cl_device_info;
typedef cl_uint cl_filter_mode;
typedef cl_bitfield cl_mem_flags;
typedef cl_uint cl_pipe_info;

/* Error codes */
#define CL_SUCCESS 0
#define CL_MAP_FAILURE -12
#define CL_INVALID_VALUE -30
#define CL_INVALID_GLOBAL_WORK_SIZE -63
#ifdef CL_VERSION_1_1
#define CL_INVALID_PROPERTY -64
#endif

/* cl_device_info */
#define CL_DEVICE_TYPE 0x1000
#define CL_DEVICE_NAME 0x102B

/* cl_mem_flags */
#define CL_MEM_READ_WRITE (1 << 0)

/* cl_channel_order */
#define CL_RGBA 0x10B5

/* cl_pipe_info */
#define CL_PIPE_PACKET_SIZE 0x1120

/* cl_addressing_mode */
#define CL_ADDRESS_NONE 0x1130

/* cl_filter_mode */
#define CL_FILTER_NEAREST 0x1140
#define CL_FILTER_LINEAR 0x1141

extern cl_int clFinish(void *queue);
extern cl_int clFlush(void *queue);
