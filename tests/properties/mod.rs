//! Properties that must hold for any input. The seeded tests and the fuzz targets both check them.

use clnames::{
    debuginfo::Set,
    spirv::{self, Context, Decoded, Module, Place},
    terminal,
};

/// An instruction's text encodes back to its words, and no word is dropped on the way.
pub fn round_trips(instruction: Decoded) {
    let (words, text): (Vec<_>, _) = (instruction.words().collect(), instruction.to_string());
    assert_eq!(spirv::encode(instruction.set(), &text).as_ref(), Ok(&words), "{text}");
    assert!(instruction.operands().map(|operand| operand.word()).eq(words[1..].iter().copied()));
    assert!(
        !text.contains('!') || instruction.strict().is_err(),
        "{text} is raw, and no deviation says why"
    );
}

/// Bytes are a module whose instructions all round-trip, or an error that points into them.
pub fn module_is_read_or_refused(bytes: &[u8]) {
    let module = match Module::parse(bytes) {
        Ok(module) => module,
        Err(error) => return assert!(error.offset() <= bytes.len() / 4, "{error}"),
    };
    let context = Context::new(&module).unwrap();
    let resolver = context.resolver();
    every_instruction_is_found(&context);
    for line in module.debug_instructions() {
        let instruction = line.instruction();
        round_trips(instruction);
        let encoded = spirv::encode(instruction.set(), &line.to_string()).unwrap();
        assert!(instruction.words().eq(encoded), "{line}");
        assert!(line.deviations().all(|deviation| deviation.offset() <= bytes.len() / 4));

        let for_people = format!("{} {}", resolver.display(line), context.display(line));
        assert!(!for_people.contains(terminal::is_unsafe), "{for_people:?}");
        for undefined in resolver.undefined_ids(line) {
            assert!(for_people.contains("<undefined>"), "{undefined}: {for_people}");
        }
    }
}

/// Jumping to an instruction gives the same frames as reading up to it.
fn every_instruction_is_found(context: &Context) {
    for site in context.sites() {
        let frames = site.frames();
        for place in [Place::Instruction(site.number()), Place::Offset(site.offset())] {
            let found = context.locate(place).unwrap();
            assert_eq!((found.offset(), &found.frames()), (site.offset(), &frames));
        }
    }
}

/// Text is an instruction that round-trips, or an error that is safe to print.
pub fn text_is_encoded_or_refused(text: &str) {
    for &set in Set::ALL {
        match spirv::encode(set, text) {
            Ok(words) => round_trips(spirv::decode(set, &words).unwrap()),
            Err(error) => assert!(!error.to_string().contains(char::is_control), "{error:?}"),
        }
    }
}
