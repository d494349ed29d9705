//! Run with `rustc --edition 2021 --test maze.rs && ./maze`. CPATH may say where Larder's headers are.
use super::*;
use std::io::Write;
use std::process::{Command, Stdio};

fn c_accepts(conditions: &[String]) -> bool {
    let mut compiler =
        Command::new("cc").args(["-fsyntax-only", "-x", "c", "-"]).stdin(Stdio::piped()).spawn().unwrap();
    let mut source = compiler.stdin.take().unwrap();
    writeln!(source, "#include <larder/plugin.h>").unwrap();
    for condition in conditions {
        writeln!(source, "_Static_assert({condition}, \"{condition}\");").unwrap();
    }
    drop(source);
    compiler.wait().unwrap().success()
}

#[test]
fn declarations_match_the_headers() {
    assert!(c_accepts(&abi::conditions()));
    assert!(!c_accepts(&["offsetof(larder_str, size) == 1".into()]));
}

#[test]
fn a_panic_becomes_a_problem() {
    #[repr(C)]
    struct Keeper(larder_reporter, Vec<u8>);
    unsafe extern "C" fn keep(keeper: *mut larder_reporter, problem: *const larder_problem) {
        let message = &(*problem).message;
        (*keeper.cast::<Keeper>()).1 = std::slice::from_raw_parts(message.data, message.size as usize).into();
    }

    let mut keeper =
        Keeper(larder_reporter { struct_size: struct_size::<larder_reporter>(), report: keep }, vec![]);
    let status = unsafe { guard(std::ptr::addr_of_mut!(keeper).cast(), || panic!("lost")) };
    assert_eq!(status, LARDER_FAILED);
    assert_eq!(keeper.1, b"the plugin panicked: lost");
}
