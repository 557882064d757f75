/* The VA-API types that OpenCL prototypes mention. Only the names matter. */
#pragma once
typedef unsigned int VASurfaceID;
typedef struct VAImageFormat VAImageFormat;
