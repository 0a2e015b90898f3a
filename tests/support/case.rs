//! `#[case]` marks a test that runs natively and, under wasm-bindgen-test, in Chromium.

#[cfg(not(target_arch = "wasm32"))]
pub use std::prelude::v1::test as case;
#[cfg(target_arch = "wasm32")]
pub use wasm_bindgen_test::wasm_bindgen_test as case;

#[cfg(target_arch = "wasm32")]
wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);
