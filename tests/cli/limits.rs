//! Files past their limits, in a process with little memory.
#![cfg(target_os = "linux")]

use std::fs::File;
use std::process::Command;

use crate::MAP;
use crate::server::*;
use crate::support::{dot, map_json, stored};

/// What `graffiti check` says, given 64 MiB of address space and 5 seconds of processor time.
fn check(folder: &Folder, name: &str) -> (Option<i32>, String) {
    let script = r#"ulimit -v 65536 && ulimit -t 5 && exec "$0" check "$1""#;
    let mut shell = Command::new("sh");
    let output = shell
        .args(["-c", script, env!("CARGO_BIN_EXE_graffiti")])
        .arg(folder.path(name))
        .output()
        .unwrap();
    (output.status.code(), String::from_utf8(output.stderr).unwrap())
}

#[test]
fn a_file_past_its_size_is_refused_unread() {
    let folder = Folder::with(&[(MAP_FILE, MAP), (ADA, "")]);
    assert_eq!(check(&folder, MAP_FILE), (Some(0), String::new()));
    for (name, limit) in [(MAP_FILE, 16 << 20), (ADA, 2 << 20)] {
        for size in [limit + 1, 5 << 30] {
            File::create(folder.path(name)).unwrap().set_len(size).unwrap();
            let (status, errors) = check(&folder, name);
            assert!(
                status == Some(1) && errors.contains(&format!("over {limit} bytes")),
                "{errors}"
            );
        }
    }
}

#[test]
fn a_file_that_nests_too_deeply_or_is_all_tiny_values_is_refused() {
    let nested = |depth| format!("{}{}", "[".repeat(depth), "]".repeat(depth));
    for (placements, cause) in [
        (nested(7), "more than 7 levels of nesting"),
        (nested(30_000), "more than 7 levels of nesting"),
        (nested(4_000_000), "placement 1: it is over 65536 bytes"),
        (format!("[{}0]", "0,".repeat(8_000_000)), "too many values"),
        (format!(r#"[],"seen":{}"#, nested(4_000_000)), "nests too deeply"),
        (format!("[{}0]", "[0],".repeat(4_000_000)), "too many values"),
    ] {
        let folder =
            Folder::with(&[(MAP_FILE, &format!(r#"{{"version":2,"placements":{placements}}}"#))]);
        let (status, errors) = check(&folder, MAP_FILE);
        assert!(status == Some(1) && errors.contains(cause), "{errors}");
    }
}

#[test]
fn a_flood_of_bad_entries_is_counted_not_listed() {
    let folder = Folder::with(&[(
        MAP_FILE,
        &format!(r#"{{"version":2,"placements":[{}0]}}"#, "0,".repeat(49_999)),
    )]);
    let (status, errors) = check(&folder, MAP_FILE);
    assert_eq!((status, errors.lines().count()), (Some(1), 101));
    assert!(errors.ends_with("and 49900 more\n"));
}

#[test]
fn many_short_placements_that_share_one_pid_are_read_and_cut_to_the_caps() {
    let half = stored("a", 1, dot(1)).with("pid", "").with("half", 1).with("anchor/area", "");
    let mut file = map_json(std::slice::from_ref(&half));
    let owned_by = |number| half.0.to_string().replace(r#""a""#, &format!(r#""a{number}""#));
    file["placements"] = "?".into();
    let placements = format!("[{}]", Vec::from_iter((0..30_000).map(owned_by)).join(","));
    let folder = Folder::with(&[(MAP_FILE, &file.to_string().replace(r#""?""#, &placements))]);
    let (status, errors) = check(&folder, MAP_FILE);
    assert!(status == Some(1) && errors.contains("evicts 26000 of its placements"), "{errors}");
}
