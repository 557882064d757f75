//! The enums and flags of the debug instruction sets.

#![cfg(feature = "debuginfo")]

use clnames::debuginfo::{Set, legacy, opencl100, shader};

#[test]
fn the_finished_sets_have_their_sizes_and_versions() {
    assert_eq!((opencl100::VERSION, opencl100::REVISION), (200, 2));
    assert_eq!((legacy::VERSION, legacy::REVISION), (100, 1));
    for (set, instructions, enumerants) in [(Set::Opencl100, 37, 46), (Set::Legacy, 34, 39)] {
        let names: usize = set.types().iter().map(|ty| ty.members().len()).sum();
        assert_eq!(
            (set.instructions().members().len(), names - instructions),
            (instructions, enumerants)
        );
    }
}

#[test]
fn one_name_has_a_value_in_each_set() {
    assert_eq!(opencl100::BaseTypeAttributeEncoding::Float.raw(), 3);
    assert_eq!(legacy::BaseTypeAttributeEncoding::Float.raw(), 4);
    assert_eq!(shader::Instruction::DebugLine.raw(), 103);
    assert_eq!(opencl100::Instruction::from_raw(103), None);
    assert_eq!("DebugModuleINTEL".parse(), Ok(opencl100::Instruction::DebugModuleIntel));
}

#[test]
fn flags_print_as_single_bits_and_parse_back() {
    for (bits, text) in [
        (0, "None"),
        (3, "FlagIsProtected|FlagIsPrivate"),
        (0x2012, "FlagIsPrivate|FlagFwdDecl|FlagIsOptimized"),
        (0x8000_0004, "FlagIsLocal|0x80000000"),
    ] {
        let flags = opencl100::Flags::from_bits_retain(bits);
        assert_eq!((flags.to_string().as_str(), text.parse()), (text, Ok(flags)));
    }
    assert_eq!("FlagIsPublic".parse(), Ok(opencl100::Flags::IS_PUBLIC));
    assert_eq!(shader::BuildIdentifierFlags::empty().to_string(), "None");
    assert!("0x100000000".parse::<opencl100::Flags>().is_err());
}

#[test]
fn a_name_is_found_as_any_release_of_its_c_header_spells_it() {
    let find = |name| shader::Instruction::type_info().find(name).map(|member| member.name());
    for name in [
        "DebugLine",
        "NonSemanticShaderDebugInfoDebugLine",
        "nonsemanticshaderdebuginfo100debugline",
    ] {
        assert_eq!(find(name), Some("DebugLine"), "{name}");
    }
    assert_eq!(find("OpenCLDebugInfo100DebugLine"), None);
}

#[test]
fn sets_are_found_by_their_import_names() {
    for (name, set) in [
        ("OpenCL.DebugInfo.100", Some(Set::Opencl100)),
        ("SPIRV.debug", Some(Set::Opencl100)),
        ("DebugInfo", Some(Set::Legacy)),
        ("NonSemantic.Shader.DebugInfo.102", Some(Set::Shader)),
        ("NonSemantic.Shader.DebugInfo.", None),
        ("OpenCL.std", None),
    ] {
        assert_eq!(Set::from_import_name(name), set, "{name}");
        assert_eq!(name.parse().ok(), set, "{name}");
    }
    let versioned = format!("NonSemantic.Shader.DebugInfo.{}", shader::VERSION);
    let names: Vec<_> = Set::ALL.iter().map(|set| set.import_name()).collect();
    assert_eq!(names, ["OpenCL.DebugInfo.100", "DebugInfo", &versioned]);
    assert_eq!("Shader".parse(), Ok(Set::Shader));
    assert!("vulkan".parse::<Set>().unwrap_err().to_string().contains("`opencl100`"));
}

#[test]
fn a_producer_can_import_each_version() {
    for version in 100..=shader::VERSION {
        let expected = format!("NonSemantic.Shader.DebugInfo.{version}");
        assert_eq!(Set::Shader.import_name_of(version), Some(expected.as_str()));
    }
    assert_eq!(Set::Opencl100.import_name_of(100), Some("OpenCL.DebugInfo.100"));
    for (set, version) in [(Set::Shader, 99), (Set::Shader, 200), (Set::Legacy, 101)] {
        assert_eq!(set.import_name_of(version), None);
    }
}
