<registry>
    <types>
        <type>typedef <type>uint32_t</type> <name>cl_uint</name>;</type>
        <type>typedef <type>uint64_t</type> <name>cl_ulong</name>;</type>
        <type>typedef <type>cl_uint</type> <name>cl_device_info</name>;</type>
        <type>typedef <type>intptr_t</type> <name>cl_context_properties</name>;</type>
    </types>
    <enums start="0" end="-999" name="ErrorCodes.0" vendor="Khronos">
        <enum value="0" name="CL_SUCCESS"/>
        <enum value="-12" name="CL_MAP_FAILURE"/>
        <enum value="-30" name="CL_INVALID_VALUE"/>
    </enums>
    <enums start="0x1000" end="0x1FFF" name="core" vendor="Khronos">
        <enum value="0x1000" name="CL_DEVICE_TYPE"/>
        <enum value="0x102B" name="CL_DEVICE_NAME"/>
        <enum value="0x1084" name="CL_CONTEXT_PLATFORM"/>
    </enums>
    <feature name="CL_VERSION_1_0" number="1.0">
        <require comment="Error codes">
            <enum name="CL_SUCCESS"/>
            <enum name="CL_MAP_FAILURE"/>
            <enum name="CL_INVALID_VALUE"/>
        </require>
        <require comment="cl_device_info">
            <enum name="CL_DEVICE_TYPE"/>
            <enum name="CL_DEVICE_NAME"/>
        </require>
        <require comment="cl_context_properties">
            <enum name="CL_CONTEXT_PLATFORM"/>
        </require>
        <require>
            <command name="clFinish"/>
            <command name="clFlush"/>
        </require>
    </feature>
</registry>
