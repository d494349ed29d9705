//! As much of Larder's C headers as this plugin uses. `rustc --test maze.rs` checks it against them.
#![allow(non_camel_case_types)]

use std::ffi::c_void;

macro_rules! declare {
    ($(const $constant:ident: $of:ty = $value:expr;)* $(struct $name:ident { $($field:ident: $type:ty,)* })*) => {
        $(pub const $constant: $of = $value;)*
        $(#[repr(C)] pub struct $name { $(pub $field: $type,)* })*

        /// Conditions, in C, that hold if all of this matches the headers.
        #[cfg(test)]
        pub fn conditions() -> Vec<String> {
            fn size_behind<T>(_: *const T) -> usize {
                std::mem::size_of::<T>()
            }
            let mut all = vec![$(format!("{} == {}", stringify!($constant), $constant),)*];
            $(
                let value = std::mem::MaybeUninit::<$name>::uninit();
                let name = stringify!($name);
                // A struct that begins with its size may be longer in the headers.
                let relation = if [$(stringify!($field),)*][0] == "struct_size" { ">=" } else { "==" };
                all.push(format!("sizeof({name}) {relation} {}", size_behind(value.as_ptr())));
                $(
                    let field = stringify!($field).trim_end_matches('_');
                    let place = unsafe { std::ptr::addr_of!((*value.as_ptr()).$field) };
                    let offset = place as usize - value.as_ptr() as usize;
                    all.push(format!("offsetof({name}, {field}) == {offset}"));
                    all.push(format!("sizeof((({name}*)0)->{field}) == {}", size_behind(place)));
                )*
            )*
            all
        }
    };
}

/// A callback that this plugin neither calls nor supplies.
pub type Unused = Option<unsafe extern "C" fn()>;

declare! {
    const LARDER_ABI_VERSION: u32 = 1 << 16; // 1.0
    const LARDER_OK: u32 = 0;
    const LARDER_FAILED: u32 = 1;
    const LARDER_SEVERITY_ERROR: u32 = 0;
    const LARDER_VERB_REGISTER: u32 = 0;
    const LARDER_FORMAT_TEXT: u32 = 1;
    const LARDER_TYPE_BOOL: u32 = 1;
    const LARDER_TYPE_U32: u32 = 4;
    const LARDER_TYPE_STRUCT: u32 = 14;
    const LARDER_TYPE_SPAN: u32 = 16;

    struct larder_str {
        data: *const u8,
        size: u64,
    }
    struct larder_bytes {
        data: *const u8,
        count: u64,
    }
    struct larder_strs {
        data: *const larder_str,
        count: u64,
    }
    struct larder_problem {
        struct_size: u32,
        severity: u32,
        code: larder_str,
        file: larder_str,
        line: u32,
        column: u32,
        message: larder_str,
    }
    struct larder_reporter {
        struct_size: u32,
        report: unsafe extern "C" fn(*mut larder_reporter, *const larder_problem),
    }
    struct larder_field {
        struct_size: u32,
        name: larder_str,
        offset: u64,
        type_: *const larder_type,
    }
    struct larder_type {
        struct_size: u32,
        tag: u32,
        name: larder_str,
        size: u64,
        alignment: u64,
        count: u64,
        element: *const larder_type,
        fields: *const larder_field,
        enumerators: *const c_void,
    }
    struct larder_decode_cx {
        struct_size: u32,
        path: larder_str,
        size: u64,
        bytes: larder_bytes,
        limits: *const c_void,
        reporter: *mut larder_reporter,
        allocate: unsafe extern "C" fn(*mut larder_decode_cx, u64, u64, u64, u32) -> *mut c_void,
    }
    struct larder_validate_cx {
        struct_size: u32,
        limits: *const c_void,
        reporter: *mut larder_reporter,
    }
    struct larder_kind {
        struct_size: u32,
        flags: u32,
        layout: *const larder_type,
        self_: *mut c_void,
        validate: unsafe extern "C" fn(*mut c_void, *mut larder_validate_cx, *const c_void) -> u32,
    }
    struct larder_format {
        struct_size: u32,
        flags: u32,
        id: larder_str,
        kind: *const larder_type,
        extensions: larder_strs,
        revision: u32,
        priority: i32,
        max_file_size: u64,
        self_: *mut c_void,
        sniff: Unused,
        decode: unsafe extern "C" fn(*mut c_void, *mut larder_decode_cx, *mut c_void) -> u32,
        encode: Unused,
        check: Unused,
    }
    struct larder_registrar {
        struct_size: u32,
        host: *const c_void,
        reporter: *mut larder_reporter,
        add_kind: unsafe extern "C" fn(*mut larder_registrar, u32, *const larder_kind) -> u32,
        add_format: unsafe extern "C" fn(*mut larder_registrar, u32, *const larder_format, *mut larder_strs) -> u32,
    }
    struct larder_plugin {
        struct_size: u32,
        abi_version: u32,
        id: larder_str,
        version: larder_str,
        needs: larder_strs,
        user: *mut c_void,
        start: unsafe extern "C" fn(*mut larder_registrar, *mut *mut c_void) -> u32,
        shutdown: Unused,
    }
}

// The descriptor is a static that points only to other constants.
unsafe impl Sync for larder_plugin {}

pub const fn text(text: &str) -> larder_str {
    larder_str { data: text.as_ptr(), size: text.len() as u64 }
}

pub const fn struct_size<T>() -> u32 {
    std::mem::size_of::<T>() as u32
}
