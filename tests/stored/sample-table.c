case -30: return "CL_INVALID_VALUE";
case -29: return "CL_INVALID_DEVICE_TYPE";
