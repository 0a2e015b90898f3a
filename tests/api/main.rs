//! The crate's public API. These run natively and, under wasm-bindgen-test, in Chromium.

mod arts;
mod codecs;
mod json;
mod pieces;
mod support;
mod text;
mod vectors;
mod workspace;

#[cfg(target_arch = "wasm32")]
wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);
