//! The two wasm modules. `tgui-bridge/wasm/` holds the other side of each.

#[cfg(feature = "wasm-core")]
mod core;
#[cfg(feature = "wasm-editor")]
mod editor;
#[cfg(feature = "wasm-editor")]
mod picture;
#[cfg(feature = "wasm-editor")]
mod workspace;
