// @generated from the Khronos headers by `cargo xtask regen`. Do not edit.

enumeration! {
    /// The values of `cl_gl_object_type`.
    #[info("cl_gl_object_type", u32, Enum)]
    #[doc(alias = "cl_gl_object_type")]
    pub enum GlObjectType {
        /// `CL_GL_OBJECT_BUFFER`, from cl_khr_gl_sharing.
        #[names("CL_GL_OBJECT_BUFFER")]
        #[doc(alias = "CL_GL_OBJECT_BUFFER")]
        Buffer = 0x2000,
        /// `CL_GL_OBJECT_TEXTURE2D`, from cl_khr_gl_sharing.
        #[names("CL_GL_OBJECT_TEXTURE2D")]
        #[doc(alias = "CL_GL_OBJECT_TEXTURE2D")]
        Texture2d = 0x2001,
        /// `CL_GL_OBJECT_TEXTURE3D`, from cl_khr_gl_sharing.
        #[names("CL_GL_OBJECT_TEXTURE3D")]
        #[doc(alias = "CL_GL_OBJECT_TEXTURE3D")]
        Texture3d = 0x2002,
        /// `CL_GL_OBJECT_RENDERBUFFER`, from cl_khr_gl_sharing.
        #[names("CL_GL_OBJECT_RENDERBUFFER")]
        #[doc(alias = "CL_GL_OBJECT_RENDERBUFFER")]
        Renderbuffer = 0x2003,
        /// `CL_GL_OBJECT_TEXTURE2D_ARRAY`, from cl_khr_gl_sharing.
        #[names("CL_GL_OBJECT_TEXTURE2D_ARRAY")]
        #[doc(alias = "CL_GL_OBJECT_TEXTURE2D_ARRAY")]
        Texture2dArray = 0x200E,
        /// `CL_GL_OBJECT_TEXTURE1D`, from cl_khr_gl_sharing.
        #[names("CL_GL_OBJECT_TEXTURE1D")]
        #[doc(alias = "CL_GL_OBJECT_TEXTURE1D")]
        Texture1d = 0x200F,
        /// `CL_GL_OBJECT_TEXTURE1D_ARRAY`, from cl_khr_gl_sharing.
        #[names("CL_GL_OBJECT_TEXTURE1D_ARRAY")]
        #[doc(alias = "CL_GL_OBJECT_TEXTURE1D_ARRAY")]
        Texture1dArray = 0x2010,
        /// `CL_GL_OBJECT_TEXTURE_BUFFER`, from cl_khr_gl_sharing.
        #[names("CL_GL_OBJECT_TEXTURE_BUFFER")]
        #[doc(alias = "CL_GL_OBJECT_TEXTURE_BUFFER")]
        TextureBuffer = 0x2011,
    }
}
