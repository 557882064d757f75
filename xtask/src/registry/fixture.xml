<?xml version="1.0" encoding="UTF-8"?>
<!-- A made-up registry in the format of cl.xml, for tests.rs. -->
<registry>
    <types>
        <type>typedef <type>uint32_t</type> <name>cl_uint</name>;</type>
        <type>typedef <type>uint64_t</type> <name>cl_ulong</name>;</type>
        <type>typedef <type>cl_ulong</type> <name>cl_bitfield</name>;</type>
        <type>typedef <type>cl_uint</type> <name>cl_toy_info</name>;</type>
        <type>typedef <type>cl_bitfield</type> <name>cl_toy_flags</name>;</type>
        <type>typedef <type>intptr_t</type> <name>cl_toy_properties</name>;</type>
        <type>typedef <type>cl_uint</type> <name>cl_toy_beta_khr</name>;</type>
        <type>typedef <type>cl_uint</type>* <name>cl_toy</name>;</type>
        <type>#define <name>CL_ID_MASK</name> \
            ((1 &lt;&lt; CL_ID_SIZE) - 1)</type>
        <type>#define <name>CL_ID_OF</name>(toy) ((toy) &amp; CL_ID_MASK)</type>
        <type name="CL_TAG">
#if INTPTR_MAX == INT32_MAX
#define CL_TAG ((intptr_t)0x1)
#else
#define CL_TAG ((intptr_t)0x100000000)
#endif
        </type>
    </types>

    <enums name="Constants" comment="Limits, in cl_platform.h">
        <enum value="8" name="CL_CHAR_BIT"/>
        <enum value="0.5f" name="CL_ONE_HALF"/>
    </enums>
    <enums name="Sizes">
        <enum value="4" name="CL_ID_SIZE"/>
        <enum value="4" name="CL_ID_SIZE_KHR"/>
    </enums>
    <enums start="0" end="-19" name="ErrorCodes.0" vendor="Khronos">
        <enum value="0" name="CL_SUCCESS"/>
        <enum value="-1" name="CL_BAD_SIZE"/>
        <enum value="-2" name="CL_BAD_KEY"/>
        <enum value="-3" name="CL_INVALID_EVENT_WAIT_LIST"/>
    </enums>
    <enums start="-20" end="-29" name="ErrorCodes.20" vendor="Acme" comment="Reserved for Acme">
        <enum value="-20" name="CL_JAMMED_ACME"/>
        <enum value="-21" name="CL_ERROR_RESERVED0_ACME"/>
    </enums>
    <enums start="-30" end="-99" name="ErrorCodes.future" vendor="Khronos" comment="FOR FUTURE ALLOCATIONS"/>
    <enums name="cl_toy_flags" vendor="Khronos">
        <enum bitpos="40" name="CL_TOY_HUGE"/>
    </enums>
    <enums start="0x1000" end="0x100F" name="core" vendor="Khronos">
        <enum value="0x1000" name="CL_TOY_ID"/>
        <enum value="0x1000" name="CL_TOY_ID_KHR"/>
        <enum value="0x1001" name="CL_TOY_NAME"/>
        <enum value="0x1002" name="CL_TOY_AGE"/>
        <unused start="0x1003" end="0x1FFF"/>
    </enums>
    <enums start="0x2000" end="0x20FF" name="extensions" vendor="Khronos">
        <enum value="0x2000" name="CL_TOY_PARTS_KHR"/>
        <enum value="0x2001" name="CL_TOY_LOST_KHR"/>
        <enum value="0x2002" name="CL_TOY_BETA_KHR"/>
    </enums>
    <enums start="0x2100" end="0x2FFF" name="unallocated"/>

    <commands>
        <command>
            <proto><type>cl_toy</type> <name>clMakeToy</name></proto>
            <param><type>cl_int</type>* <name>errcode_ret</name></param>
        </command>
        <command>
            <proto><type>cl_int</type> <name>clWaitTwice</name></proto>
            <param>const <type>cl_event</type>* <name>event_wait_list</name></param>
        </command>
    </commands>

    <feature name="CL_VERSION_1_0" number="1.0">
        <require comment="Constants">
            <enum name="CL_CHAR_BIT"/>
            <enum name="CL_ONE_HALF"/>
        </require>
        <require comment="Error codes">
            <enum name="CL_SUCCESS"/>
            <enum name="CL_BAD_SIZE"/>
            <enum name="CL_BAD_KEY"/>
            <enum name="CL_INVALID_EVENT_WAIT_LIST"/>
        </require>
        <require comment="cl_toy_info">
            <enum name="CL_TOY_ID"/>
            <enum name="CL_TOY_NAME"/>
        </require>
        <require comment="Old cl_toy_info names, deprecated in OpenCL 2.1">
            <enum name="CL_TOY_AGE"/>
        </require>
        <require comment="cl_toy_flags - bitfield">
            <enum name="CL_TOY_HUGE"/>
        </require>
        <require comment="Functions for a cl_toy">
            <command name="clMakeToy"/>
        </require>
    </feature>
    <feature name="CL_VERSION_2_1" number="2.1">
        <require comment="Odds and ends">
            <enum name="CL_ID_SIZE"/>
            <type name="CL_ID_MASK"/>
            <type name="CL_ID_OF"/>
            <type name="CL_TAG"/>
        </require>
    </feature>

    <extensions>
        <extension name="cl_khr_toy" revision="1.2.3" supported="opencl">
            <require comment="cl_toy_properties">
                <enum name="CL_TOY_PARTS_KHR"/>
            </require>
            <require comment="An error for lost toys">
                <enum name="CL_TOY_LOST_KHR"/>
            </require>
            <require comment="Command type of a toy">
                <enum name="CL_TOY_ID_KHR"/>
            </require>
        </extension>
        <extension name="cl_khr_toy_beta" revision="0.9.0" supported="opencl" experimental="true">
            <require comment="cl_toy_info">
                <type name="cl_toy_beta_khr"/>
                <enum name="CL_TOY_BETA_KHR"/>
                <command name="clWaitTwice"/>
            </require>
        </extension>
    </extensions>
</registry>
