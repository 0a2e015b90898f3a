//! BYOND's `call_ext` convention: C strings in, one C string out.
#![allow(unsafe_code)]

mod panics;
#[cfg(windows)]
mod residence;

use std::borrow::Cow;
use std::cell::Cell;
use std::ffi::{CStr, c_char, c_int};
use std::mem::ManuallyDrop;
use std::panic::{self, AssertUnwindSafe};

use serde::Serialize;

use crate::calls::MAX_ARGUMENT_BYTES;
use crate::error::check_size;
use crate::{Code, Error, Result, json};

/// Defines a C export for each `fn name(arguments) { … }`, whose body gives a serialisable result.
macro_rules! exports {
    ($($(#[$attribute:meta])* fn $name:ident($arguments:pat_param) $body:block)*) => {$(
        $(#[$attribute])*
        ///
        /// # Safety
        /// `argv` is null or holds `argc` pointers, each null or to a NUL-terminated string.
        #[allow(unsafe_code)]
        #[unsafe(no_mangle)]
        pub unsafe extern "C" fn $name(
            argc: std::ffi::c_int,
            argv: *const *const std::ffi::c_char,
        ) -> *const std::ffi::c_char {
            // SAFETY: the caller makes the same promise about `argv`.
            unsafe { $crate::byond::abi::answer(argc, argv, |$arguments| $body) }
        }
    )*};
}
pub(super) use exports;

thread_local! {
    /// BYOND copies a reply and never frees it, so each reply lives here until the next. The last
    /// reply is leaked: a destructor would stop Linux from unloading the native library, and on
    /// Windows it could run after the native library has gone.
    static REPLY: Cell<ManuallyDrop<String>> = const { Cell::new(ManuallyDrop::new(String::new())) };
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Answer<T> {
    Ok(T),
    Error(Error),
}

/// Runs one call and returns its reply, whatever happens in it.
///
/// # Safety
/// `argv` is null or holds `argc` pointers, each null or to a NUL-terminated string.
pub unsafe fn answer<T: Serialize>(
    argc: c_int,
    argv: *const *const c_char,
    call: impl FnOnce(Arguments) -> Result<T>,
) -> *const c_char {
    let pointers = match usize::try_from(argc) {
        // SAFETY: the caller promises `argc` pointers behind a non-null `argv`.
        Ok(count) if !argv.is_null() => unsafe { std::slice::from_raw_parts(argv, count) },
        _ => &[],
    };
    panics::install_hook();
    let reply_to = |result: Result<T>| {
        json::to_string(&result.map_err(panics::with_place).map_or_else(Answer::Error, Answer::Ok))
    };
    // No half-changed state survives a panic: the only state is the server, which is then dropped.
    let attempt = panic::catch_unwind(AssertUnwindSafe(|| reply_to(call(Arguments(pointers)))));
    let mut reply = attempt.unwrap_or_else(|_| reply_to(Err(Error::panicked())));
    reply.push('\0');
    let pointer = reply.as_ptr().cast();
    drop(ManuallyDrop::into_inner(REPLY.replace(ManuallyDrop::new(reply))));
    #[cfg(windows)]
    residence::update(super::server::is_running());
    pointer
}

/// A call's arguments. Each pointer is null or to a NUL-terminated string that outlives the call.
#[derive(Clone, Copy)]
pub struct Arguments<'a>(&'a [*const c_char]);

impl<'a> Arguments<'a> {
    pub fn count(self) -> usize {
        self.0.len()
    }

    /// The text at `position`, which may be empty. `name` is for messages.
    pub fn text_or_empty(self, position: usize, name: &str) -> Result<Cow<'a, str>> {
        let Some(&pointer) = self.0.get(position).filter(|pointer| !pointer.is_null()) else {
            let cause = format_args!("the {name} argument is missing");
            return Err(Error::new(Code::BadArgument, cause));
        };
        // SAFETY: the type's invariant, which `answer`'s caller promised.
        let bytes = unsafe { CStr::from_ptr(pointer) }.to_bytes();
        check_size("the argument", bytes.len(), MAX_ARGUMENT_BYTES)?;
        if let Ok(text) = str::from_utf8(bytes) {
            return Ok(text.into());
        }
        String::from_utf8(without_text_macros(bytes)).map(Cow::from).map_err(|_| {
            Error::new(Code::BadText, format_args!("the {name} argument is not UTF-8 text"))
        })
    }

    /// The text at `position`. Empty is refused, as that is how BYOND passes anything but text.
    pub fn text(self, position: usize, name: &str) -> Result<Cow<'a, str>> {
        let text = self.text_or_empty(position, name)?;
        if text.is_empty() {
            let cause = format_args!(
                "the {name} argument is empty; BYOND passes a number, null or list as empty text"
            );
            return Err(Error::new(Code::BadArgument, cause));
        }
        Ok(text)
    }

    /// The whole number, from 0 to 65,535, that the text at `position` spells.
    pub fn number(self, position: usize, name: &str) -> Result<usize> {
        self.text(position, name)?.parse::<u16>().map(usize::from).map_err(|_| {
            let cause = format_args!("the {name} argument must be a whole number from 0 to 65535");
            Error::new(Code::BadArgument, cause)
        })
    }
}

/// A text macro such as `\improper` is the byte 0xFF and a code byte. BYOND's encoders drop both.
fn without_text_macros(bytes: &[u8]) -> Vec<u8> {
    let mut kept = Vec::with_capacity(bytes.len());
    let mut bytes = bytes.iter();
    while let Some(&byte) = bytes.next() {
        if byte == 0xff {
            bytes.next();
        } else {
            kept.push(byte);
        }
    }
    kept
}
