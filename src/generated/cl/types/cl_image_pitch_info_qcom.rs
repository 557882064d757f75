// @generated from the Khronos headers by `cargo xtask regen`. Do not edit.

enumeration! {
    /// The values of `cl_image_pitch_info_qcom`.
    #[info("cl_image_pitch_info_qcom", u32, Enum)]
    #[doc(alias = "cl_image_pitch_info_qcom")]
    pub enum ImagePitchInfoQcom {
        /// `CL_IMAGE_ROW_PITCH`, from OpenCL 1.0.
        #[names("CL_IMAGE_ROW_PITCH")]
        #[doc(alias = "CL_IMAGE_ROW_PITCH")]
        RowPitch = 0x1112,
        /// `CL_IMAGE_SLICE_PITCH`, from OpenCL 1.0.
        #[names("CL_IMAGE_SLICE_PITCH")]
        #[doc(alias = "CL_IMAGE_SLICE_PITCH")]
        SlicePitch = 0x1113,
        /// `CL_IMAGE_ROW_ALIGNMENT_QCOM`, from cl_qcom_ext_host_ptr.
        #[names("CL_IMAGE_ROW_ALIGNMENT_QCOM")]
        #[doc(alias = "CL_IMAGE_ROW_ALIGNMENT_QCOM")]
        RowAlignmentQcom = 0x40A2,
        /// `CL_IMAGE_SLICE_ALIGNMENT_QCOM`, from cl_qcom_ext_host_ptr.
        #[names("CL_IMAGE_SLICE_ALIGNMENT_QCOM")]
        #[doc(alias = "CL_IMAGE_SLICE_ALIGNMENT_QCOM")]
        SliceAlignmentQcom = 0x40A3,
    }
}
