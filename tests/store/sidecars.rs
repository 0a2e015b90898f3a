//! Sidecars on disk: recovery, failing writes, and a worker with no data folder.

use aphelion_graffiti::drawing::{Drawing, Package, Target, Zone};
use aphelion_graffiti::server::library::LibraryRequest;
use aphelion_graffiti::server::protocol::SlotNumber;
use aphelion_graffiti::server::sidecar::{
    PackageChange, SidecarOperation, SidecarOutcome, SidecarReply, SidecarRequest,
};
use aphelion_graffiti::server::{GraffitiRequest, Reply, Request};
use aphelion_graffiti::store::{RealDisk, Worker, sidecar};
use aphelion_graffiti::{Code, Result, json};

use crate::durability::at_every_step;
use crate::samples::*;
use crate::server::*;
use crate::support::ckey;

const FILE: &str = "custom_sprites.json";
const BACKUP: &str = "custom_sprites.json.bak";
const ASIDE: &str = "custom_sprites.json.aside-1";

fn two() -> SlotNumber {
    SlotNumber::new(2).unwrap()
}

fn tattoo(zones: &[Zone]) -> SidecarOperation {
    let change = |&zone| {
        let target = Target::Markings(zone);
        let drawing = Drawing::load(&json::parse(&expand(DOT)).unwrap(), target);
        let package = Package::new(target, drawing, None, None).unwrap();
        PackageChange { package, saved_hair: None, saved_markings: None, rotate: false }
    };
    SidecarOperation::Commit(two(), zones.iter().map(change).collect())
}

fn run(folder: &Folder, job: SidecarOperation) -> Result<SidecarOutcome> {
    sidecar::perform(&RealDisk, folder.root(), job)
}

fn drawings(folder: &Folder) -> usize {
    run(folder, SidecarOperation::Load(two())).unwrap().slot.drawings.len()
}

#[test]
fn a_load_or_a_save_of_nothing_new_writes_nothing() {
    let folder = Folder::with(&[("custom_sprites.json.new", &expand(SIDECAR))]);
    assert_eq!(drawings(&folder), 0);
    assert_eq!(folder.names().len(), 1);
    run(&folder, SidecarOperation::RemoveSlot(two())).unwrap();
    assert!(folder.names().is_empty());
    run(&folder, tattoo(&[Zone::Head])).unwrap();
    let disk = FaultyDisk::default();
    assert!(
        sidecar::perform(&disk, folder.root(), tattoo(&[Zone::Head])).unwrap().changed.is_empty()
    );
    assert!(disk.steps.lock().unwrap().is_empty());
}

#[test]
fn junk_never_replaces_a_good_backup_and_is_never_saved_over() {
    let good = expand(SIDECAR);
    let huge = format!("{}{good}", " ".repeat(16 << 20));
    for junk in ["[1,2]", "7", "", &good[..99], &huge] {
        let folder = Folder::with(&[(FILE, junk), (BACKUP, &good)]);
        assert_eq!(run(&folder, tattoo(&[])).unwrap().slot.drawings.len(), 3);
        assert!([FILE, BACKUP, ASIDE].map(|name| folder.read(name)) == [&good, &good, junk]);

        let folder = Folder::with(&[(FILE, junk)]);
        assert!(
            run(&folder, SidecarOperation::Load(two())).is_err()
                && run(&folder, tattoo(&[Zone::Head])).is_err()
        );
        assert!(folder.names() == [FILE] && folder.read(FILE) == junk);
    }
}

#[test]
fn a_save_past_the_limit_writes_nothing() {
    let full = format!(r#"{{"notes":"{}"}}"#, "x".repeat((16 << 20) - 12));
    let folder = Folder::with(&[(FILE, &full)]);
    assert_eq!(run(&folder, tattoo(&[Zone::Head])).unwrap_err().code, Code::TooLarge);
    assert!(folder.names() == [FILE] && folder.read(FILE) == full);
}

#[test]
fn several_regions_are_saved_together_or_not_at_all_and_a_newer_drawing_is_kept() {
    let newer = expand(SIDECAR).replace(r#""l_hand":{"version":1"#, r#""l_hand":{"version":9"#);
    let scenario = |step, fault| {
        let (folder, disk) = (Folder::with(&[(FILE, &newer)]), FaultyDisk::default());
        disk.fail_at(step, fault);
        let saved = sidecar::perform(
            &disk,
            folder.root(),
            tattoo(&[Zone::Head, Zone::Chest, Zone::LeftHand]),
        );
        match drawings(&folder) {
            2 => assert!(saved.is_err() && folder.read(FILE) == newer),
            count => assert!(count == 5 && folder.read(ASIDE) == newer),
        }
        disk.mend()
    };
    assert_eq!(at_every_step(scenario), 9);
}

#[test]
fn a_removed_slot_is_gone_from_every_file_or_the_removal_fails() {
    let (slot, rest) = (expand(SIDECAR), r#"{"character3":{"later":1}}"#);
    let both = format!("{},{}", &slot[..slot.len() - 1], &rest[1..]);
    let scenario = |step, fault| {
        let folder = Folder::with(&[
            (FILE, &both),
            (BACKUP, &both),
            (ASIDE, &slot),
            ("custom_sprites.json.aside-2", &both),
        ]);
        let disk = FaultyDisk::default();
        disk.fail_at(step, fault);
        if sidecar::perform(&disk, folder.root(), SidecarOperation::RemoveSlot(two())).is_err() {
            run(&folder, SidecarOperation::RemoveSlot(two())).unwrap();
        }
        assert_eq!(Vec::from_iter(folder.files().into_values()), [rest.as_bytes(); 3]);
        disk.mend()
    };
    assert_eq!(at_every_step(scenario), 11);

    let others = ["custom_sprites.json.txt", "preferences.json", "preferences.json.bak"];
    let folder = Folder::with(&[(FILE, "junk"), (BACKUP, &slot), (ASIDE, &slot)]);
    others.iter().for_each(|name| folder.write(name, "{}"));
    run(&folder, SidecarOperation::DeleteAll).unwrap();
    assert_eq!(folder.names(), others);
}

#[test]
fn removing_a_slot_reaches_the_siblings_of_a_missing_file_and_names_one_that_it_cannot_read() {
    let (slot, torn) = (expand(SIDECAR), "custom_sprites.json.aside-2");
    let staged = "custom_sprites.json.aside-3.new";
    let folder = Folder::with(&[(ASIDE, &slot), (torn, &slot[..200]), (staged, &slot)]);
    let warnings = run(&folder, SidecarOperation::RemoveSlot(two())).unwrap().warnings;
    assert!(
        warnings.len() == 1 && warnings[0].contains("aside-2: it may still hold"),
        "{warnings:?}"
    );
    assert!(folder.names() == [torn] && folder.read(torn) == slot[..200]);
}

#[test]
fn a_worker_with_no_data_folder_does_jobs_in_order_and_counts_what_it_owes() {
    let (saves, worker) = (Folder::with(&[]), Worker::start(None).unwrap());
    for (ticket, zone) in [(1, Zone::Head), (2, Zone::Chest)] {
        worker
            .submit(Request::Sidecar(SidecarRequest {
                ticket,
                folder: saves.path("a/ada"),
                operation: tattoo(&[zone]),
            }))
            .unwrap();
    }
    let graffiti = GraffitiRequest::Library(LibraryRequest::Load { ckey: ckey("ada"), ticket: 3 });
    assert_eq!(worker.submit(Request::Graffiti(graffiti)).unwrap_err().code, Code::NotRunning);
    for count in [1, 2] {
        assert_eq!(worker.owed(), 3 - count);
        let Ok(Reply::Sidecar(SidecarReply { ticket, result })) = worker.wait() else { panic!() };
        assert_eq!((ticket as usize, result.unwrap().slot.drawings.len()), (count, count));
    }
    assert!(worker.owed() == 0 && worker.wait().is_err());
    assert_eq!(saves.names(), [FILE, BACKUP].map(|name| format!("a/ada/{name}")));
}
