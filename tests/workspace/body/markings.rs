use aphelion_graffiti::drawing::Marking;
use aphelion_graffiti::workspace::draft::Part;
use aphelion_graffiti::workspace::sync::CanvasEncoder;

use super::*;
use crate::case::case;

/// The first pixel of the chest.
const CHEST: usize = 8 * 32;

fn clear(draft: &mut Draft, zone: Zone) -> Result<usize, Code> {
    edit(draft, "clear", json!({"dir": "2", "zone": zone}))
}

/// Forty colours on each region.
fn motley() -> Draft {
    let head = region(Zone::Head, (0..40).map(|at| (at, shade(at))));
    markings([head, region(Zone::Chest, (0..40).map(|at| (CHEST + at, shade(40 + at))))])
}

#[case]
fn a_fill_stays_in_its_region_and_a_locked_one_takes_nothing() {
    let mut draft = bare();
    let fill = with(dot(R, [0, 0]), json!({"type": "bucket", "point": [5, 9]}));
    assert_eq!(paint(&mut draft, fill), Ok(256));
    assert_eq!(paint(&mut draft, dot(R, [0, 16])), Err(Code::NotAllowed));
    draft.lock_regions(&[Zone::Chest]);
    draft.selected = Some(Zone::Chest);
    for refused in [
        dot(G, [0, 8]),
        with(dot(G, [0, 8]), json!({"type": "eraser"})),
        paste([0, 7, 0, 8], json!([CLEAR]), "00"),
        json!({"type": "move", "layer": 1, "dir": "2", "rect": [0, 8, 0, 8], "offset": [0, -1]}),
    ] {
        assert_eq!(paint(&mut draft, refused), Err(Code::NotAllowed));
    }
    assert_eq!(clear(&mut draft, Zone::Chest), Err(Code::NotAllowed));
    assert!(draft.set_emissive(Part::Region(Zone::Chest), Dir::South, true).is_err());
    travel(&mut draft, "undo");
    assert_eq!(packages(&draft), draft.saved());
}

#[case]
fn hidden_paint_survives_edits_and_only_clear_takes_it() {
    let saved = [region(Zone::Head, []), region(Zone::Chest, [(0, rgb(B))])];
    let mut draft = markings(saved.clone());
    paint(&mut draft, dot(R, [0, 0])).unwrap();
    assert_eq!(packages(&draft), [region(Zone::Head, [(0, rgb(R))]), saved[1].clone()]);

    assert_eq!(clear(&mut draft, Zone::Chest), Err(Code::NotAllowed));
    assert_eq!(edit(&mut draft, "clear", json!({"dir": "2"})), Err(Code::BadEdit));
    draft.selected = Some(Zone::Chest);
    assert_eq!([clear(&mut draft, Zone::Chest), clear(&mut draft, Zone::Chest)], [Ok(1), Ok(0)]);
    assert_eq!((packages(&draft)[1].drawing(), picture(front(&draft))), (None, "R".into()));
    draft.mark_saved(packages(&draft));
    travel(&mut draft, "undo");
    assert_eq!(packages(&draft)[1], saved[1]);

    paint(&mut draft, dot(G, [0, 8])).unwrap();
    clear(&mut draft, Zone::Chest).unwrap();
    assert_eq!((packages(&draft)[1].drawing(), steps(&draft).pop()), (None, Some(StepName::Clear)));
}

#[case]
fn undoing_an_import_leaves_later_flags_on_other_regions_alone() {
    let mut draft =
        markings([region(Zone::Head, [(1, rgb(G))]), region(Zone::Chest, [(0, rgb(B))])]);
    let stripe = Marking { name: "Stripe".into(), color: rgb(R), emissive: false };
    draft.set_markings(Zone::Chest, vec![stripe.clone()]).unwrap();
    assert!(draft.set_markings(Zone::Chest, vec![stripe.clone(); 2]).is_err());
    let glowing =
        drawing(Shape::Normal, [(CHEST, rgb(R))]).map(|one| one.with_emissive(Views([true; 4])));
    let import = Package::new(Target::Markings(Zone::Chest), glowing, None, None).unwrap();
    draft.replace(std::slice::from_ref(&import), false, StepName::Import).unwrap();
    assert!(import.matches(&packages(&draft)[1]) && draft.base_markings(Zone::Chest) == [stripe]);
    assert_eq!([0, 1].map(|at| draft.rotates(at)), [false, true]);

    draft.set_emissive(Part::Region(Zone::Head), Dir::South, true).unwrap();
    (0..2).for_each(|_| travel(&mut draft, "undo"));
    assert_eq!(packages(&draft)[1], draft.saved()[1]);
    assert!(packages(&draft)[0].drawing().unwrap().emissive()[Dir::South]);
}

#[case]
fn a_body_of_over_63_colours_keeps_them_all_and_takes_no_more() {
    let mut draft = motley();
    assert_eq!((draft.available().len(), packages(&draft)), (80, draft.saved().to_vec()));
    assert_eq!(paint(&mut draft, dot(R, [0, 5])), Err(Code::BadColor));
    let stripe = Marking { name: "Stripe".into(), color: rgb(R), emissive: false };
    assert_eq!(draft.set_markings(Zone::Head, vec![stripe]), Ok(true));
    for at in 0..24 {
        paint(&mut draft, dot(&shade(40 + at).to_string(), [at, 5])).unwrap();
    }
    let codes = draft.packages().into_iter().map(|package| package.err().map(|cause| cause.code));
    assert_eq!(codes.collect::<Vec<_>>(), [Some(Code::TooManyColors), None]);
}

#[case]
fn the_65th_entry_takes_a_second_digit_until_it_dies() {
    let head = region(Zone::Head, (1..64).map(|at| (at, shade(at))));
    let (mut draft, mut canvas) =
        (markings([head, region(Zone::Chest, [])]), CanvasEncoder::default());
    let mut refresh = |draft: &Draft| {
        canvas.refresh(&[(0, front(draft))], draft.workspace().counts());
        (
            canvas.palette().len(),
            canvas.codes(0)[CHEST * canvas.digits()..][..canvas.digits()].to_owned(),
        )
    };
    assert_eq!(refresh(&draft), (64, "0".into()));
    draft.replace(&[region(Zone::Chest, [(CHEST, rgb(R))])], false, StepName::Import).unwrap();
    assert_eq!(refresh(&draft), (65, "10".into()));
    travel(&mut draft, "undo");
    assert_eq!(refresh(&draft), (64, "0".into()));
}

#[case]
fn a_preview_is_checked_as_a_drop_is_and_changes_nothing() {
    let draft = bare();
    let preview = |color| {
        let sent = json!({"layer": 1, "dir": "2", "area": [0, 15, 0, 16], "palette": [color], "digits": 1, "codes": "00"});
        parsed(&sent, |sent| draft.preview(sent)).map(|after| packages(&after).remove(1))
    };
    assert_eq!(preview(R), Ok(region(Zone::Chest, [(15 * 32, rgb(R))])));
    assert_eq!(preview("#123456").unwrap_err().code, Code::BadColor);
    assert_eq!(packages(&draft), draft.saved());
}
