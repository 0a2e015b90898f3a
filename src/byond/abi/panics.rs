//! The native library's panic hook, which notes where a panic was so that the game can be told.

use std::io::{self, Write};
use std::panic;
use std::sync::{Mutex, Once, PoisonError};

use crate::{Code, Error};

/// The file and line of the last panic on any thread, until a reply has given them.
static PLACE: Mutex<Option<String>> = Mutex::new(None);

/// Replaces Rust's hook, which prints a backtrace if `RUST_BACKTRACE` is set. Reading the symbols
/// for that stalls the game, and can crash the DLL. Other Rust libraries keep their own hooks.
pub fn install_hook() {
    static INSTALLED: Once = Once::new();
    INSTALLED.call_once(|| {
        panic::set_hook(Box::new(|panic| {
            // `eprintln!` panics if it cannot write, and a panic in the hook would abort the game.
            let _ = writeln!(io::stderr(), "aphelion-graffiti {panic}");
            *PLACE.lock().unwrap_or_else(PoisonError::into_inner) =
                panic.location().map(ToString::to_string);
        }));
    });
}

/// Adds a panic's file and line to the error that it caused, as a Windows server may have no
/// standard error. The panic's own message is left out, as it could quote a player's text.
pub fn with_place(mut cause: Error) -> Error {
    if cause.code == Code::Internal
        && let Some(place) = PLACE.lock().unwrap_or_else(PoisonError::into_inner).take()
    {
        cause.message.extend([". It panicked at ", &place]);
    }
    cause
}
