//! The stateless C exports that take no path. The first byte chooses an export, and NULs separate
//! its arguments.
#![allow(unsafe_code)]

use std::ffi::{CStr, CString, c_char, c_int};

use aphelion_graffiti::{Piece, Reveal, json};

use super::Target;

type Export = unsafe extern "C" fn(c_int, *const *const c_char) -> *const c_char;

macro_rules! exports {
    ($($name:ident)*) => {
        unsafe extern "C" {
            $(fn $name(argc: c_int, argv: *const *const c_char) -> *const c_char;)*
        }
        const EXPORTS: &[Export] = &[$($name),*];
    };
}

exports! {
    graffiti_validate_piece graffiti_export_piece graffiti_flatten graffiti_merge graffiti_split
    graffiti_check_art graffiti_color graffiti_drawn_colors graffiti_clean_text graffiti_mask_points
    graffiti_json_check
}

pub const C_ARGUMENTS: Target = Target {
    name: "c-arguments",
    check: |input| {
        let [choice, rest @ ..] = input else { return false };
        let export = EXPORTS[usize::from(*choice) % EXPORTS.len()];
        let texts = rest.split(|&byte| byte == 0).flat_map(CString::new).collect::<Vec<_>>();
        let pointers = texts.iter().map(|text| text.as_ptr()).collect::<Vec<_>>();
        // SAFETY: each pointer is to a C string that outlives the call, and so is every reply.
        let reply = unsafe { CStr::from_ptr(export(pointers.len() as c_int, pointers.as_ptr())) };
        let reply = json::parse_message(reply.to_str().unwrap()).unwrap();
        let code = reply.get("error").and_then(|error| error.get("code")?.as_str());
        assert_ne!(code, Some("internal"));
        assert_ne!(code.is_some(), reply.get("ok").is_some());
        code.is_none()
    },
    seeds: || {
        let piece = include_str!("../data/pinned-piece.json");
        let art = json::to_string(&Piece::parse(piece).unwrap().flatten(Reveal::WHOLE).to_art());
        let grid = format!("g1{}81", "f1".repeat(136));
        let wide = format!(r##"{{"w":64,"pal":"#10203080","grid":"{grid}","glow":"{grid}"}}"##);
        let arguments: [&str; 11] = [
            piece,
            piece,
            &[piece, "2", "9"].join("\0"),
            &format!("[{art},{art}]"),
            &wide,
            &art,
            "#AA000080",
            "#aa000080#ffffffff",
            &["<b>Ann's</b> &amp; \u{1f600}", "20"].join("\0"),
            &["21", "4", "2"].join("\0"),
            &json::sample(),
        ];
        (0..).zip(arguments).map(|(choice, text)| [&[choice], text.as_bytes()].concat()).collect()
    },
};
