//! A plugin in Rust, with no crates. A .maze file is rows of equal length, of `#` for a wall and `.` for floor.
//!
//!     rustc --edition 2021 -O --crate-type cdylib maze.rs -o maze.so
mod abi;
#[cfg(test)]
mod tests;

use abi::*;
use std::ffi::c_void;
use std::mem::{align_of, size_of};
use std::panic::{catch_unwind, AssertUnwindSafe};
use std::ptr::{null, null_mut};

/// The kind acme.maze.
#[repr(C)]
struct Maze {
    width: u32,
    height: u32,
    walls: larder_bytes, // bools, row by row
}

enum Failure {
    Problem { code: &'static str, line: usize, column: usize, message: String },
    ReportedByTheHost,
}

/// Gives the width, and the walls.
fn parse(file: &str) -> Result<(usize, Vec<u8>), Failure> {
    let refuse = |line, column, message| Failure::Problem { code: "parse", line, column, message };
    let mut width = None;
    let mut walls = Vec::new();
    for (row, line) in file.lines().map(str::trim_end).zip(1..).filter(|(row, _)| !row.is_empty()) {
        for (at, cell) in row.char_indices() {
            walls.push(match cell {
                '#' => 1,
                '.' => 0,
                _ => return Err(refuse(line, at + 1, format!("expected '#' or '.', found {cell:?}"))),
            });
        }
        let first = *width.get_or_insert(row.len());
        if row.len() != first {
            return Err(refuse(
                line,
                0,
                format!("this row has {} cells, but the first has {first}", row.len()),
            ));
        }
    }
    Ok((width.ok_or_else(|| refuse(0, 0, "the maze has no rows".into()))?, walls))
}

/// Runs a callback's work. A panic must not unwind into the host, so it becomes a problem too.
unsafe fn guard(reporter: *mut larder_reporter, work: impl FnOnce() -> Result<(), Failure>) -> u32 {
    let outcome = catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|panic| {
        let cause =
            panic.downcast_ref::<String>().map(String::as_str).or_else(|| panic.downcast_ref().copied());
        let message = format!("the plugin panicked: {}", cause.unwrap_or("no reason was given"));
        Err(Failure::Problem { code: "plugin", line: 0, column: 0, message })
    });
    if let Err(Failure::Problem { code, line, column, message }) = &outcome {
        let problem = larder_problem {
            struct_size: struct_size::<larder_problem>(),
            severity: LARDER_SEVERITY_ERROR,
            code: text(code),
            file: text(""),
            line: *line as u32,
            column: *column as u32,
            message: text(message),
        };
        ((*reporter).report)(reporter, &problem);
    }
    outcome.map_or(LARDER_FAILED, |()| LARDER_OK)
}

unsafe extern "C" fn decode(_: *mut c_void, cx: *mut larder_decode_cx, asset: *mut c_void) -> u32 {
    guard((*cx).reporter, || {
        // The host has proved that a text format's file is UTF-8.
        let bytes = std::slice::from_raw_parts((*cx).bytes.data, (*cx).bytes.count as usize);
        let (width, walls) = parse(std::str::from_utf8_unchecked(bytes))?;

        // The asset may point only into the host's memory, never into a Vec.
        let count = walls.len() as u64;
        let data = ((*cx).allocate)(cx, count, 1, 1, 0).cast::<u8>();
        if data.is_null() {
            return Err(Failure::ReportedByTheHost);
        }
        data.copy_from_nonoverlapping(walls.as_ptr(), walls.len());
        let height = (walls.len() / width) as u32;
        asset.cast::<Maze>().write(Maze { width: width as u32, height, walls: larder_bytes { data, count } });
        Ok(())
    })
}

unsafe extern "C" fn validate(_: *mut c_void, cx: *mut larder_validate_cx, asset: *const c_void) -> u32 {
    let maze = &*asset.cast::<Maze>();
    guard((*cx).reporter, || {
        if maze.walls.count == u64::from(maze.width) * u64::from(maze.height) {
            return Ok(());
        }
        let message = "the cells do not match the size".into();
        Err(Failure::Problem { code: "invalid-asset", line: 0, column: 0, message })
    })
}

fn type_of<T>(tag: u32, name: &'static str) -> larder_type {
    larder_type {
        struct_size: struct_size::<larder_type>(),
        tag,
        name: text(name),
        size: size_of::<T>() as u64,
        alignment: align_of::<T>() as u64,
        count: 0,
        element: null(),
        fields: null(),
        enumerators: null(),
    }
}

unsafe extern "C" fn start(registrar: *mut larder_registrar, _: *mut *mut c_void) -> u32 {
    // The host copies all of this, so it may lie on the stack. Nothing here can panic.
    let number = type_of::<u32>(LARDER_TYPE_U32, "u32");
    let flag = type_of::<u8>(LARDER_TYPE_BOOL, "bool");
    let flags = larder_type { element: &flag, ..type_of::<larder_bytes>(LARDER_TYPE_SPAN, "") };
    let fields =
        [("width", 0, &number), ("height", 4, &number), ("walls", 8, &flags)].map(|(name, offset, type_)| {
            larder_field { struct_size: struct_size::<larder_field>(), name: text(name), offset, type_ }
        });
    let layout = larder_type {
        count: fields.len() as u64,
        fields: fields.as_ptr(),
        ..type_of::<Maze>(LARDER_TYPE_STRUCT, "acme.maze")
    };

    let kind = larder_kind {
        struct_size: struct_size::<larder_kind>(),
        flags: 0,
        layout: &layout,
        self_: null_mut(),
        validate,
    };
    let extension = text("maze");
    let format = larder_format {
        struct_size: struct_size::<larder_format>(),
        flags: LARDER_FORMAT_TEXT,
        id: text("acme.maze"),
        kind: &layout,
        extensions: larder_strs { data: &extension, count: 1 },
        revision: 1,
        priority: 0,
        max_file_size: 0,
        self_: null_mut(),
        sniff: None,
        decode,
        encode: None,
        check: None,
    };
    // If either is refused the whole plugin is, so there is nothing to undo.
    ((*registrar).add_kind)(registrar, LARDER_VERB_REGISTER, &kind);
    ((*registrar).add_format)(registrar, LARDER_VERB_REGISTER, &format, null_mut())
}

#[no_mangle]
pub extern "C" fn larder_plugin_entry() -> *const larder_plugin {
    static PLUGIN: larder_plugin = larder_plugin {
        struct_size: struct_size::<larder_plugin>(),
        abi_version: LARDER_ABI_VERSION,
        id: text("acme.maze"),
        version: text("1.0"),
        needs: larder_strs { data: null(), count: 0 },
        user: null_mut(),
        start,
        shutdown: None,
    };
    &PLUGIN
}
