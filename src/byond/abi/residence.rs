//! Keeping the DLL loaded when unloading it would crash the game.
//!
//! Windows unloads a DLL as soon as its last handle is closed, which a world reboot may do. So the
//! DLL holds a handle to itself in two cases:
//!
//! - While a server runs, as the store's thread would be left running code that has gone.
//! - When the process is short of thread-local slots. Built with MinGW, Rust's standard library
//!   takes several at each load and never frees them, and it aborts when there are none left.

use std::ptr;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicPtr, Ordering::Relaxed};

use windows_sys::Win32::Foundation::FreeLibrary;
use windows_sys::Win32::System::LibraryLoader::{
    GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS, GetModuleHandleExW,
};
use windows_sys::Win32::System::Threading::{TlsAlloc, TlsFree};

/// A process has 1,088 slots. This leaves three quarters to the game and its other libraries.
const MOST_SLOTS_TAKEN: u32 = 272;

/// The DLL's handle to itself, or null. Only the game's thread uses it.
static HANDLE: AtomicPtr<std::ffi::c_void> = AtomicPtr::new(ptr::null_mut());

static IS_SHORT_OF_SLOTS: LazyLock<bool> = LazyLock::new(|| {
    // SAFETY: neither call takes a pointer, and the slot that is freed is the one just taken.
    let lowest_free = unsafe {
        let slot = TlsAlloc();
        TlsFree(slot);
        slot
    };
    lowest_free > MOST_SLOTS_TAKEN
});

/// Takes or gives up the handle. Call this only as the last thing that an export does.
pub fn update(is_server_running: bool) {
    let must_stay = is_server_running || *IS_SHORT_OF_SLOTS;
    let mut handle = HANDLE.load(Relaxed);
    if must_stay && handle.is_null() {
        let inside = ptr::from_ref(&HANDLE).cast();
        // SAFETY: with this flag, `inside` is only compared with the addresses of loaded DLLs.
        unsafe { GetModuleHandleExW(GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS, inside, &mut handle) };
        HANDLE.store(handle, Relaxed);
    } else if !must_stay && !handle.is_null() {
        HANDLE.store(ptr::null_mut(), Relaxed);
        // SAFETY: the export's caller has a handle of its own, so this code stays loaded.
        unsafe { FreeLibrary(handle) };
    }
}
