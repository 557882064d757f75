// @generated from the Khronos headers by `cargo xtask regen`. Do not edit.

use crate::spirv::OperandSpec;

impl super::Instruction {
    /// Its operands, as the grammar declares them.
    #[must_use]
    pub const fn operands(self) -> &'static [OperandSpec] {
        match self {
            Self::DebugInfoNone => const { &[] }
            Self::DebugCompilationUnit => {
                const {
                    &[
                        OperandSpec::literal("Version"),
                        OperandSpec::literal("DWARF Version"),
                        OperandSpec::id("Source"),
                        OperandSpec::named(
                            "Language",
                            crate::spirv::SourceLanguage::type_info(),
                        ),
                    ]
                }
            }
            Self::DebugTypeBasic => {
                const {
                    &[
                        OperandSpec::id("Name"),
                        OperandSpec::id("Size"),
                        OperandSpec::named(
                            "Encoding",
                            super::BaseTypeAttributeEncoding::type_info(),
                        ),
                    ]
                }
            }
            Self::DebugTypePointer => {
                const {
                    &[
                        OperandSpec::id("Base Type"),
                        OperandSpec::named(
                            "Storage Class",
                            crate::spirv::StorageClass::type_info(),
                        ),
                        OperandSpec::named("Flags", super::Flags::type_info()),
                    ]
                }
            }
            Self::DebugTypeQualifier => {
                const {
                    &[
                        OperandSpec::id("Base Type"),
                        OperandSpec::named(
                            "Type Qualifier",
                            super::TypeQualifier::type_info(),
                        ),
                    ]
                }
            }
            Self::DebugTypeArray => {
                const {
                    &[
                        OperandSpec::id("Base Type"),
                        OperandSpec::id("Component Counts").repeated(),
                    ]
                }
            }
            Self::DebugTypeVector => {
                const {
                    &[
                        OperandSpec::id("Base Type"),
                        OperandSpec::literal("Component Count"),
                    ]
                }
            }
            Self::DebugTypedef => {
                const {
                    &[
                        OperandSpec::id("Name"),
                        OperandSpec::id("Base Type"),
                        OperandSpec::id("Source"),
                        OperandSpec::literal("Line"),
                        OperandSpec::literal("Column"),
                        OperandSpec::id("Parent"),
                    ]
                }
            }
            Self::DebugTypeFunction => {
                const {
                    &[
                        OperandSpec::named("Flags", super::Flags::type_info()),
                        OperandSpec::id("Return Type"),
                        OperandSpec::id("Parameter Types").repeated(),
                    ]
                }
            }
            Self::DebugTypeEnum => {
                const {
                    &[
                        OperandSpec::id("Name"),
                        OperandSpec::id("Underlying Type"),
                        OperandSpec::id("Source"),
                        OperandSpec::literal("Line"),
                        OperandSpec::literal("Column"),
                        OperandSpec::id("Parent"),
                        OperandSpec::id("Size"),
                        OperandSpec::named("Flags", super::Flags::type_info()),
                        OperandSpec::id_pair("Value, Name, Value, Name, ...").repeated(),
                    ]
                }
            }
            Self::DebugTypeComposite => {
                const {
                    &[
                        OperandSpec::id("Name"),
                        OperandSpec::named("Tag", super::CompositeType::type_info()),
                        OperandSpec::id("Source"),
                        OperandSpec::literal("Line"),
                        OperandSpec::literal("Column"),
                        OperandSpec::id("Parent"),
                        OperandSpec::id("Linkage Name"),
                        OperandSpec::id("Size"),
                        OperandSpec::named("Flags", super::Flags::type_info()),
                        OperandSpec::id("Members").repeated(),
                    ]
                }
            }
            Self::DebugTypeMember => {
                const {
                    &[
                        OperandSpec::id("Name"),
                        OperandSpec::id("Type"),
                        OperandSpec::id("Source"),
                        OperandSpec::literal("Line"),
                        OperandSpec::literal("Column"),
                        OperandSpec::id("Parent"),
                        OperandSpec::id("Offset"),
                        OperandSpec::id("Size"),
                        OperandSpec::named("Flags", super::Flags::type_info()),
                        OperandSpec::id("Value").optional(),
                    ]
                }
            }
            Self::DebugTypeInheritance => {
                const {
                    &[
                        OperandSpec::id("Child"),
                        OperandSpec::id("Parent"),
                        OperandSpec::id("Offset"),
                        OperandSpec::id("Size"),
                        OperandSpec::named("Flags", super::Flags::type_info()),
                    ]
                }
            }
            Self::DebugTypePtrToMember => {
                const { &[OperandSpec::id("Member Type"), OperandSpec::id("Parent")] }
            }
            Self::DebugTypeTemplate => {
                const {
                    &[
                        OperandSpec::id("Target"),
                        OperandSpec::id("Parameters").repeated(),
                    ]
                }
            }
            Self::DebugTypeTemplateParameter => {
                const {
                    &[
                        OperandSpec::id("Name"),
                        OperandSpec::id("Actual Type"),
                        OperandSpec::id("Value"),
                        OperandSpec::id("Source"),
                        OperandSpec::literal("Line"),
                        OperandSpec::literal("Column"),
                    ]
                }
            }
            Self::DebugTypeTemplateTemplateParameter => {
                const {
                    &[
                        OperandSpec::id("Name"),
                        OperandSpec::id("Template Name"),
                        OperandSpec::id("Source"),
                        OperandSpec::literal("Line"),
                        OperandSpec::literal("Column"),
                    ]
                }
            }
            Self::DebugTypeTemplateParameterPack => {
                const {
                    &[
                        OperandSpec::id("Name"),
                        OperandSpec::id("Source"),
                        OperandSpec::literal("Line"),
                        OperandSpec::literal("Column"),
                        OperandSpec::id("Template Parameters").repeated(),
                    ]
                }
            }
            Self::DebugGlobalVariable => {
                const {
                    &[
                        OperandSpec::id("Name"),
                        OperandSpec::id("Type"),
                        OperandSpec::id("Source"),
                        OperandSpec::literal("Line"),
                        OperandSpec::literal("Column"),
                        OperandSpec::id("Parent"),
                        OperandSpec::id("Linkage Name"),
                        OperandSpec::id("Variable"),
                        OperandSpec::named("Flags", super::Flags::type_info()),
                        OperandSpec::id("Static Member Declaration").optional(),
                    ]
                }
            }
            Self::DebugFunctionDeclaration => {
                const {
                    &[
                        OperandSpec::id("Name"),
                        OperandSpec::id("Type"),
                        OperandSpec::id("Source"),
                        OperandSpec::literal("Line"),
                        OperandSpec::literal("Column"),
                        OperandSpec::id("Parent"),
                        OperandSpec::id("Linkage Name"),
                        OperandSpec::named("Flags", super::Flags::type_info()),
                    ]
                }
            }
            Self::DebugFunction => {
                const {
                    &[
                        OperandSpec::id("Name"),
                        OperandSpec::id("Type"),
                        OperandSpec::id("Source"),
                        OperandSpec::literal("Line"),
                        OperandSpec::literal("Column"),
                        OperandSpec::id("Parent"),
                        OperandSpec::id("Linkage Name"),
                        OperandSpec::named("Flags", super::Flags::type_info()),
                        OperandSpec::literal("Scope Line"),
                        OperandSpec::id("Function"),
                        OperandSpec::id("Declaration").optional(),
                    ]
                }
            }
            Self::DebugLexicalBlock => {
                const {
                    &[
                        OperandSpec::id("Source"),
                        OperandSpec::literal("Line"),
                        OperandSpec::literal("Column"),
                        OperandSpec::id("Parent"),
                        OperandSpec::id("Name").optional(),
                    ]
                }
            }
            Self::DebugLexicalBlockDiscriminator => {
                const {
                    &[
                        OperandSpec::id("Source"),
                        OperandSpec::literal("Discriminator"),
                        OperandSpec::id("Parent"),
                    ]
                }
            }
            Self::DebugScope => {
                const {
                    &[OperandSpec::id("Scope"), OperandSpec::id("Inlined At").optional()]
                }
            }
            Self::DebugNoScope => const { &[] }
            Self::DebugInlinedAt => {
                const {
                    &[
                        OperandSpec::literal("Line"),
                        OperandSpec::id("Scope"),
                        OperandSpec::id("Inlined").optional(),
                    ]
                }
            }
            Self::DebugLocalVariable => {
                const {
                    &[
                        OperandSpec::id("Name"),
                        OperandSpec::id("Type"),
                        OperandSpec::id("Source"),
                        OperandSpec::literal("Line"),
                        OperandSpec::literal("Column"),
                        OperandSpec::id("Parent"),
                        OperandSpec::named("Flags", super::Flags::type_info()),
                        OperandSpec::literal("Arg Number").optional(),
                    ]
                }
            }
            Self::DebugInlinedVariable => {
                const { &[OperandSpec::id("Variable"), OperandSpec::id("Inlined")] }
            }
            Self::DebugDeclare => {
                const {
                    &[
                        OperandSpec::id("Local Variable"),
                        OperandSpec::id("Variable"),
                        OperandSpec::id("Expression"),
                    ]
                }
            }
            Self::DebugValue => {
                const {
                    &[
                        OperandSpec::id("Local Variable"),
                        OperandSpec::id("Value"),
                        OperandSpec::id("Expression"),
                        OperandSpec::id("Indexes").repeated(),
                    ]
                }
            }
            Self::DebugOperation => {
                const {
                    &[
                        OperandSpec::named("OpCode", super::Operation::type_info())
                            .followed_by(const {
                                &[
                                    (3, &[OperandSpec::literal("Parameter")]),
                                    (
                                        4,
                                        &[
                                            OperandSpec::literal("Parameter"),
                                            OperandSpec::literal("Parameter"),
                                        ],
                                    ),
                                    (8, &[OperandSpec::literal("Parameter")]),
                                    (
                                        9,
                                        &[
                                            OperandSpec::literal("Parameter"),
                                            OperandSpec::literal("Parameter"),
                                        ],
                                    ),
                                ]
                            }),
                        OperandSpec::literal("Operands ...").repeated(),
                    ]
                }
            }
            Self::DebugExpression => {
                const { &[OperandSpec::id("Operands ...").repeated()] }
            }
            Self::DebugMacroDef => {
                const {
                    &[
                        OperandSpec::id("Source"),
                        OperandSpec::literal("Line"),
                        OperandSpec::id("Name"),
                        OperandSpec::id("Value").optional(),
                    ]
                }
            }
            Self::DebugMacroUndef => {
                const {
                    &[
                        OperandSpec::id("Source"),
                        OperandSpec::literal("Line"),
                        OperandSpec::id("Macro"),
                    ]
                }
            }
            Self::DebugImportedEntity => {
                const {
                    &[
                        OperandSpec::id("Name"),
                        OperandSpec::named("Tag", super::ImportedEntity::type_info()),
                        OperandSpec::id("Source"),
                        OperandSpec::id("Entity"),
                        OperandSpec::literal("Line"),
                        OperandSpec::literal("Column"),
                        OperandSpec::id("Parent"),
                    ]
                }
            }
            Self::DebugSource => {
                const { &[OperandSpec::id("File"), OperandSpec::id("Text").optional()] }
            }
            Self::DebugModuleIntel => {
                const {
                    &[
                        OperandSpec::id("Name"),
                        OperandSpec::id("Source"),
                        OperandSpec::id("Parent"),
                        OperandSpec::literal("Line"),
                        OperandSpec::id("ConfigurationMacros"),
                        OperandSpec::id("IncludePath"),
                        OperandSpec::id("APINotesFile"),
                        OperandSpec::literal("IsDeclaration"),
                    ]
                }
            }
        }
    }
}
