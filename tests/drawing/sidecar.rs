//! A sidecar's text: what is read of it, and what a commit changes.

use aphelion_graffiti::Code;
use aphelion_graffiti::drawing::*;
use aphelion_graffiti::server::FileFormat;
use aphelion_graffiti::server::protocol::SlotNumber;
use aphelion_graffiti::server::sidecar::{PackageChange, Sidecar};

use crate::support::*;

const HAND: Target = Target::Markings(Zone::LeftHand);

fn two() -> SlotNumber {
    SlotNumber::new(2).unwrap()
}

fn parse(text: &str) -> Sidecar {
    Sidecar::parse(&expand(text)).unwrap()
}

fn change(target: Target, drawing: Option<Drawing>, rotate: bool) -> PackageChange {
    let package = Package::new(target, drawing, None, None).unwrap();
    PackageChange {
        package,
        saved_hair: target.zone().is_none().then(look),
        saved_markings: None,
        rotate,
    }
}

#[test]
fn the_games_own_file_reads_whole_and_is_written_back_byte_for_byte() {
    let mut file = parse(SIDECAR);
    let slot = file.slot(two());
    assert!(slot.drawings.keys().eq(&[Target::Hair, Target::FacialHair, HAND]));
    assert_eq!(slot.previous_styles.get(&HAND).unwrap().markings(), Some(&[][..]));
    file.upgrade();
    assert_eq!((file.to_text(), file.findings().problems.len()), (expand(SIDECAR), 0));
}

#[test]
fn only_an_object_or_an_empty_list_is_a_sidecar() {
    for empty in ["[]", "{}", "\u{feff} [\r\n] "] {
        assert_eq!(parse(empty).to_text(), "[]");
    }
    for (text, expected) in [
        ("[1,2]", Code::NotObject),
        ("7", Code::NotObject),
        ("", Code::BadJson),
        ("{} x", Code::BadJson),
    ] {
        assert_eq!(code(Sidecar::parse(text)), Some(expected));
    }
    let mut file = parse(
        r#"{"character100":[],"character0":[],"character01":[],"character101":[],"character9":[]}"#,
    );
    assert_eq!(file.slots(), [9, 100].map(|number| SlotNumber::new(number).unwrap()));
    assert_eq!((file.read_all().len(), file.findings().problems.len()), (2, 3));
}

#[test]
fn known_zones_are_read_and_written_in_order_and_others_are_kept_after_them() {
    let taur = with(&with(DOT, ":1,", ":3,"), "<D>", "<W>");
    let slot = |limbs: String| format!(r#"{{"character2":{{"limb_markings":{{{limbs}}}}}}}"#);
    let mut file = parse(&slot(format!(r#""taur":{taur},"tail":{DOT},"head":{DOT}"#)));
    assert!(file.slot(two()).drawings.keys().eq(&[HEAD, Target::Markings(Zone::Taur)]));
    file.upgrade();
    assert_eq!(
        file.to_text(),
        expand(&slot(format!(r#""head":{DOT},"taur":{taur},"tail":{DOT}"#)))
    );
}

#[test]
fn a_commit_skips_what_is_the_same_and_rotates_only_when_asked() {
    let mut file = Sidecar::default();
    let dot = load(DOT, HEAD);
    let changes = [
        change(HEAD, dot.clone(), false),
        change(Target::Hair, dot.clone(), true),
        change(HAND, None, true),
    ];
    assert_eq!(file.commit(two(), &changes), Ok(vec![HEAD, Target::Hair]));
    let previous = r#"{"hair":{"target":"hair","zone":null,"drawing":null,"hair":<LOOK>}}"#;
    let text = expand(&format!(
        r#"{{"character2":{{"hair":{DOT},"limb_markings":{{"head":{DOT}}},"previous_styles":{previous}}}}}"#
    ));
    assert_eq!(file.to_text(), text);

    let mut file = parse(&text);
    assert_eq!((file.commit(two(), &changes), file.is_changed()), (Ok(Vec::new()), false));
    let afro = Package::new(
        Target::Hair,
        dot.clone(),
        Some(HairLook { style: "Afro".into(), ..look() }),
        None,
    )
    .unwrap();
    let restyle = PackageChange { package: afro, ..change(Target::Hair, None, true) };
    assert_eq!(file.commit(two(), &[restyle]), Ok(vec![Target::Hair]));
    assert_eq!(
        file.slot(two()).previous_styles.get(&Target::Hair).cloned(),
        Package::new(Target::Hair, dot, Some(look()), None).ok()
    );

    let mut file = parse(&format!(r#"{{"character2":{{"limb_markings":{{"head":{DOT}}}}}}}"#));
    file.commit(two(), &[change(HEAD, None, false)]).unwrap();
    assert_eq!(file.to_text(), "[]");
}

#[test]
fn one_bad_change_refuses_them_all() {
    let good = change(HEAD, load(DOT, HEAD), true);
    for bad in
        [good.clone(), PackageChange { saved_hair: None, ..change(Target::Hair, None, true) }]
    {
        let mut file = parse(SIDECAR);
        assert_eq!(code(file.commit(two(), &[good.clone(), bad])), Some(Code::BadArgument));
        assert_eq!(file.to_text(), expand(SIDECAR));
    }
}

#[test]
fn a_previous_style_is_not_offered_under_another_key_and_stays_when_its_style_has_gone() {
    let mut file = parse(&with(SIDECAR, "markings:l_hand", "markings:head"));
    assert!(file.slot(two()).previous_styles.is_empty() && file.findings().problems.len() == 1);
    let gone = with(
        &expand(r#""hair":{"target":"hair","zone":null,"drawing":null,"hair":<LOOK>}"#),
        "Bald",
        "Gone",
    );
    let mut file =
        parse(&with(SIDECAR, r#""markings:l_hand""#, &format!(r#"{gone},"markings:l_hand""#)));
    file.commit(two(), &[change(Target::Hair, None, false), change(HAND, None, true)]).unwrap();
    assert!(file.to_text().contains(&gone));
}

#[test]
fn whatever_cannot_be_read_survives_any_commit_in_the_file_or_beside_it() {
    let junk = [
        with(DOT, ":1,", r#":5,"frames":[<N>],"#),
        with(DOT, "<D>\"", r#"<D>","1":"r<N>""#),
        with(DOT, "null", r#"null,"extra":<N>.000000001"#),
        "[<N>, 2]".into(),
        r#""\u00e9<N>""#.into(),
    ];
    for_seeds(300, |random| {
        let mut planted = Vec::new();
        let mut value = |random: &mut fastrand::Rng| {
            let text = random
                .choice(&junk)
                .unwrap()
                .replace("<N>", &format!("1677721{:03}", planted.len()));
            // In a slot's place, an object gains the saved drawing at its start.
            planted.push(expand(text.trim_start_matches('{')));
            text
        };
        let mut object = |random: &mut fastrand::Rng, keys: &[&str], known: &[(&str, &String)]| {
            let mut members =
                Vec::from_iter(keys.iter().map(|key| format!(r#""{key}":{}"#, value(random))));
            members.extend(known.iter().map(|(key, text)| format!(r#""{key}":{text}"#)));
            random.shuffle(&mut members);
            format!("{{{}}}", members.join(","))
        };
        let limbs = if random.u8(..4) == 0 {
            "[16777219]".into()
        } else {
            object(random, &["head", "tail"], &[])
        };
        let previous = object(random, &["hair", "markings", "markings:head"], &[]);
        let slot = object(
            random,
            &["hair", "markings"],
            &[("limb_markings", &limbs), ("previous_styles", &previous)],
        );
        let text =
            object(random, &["character1", "character101", "notes"], &[("character2", &slot)]);
        planted.extend(limbs.starts_with('[').then_some(limbs));

        let mut file = parse(&text);
        file.upgrade();
        assert!(planted.iter().all(|junk| file.to_text().contains(junk)));
        let target = random.choice([Target::Hair, Target::FacialHair, HEAD, HAND]).unwrap();
        let (number, drawing) =
            (SlotNumber::new(random.u8(1..=3)).unwrap(), random_drawing(random, target));
        file.commit(number, &[change(target, Some(drawing.clone()), random.bool())]).unwrap();
        let (text, aside) = (file.to_text(), file.findings().aside.take().unwrap_or_default());
        assert_eq!(parse(&text).slot(number).drawings.get(&target), Some(&drawing));
        assert!(planted.iter().all(|junk| text.contains(junk) || aside.contains(junk)));
        let is_elsewhere = number == two() && target == Target::FacialHair;
        assert!(!is_elsewhere || aside.is_empty());
    });
}

#[test]
fn a_file_or_slot_of_countless_values_is_not_taken_apart() {
    let keys = Vec::from_iter((0..100_000).map(|key| format!(r#""{key:x}":0"#))).join(",");
    assert!(Sidecar::parse(&format!("{{{keys}}}")).unwrap_err().message.contains("4096 keys"));
    let text = format!(r#"{{"character2":{{"hair":[{}0]}}}}"#, "0,".repeat(100_000));
    let mut file = parse(&text);
    file.commit(two(), &[change(HEAD, load(DOT, HEAD), false)]).unwrap();
    assert_eq!(file.findings().aside, Some(text));
}
