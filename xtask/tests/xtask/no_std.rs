//! The library in a program that has no `std`.

use conformance::Run;

use crate::dependent::{Dependent, FEATURES};

#[test]
fn no_feature_links_std() {
    // A panic handler of its own would be a second one if anything linked `std`.
    let library = r#"#![no_std]
        pub fn name() -> &'static str { clnames::cl::DeviceInfo::Name.name() }
        #[panic_handler]
        fn panic(_: &core::panic::PanicInfo) -> ! { loop {} }"#;
    let dependent = Dependent::on_checkout("bare", FEATURES, "");
    dependent.package.write("src/lib.rs", library);
    dependent.cargo(&["check", "--lib"]).ok();

    dependent.package.append("src/lib.rs", "extern crate std;\n");
    dependent.cargo(&["check", "--lib"]).run().exits(101).says(&["duplicate lang item"]);
}
