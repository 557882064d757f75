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
                        OperandSpec::id("Version"),
                        OperandSpec::id("DWARF Version"),
                        OperandSpec::id("Source"),
                        OperandSpec::id("Language")
                            .standing_for(crate::spirv::SourceLanguage::type_info()),
                    ]
                }
            }
            Self::DebugTypeBasic => {
                const {
                    &[
                        OperandSpec::id("Name"),
                        OperandSpec::id("Size"),
                        OperandSpec::id("Encoding")
                            .standing_for(super::BaseTypeAttributeEncoding::type_info()),
                        OperandSpec::id("Flags").standing_for(super::Flags::type_info()),
                        OperandSpec::id("FPEncoding")
                            .standing_for(crate::spirv::FPEncoding::type_info())
                            .optional(),
                    ]
                }
            }
            Self::DebugTypePointer => {
                const {
                    &[
                        OperandSpec::id("Base Type"),
                        OperandSpec::id("Storage Class")
                            .standing_for(crate::spirv::StorageClass::type_info()),
                        OperandSpec::id("Flags").standing_for(super::Flags::type_info()),
                    ]
                }
            }
            Self::DebugTypeQualifier => {
                const {
                    &[
                        OperandSpec::id("Base Type"),
                        OperandSpec::id("Type Qualifier")
                            .standing_for(super::TypeQualifier::type_info()),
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
                    &[OperandSpec::id("Base Type"), OperandSpec::id("Component Count")]
                }
            }
            Self::DebugTypedef => {
                const {
                    &[
                        OperandSpec::id("Name"),
                        OperandSpec::id("Base Type"),
                        OperandSpec::id("Source"),
                        OperandSpec::id("Line"),
                        OperandSpec::id("Column"),
                        OperandSpec::id("Parent"),
                    ]
                }
            }
            Self::DebugTypeFunction => {
                const {
                    &[
                        OperandSpec::id("Flags").standing_for(super::Flags::type_info()),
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
                        OperandSpec::id("Line"),
                        OperandSpec::id("Column"),
                        OperandSpec::id("Parent"),
                        OperandSpec::id("Size"),
                        OperandSpec::id("Flags").standing_for(super::Flags::type_info()),
                        OperandSpec::id_pair("Value, Name, Value, Name, ...").repeated(),
                    ]
                }
            }
            Self::DebugTypeComposite => {
                const {
                    &[
                        OperandSpec::id("Name"),
                        OperandSpec::id("Tag")
                            .standing_for(super::CompositeType::type_info()),
                        OperandSpec::id("Source"),
                        OperandSpec::id("Line"),
                        OperandSpec::id("Column"),
                        OperandSpec::id("Parent"),
                        OperandSpec::id("Linkage Name"),
                        OperandSpec::id("Size"),
                        OperandSpec::id("Flags").standing_for(super::Flags::type_info()),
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
                        OperandSpec::id("Line"),
                        OperandSpec::id("Column"),
                        OperandSpec::id("Offset"),
                        OperandSpec::id("Size"),
                        OperandSpec::id("Flags").standing_for(super::Flags::type_info()),
                        OperandSpec::id("Value").optional(),
                    ]
                }
            }
            Self::DebugTypeInheritance => {
                const {
                    &[
                        OperandSpec::id("Parent"),
                        OperandSpec::id("Offset"),
                        OperandSpec::id("Size"),
                        OperandSpec::id("Flags").standing_for(super::Flags::type_info()),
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
                        OperandSpec::id("Line"),
                        OperandSpec::id("Column"),
                    ]
                }
            }
            Self::DebugTypeTemplateTemplateParameter => {
                const {
                    &[
                        OperandSpec::id("Name"),
                        OperandSpec::id("Template Name"),
                        OperandSpec::id("Source"),
                        OperandSpec::id("Line"),
                        OperandSpec::id("Column"),
                    ]
                }
            }
            Self::DebugTypeTemplateParameterPack => {
                const {
                    &[
                        OperandSpec::id("Name"),
                        OperandSpec::id("Source"),
                        OperandSpec::id("Line"),
                        OperandSpec::id("Column"),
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
                        OperandSpec::id("Line"),
                        OperandSpec::id("Column"),
                        OperandSpec::id("Parent"),
                        OperandSpec::id("Linkage Name"),
                        OperandSpec::id("Variable"),
                        OperandSpec::id("Flags").standing_for(super::Flags::type_info()),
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
                        OperandSpec::id("Line"),
                        OperandSpec::id("Column"),
                        OperandSpec::id("Parent"),
                        OperandSpec::id("Linkage Name"),
                        OperandSpec::id("Flags").standing_for(super::Flags::type_info()),
                    ]
                }
            }
            Self::DebugFunction => {
                const {
                    &[
                        OperandSpec::id("Name"),
                        OperandSpec::id("Type"),
                        OperandSpec::id("Source"),
                        OperandSpec::id("Line"),
                        OperandSpec::id("Column"),
                        OperandSpec::id("Parent"),
                        OperandSpec::id("Linkage Name"),
                        OperandSpec::id("Flags").standing_for(super::Flags::type_info()),
                        OperandSpec::id("Scope Line"),
                        OperandSpec::id("Declaration").optional(),
                    ]
                }
            }
            Self::DebugLexicalBlock => {
                const {
                    &[
                        OperandSpec::id("Source"),
                        OperandSpec::id("Line"),
                        OperandSpec::id("Column"),
                        OperandSpec::id("Parent"),
                        OperandSpec::id("Name").optional(),
                    ]
                }
            }
            Self::DebugLexicalBlockDiscriminator => {
                const {
                    &[
                        OperandSpec::id("Source"),
                        OperandSpec::id("Discriminator"),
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
                        OperandSpec::id("Line"),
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
                        OperandSpec::id("Line"),
                        OperandSpec::id("Column"),
                        OperandSpec::id("Parent"),
                        OperandSpec::id("Flags").standing_for(super::Flags::type_info()),
                        OperandSpec::id("Arg Number").optional(),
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
                        OperandSpec::id("Indexes").repeated(),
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
                        OperandSpec::id("OpCode")
                            .standing_for(super::Operation::type_info()),
                        OperandSpec::id("Operands ...").repeated(),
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
                        OperandSpec::id("Line"),
                        OperandSpec::id("Name"),
                        OperandSpec::id("Value").optional(),
                    ]
                }
            }
            Self::DebugMacroUndef => {
                const {
                    &[
                        OperandSpec::id("Source"),
                        OperandSpec::id("Line"),
                        OperandSpec::id("Macro"),
                    ]
                }
            }
            Self::DebugImportedEntity => {
                const {
                    &[
                        OperandSpec::id("Name"),
                        OperandSpec::id("Tag")
                            .standing_for(super::ImportedEntity::type_info()),
                        OperandSpec::id("Source"),
                        OperandSpec::id("Entity"),
                        OperandSpec::id("Line"),
                        OperandSpec::id("Column"),
                        OperandSpec::id("Parent"),
                    ]
                }
            }
            Self::DebugSource => {
                const { &[OperandSpec::id("File"), OperandSpec::id("Text").optional()] }
            }
            Self::DebugFunctionDefinition => {
                const { &[OperandSpec::id("Function"), OperandSpec::id("Definition")] }
            }
            Self::DebugSourceContinued => const { &[OperandSpec::id("Text")] }
            Self::DebugLine => {
                const {
                    &[
                        OperandSpec::id("Source"),
                        OperandSpec::id("Line Start"),
                        OperandSpec::id("Line End"),
                        OperandSpec::id("Column Start"),
                        OperandSpec::id("Column End"),
                    ]
                }
            }
            Self::DebugNoLine => const { &[] }
            Self::DebugBuildIdentifier => {
                const {
                    &[
                        OperandSpec::id("Identifier"),
                        OperandSpec::id("Flags")
                            .standing_for(super::BuildIdentifierFlags::type_info()),
                    ]
                }
            }
            Self::DebugStoragePath => const { &[OperandSpec::id("Path")] }
            Self::DebugEntryPoint => {
                const {
                    &[
                        OperandSpec::id("Entry Point"),
                        OperandSpec::id("Compilation Unit"),
                        OperandSpec::id("Compiler Signature"),
                        OperandSpec::id("Command-line Arguments"),
                    ]
                }
            }
            Self::DebugTypeMatrix => {
                const {
                    &[
                        OperandSpec::id("Vector Type"),
                        OperandSpec::id("Vector Count"),
                        OperandSpec::id("Column Major"),
                    ]
                }
            }
            Self::DebugTypeVectorIdExt => {
                const {
                    &[
                        OperandSpec::id("Component Type"),
                        OperandSpec::id("Component Count"),
                    ]
                }
            }
            Self::DebugTypeCooperativeMatrixKhr => {
                const {
                    &[
                        OperandSpec::id("Component Type"),
                        OperandSpec::id("Scope")
                            .standing_for(crate::spirv::Scope::type_info()),
                        OperandSpec::id("Rows"),
                        OperandSpec::id("Columns"),
                        OperandSpec::id("Use")
                            .standing_for(
                                crate::spirv::CooperativeMatrixUse::type_info(),
                            ),
                    ]
                }
            }
        }
    }
}
