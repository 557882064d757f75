#pragma once

#define CL_VERSION_1_0 1
#define CL_VERSION_1_1 1
