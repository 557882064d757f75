//! `debuginfo locate`: the ways to give a place, and the forms of the answer.

use conformance::{Ran, Run, module, tool, write};
use serde_json::json;

use crate::{clnames, json};

const INLINED: &str = "tests/modules/inlined-200.spv";
const FRAMES: &str = "twice at ./inlined.cl:2:14    return x + x;
  inlined into k at ./inlined.cl:6:14    out[0] = twice(out[1]) * out[2];
";

fn locate(places: &[&str]) -> Ran {
    clnames(&["debuginfo", "locate", INLINED]).args(places).run()
}

#[test]
fn each_way_to_give_a_place_finds_the_same_frames() {
    for place in [
        &["%20"][..],
        &["20"],
        &["  %20 = OpFAdd %15 %18 %18"],
        &["--instruction", "95"],
        &["error: line 95: Expected %7 to be a float\n  %sum = OpFAdd %float %x %x"],
        &["--offset", "571"],
        &["--offset", "0x23F"],
    ] {
        assert_eq!(locate(place).exits(0).stdout, FRAMES, "{place:?}");
    }
    let piped = clnames(&["debuginfo", "locate", INLINED]).feed("\u{feff}%20\r\n\r\n".as_bytes());
    assert_eq!(piped.exits(0).stdout, FRAMES);
}

#[test]
fn a_message_of_spirv_val_leads_to_the_broken_line() {
    // The opcode of this `OpFMul` becomes that of `OpIMul`.
    let mut bytes = std::fs::read(module("scopes-slang.spv")).unwrap();
    let place = json(&["debuginfo", "locate", "--json", "tests/modules/scopes-slang.spv", "%346"]);
    bytes[place["places"][0]["offset"].as_u64().unwrap() as usize * 4] -= 1;
    let broken = tempfile::NamedTempFile::new().unwrap();
    write(broken.path(), bytes);

    let message = tool("spirv-val").arg(broken.path()).run().exits(1).says(&["IMul"]).stderr;
    let ran = clnames(&["debuginfo", "locate"]).arg(broken.path()).feed(message.as_bytes());
    assert!(ran.exits(0).stdout.lines().next().unwrap().ends_with(":15:5    float y = x * x;"));
}

#[test]
fn a_place_without_an_answer_is_named_and_the_others_are_still_answered() {
    for (place, named) in [
        (&["%999"][..], "%999: nothing"),
        (&["%9"], "%9: the module records no source line"),
        (&["--instruction", "0"], "instruction 0: "),
        (&["--instruction", "999"], "instruction 999: "),
        (&["--offset", "4"], "word 4: "),
        (&["--offset", "670"], "word 670: "),
    ] {
        let ran = locate(&[place, &["%20"]].concat()).exits(1).says(&[INLINED, named]);
        assert_eq!(ran.stdout, format!("%20: {FRAMES}"));
    }
    locate(&["%sum"]).exits(1).says(&["%sum", "--raw-id"]);
    locate(&[]).exits(1).says(&["no place"]);

    let several = json(&["debuginfo", "locate", "--json", INLINED, "%999", "%8"]);
    let [unknown, parameter] = [0, 1].map(|index| &several["places"][index]);
    assert!(unknown["error"].is_string() && unknown["frames"] == json!([]), "{unknown}");
    assert!(parameter["error"].is_null() && parameter["declares"] == "out", "{parameter}");
}
