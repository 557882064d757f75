// @generated from the Khronos headers by `cargo xtask regen`. Do not edit.

enumeration! {
    /// The values of `cl_command_buffer_structure_type_khr`.
    #[info("cl_command_buffer_structure_type_khr", u32, Enum)]
    #[doc(alias = "cl_command_buffer_structure_type_khr")]
    #[deprecated(note = "removed by Khronos in v2024.10.24")]
    pub enum CommandBufferStructureTypeKhr {
        /// `CL_STRUCTURE_TYPE_MUTABLE_BASE_CONFIG_KHR` = `0`, from cl_khr_command_buffer_mutable_dispatch.
        #[names("CL_STRUCTURE_TYPE_MUTABLE_BASE_CONFIG_KHR")]
        #[doc(alias = "CL_STRUCTURE_TYPE_MUTABLE_BASE_CONFIG_KHR")]
        #[deprecated(note = "removed by Khronos in v2024.10.24")]
        MutableBaseConfigKhr = 0,
    }
}
