//! Appendages: their names, their records and hats.

use aphelion_graffiti::drawing::Strictness::Relaxed;
use aphelion_graffiti::drawing::*;

use crate::support::*;

const BRAID: &str = r#"{"name":"Braid","zone":8,"outer":0,"dirs":{"1":"<D>"}}"#;

fn hair(appendages: &str) -> String {
    with(DOT, "null", &format!(r#"null,"appendages":{appendages}"#))
}

fn keyed(records: &[&str]) -> String {
    let members = (1..).zip(records).map(|(key, record)| format!(r#""{key}":{record}"#));
    format!("{{{}}}", members.collect::<Vec<_>>().join(","))
}

#[test]
fn names_are_cleaned_to_short_plain_text() {
    for (typed, clean) in [
        (r" <b>Top</b>  knot\ ", Some("Top knot")),
        ("a\t\nb \u{1}\u{7f} c", Some("a b c")),
        ("a > b < c", Some("a b c")),
        ("<<b>x>", Some("x")),
        (&"\u{1f642}".repeat(21), Some(&*"\u{1f642}".repeat(20))),
        ("1234567890123456789 x", Some("1234567890123456789")),
        (&"x".repeat(256), Some(&*"x".repeat(20))),
        (&"x".repeat(257), None),
        (" <i> ", None),
    ] {
        let name = AppendageName::clean(typed);
        assert_eq!(name.as_ref().map(AppendageName::as_str), clean);
        assert_eq!(clean.and_then(AppendageName::clean), name);
    }
    let named =
        |name| Attachment { name: AppendageName::clean(name).unwrap(), ..Attachment::numbered(1) };
    assert_eq!(
        named("A twelve one braid").over_hat_copy(),
        Attachment { outer: true, ..named("A twelve one (over)") }
    );
}

#[test]
fn loading_keeps_the_first_three_good_records_and_importing_refuses_any_other() {
    let changed = |from, to| keyed(&[&with(BRAID, from, to), BRAID]);
    for (appendages, names) in [
        (changed(":8", ":3"), &["Braid"][..]),
        (changed(r#""outer":0,"#, ""), &["Braid"]),
        (changed(":0", ":2"), &["Braid"]),
        (changed("<D>", "<E>"), &["Braid"]),
        (changed("Braid", r" <b>Top</b>  knot\\ "), &["Top knot", "Braid"]),
        (changed(":0", r#":0,"extra":1"#), &["Braid", "Braid"]),
        (keyed(&["7", &with(BRAID, "\"Braid\"", "null")]), &["Appendage 1"]),
        (keyed(&[BRAID; 4]), &["Braid"; 3]),
        (format!(r#"{{"2":{BRAID}}}"#), &["Braid"]),
        (format!("[{BRAID}]"), &["Braid"]),
        ("null".into(), &[]),
    ] {
        let drawing = load(&hair(&appendages), Target::Hair).unwrap();
        let found = drawing.appendages().iter().map(|piece| piece.attachment.name.as_str());
        assert_eq!(found.collect::<Vec<_>>(), names, "{appendages}");
        assert!(import(&hair(&appendages), Target::Hair, Relaxed).is_err(), "{appendages}");
    }
    assert_eq!(
        load(&hair(&changed(":8", ":3")), Target::Hair),
        import(&hair(&keyed(&[BRAID])), Target::Hair, Relaxed).ok()
    );
    assert_eq!(import(&hair("[]"), Target::Hair, Relaxed).ok(), load(DOT, Target::Hair));
    assert_eq!(load(&hair(&keyed(&[BRAID])), Target::FacialHair), load(DOT, Target::FacialHair));
}

#[test]
fn a_hat_trims_or_hides_only_what_it_strictly_covers() {
    let (fedora, hood) = (30, 94);
    let under = Attachment { zone: HairZone::from_bits(64).unwrap(), ..Attachment::numbered(1) };
    let over = under.over_hat_copy();
    assert_eq!([under.under_hat(fedora), over.under_hat(fedora)], [HatEffect::Shown; 2]);
    assert_eq!(
        [under.under_hat(hood), over.under_hat(hood)],
        [HatEffect::Trimmed, HatEffect::Hidden]
    );
}

#[test]
fn reordered_keys_do_not_reorder_the_layers() {
    let bun = with(BRAID, "Braid", "Bun");
    let (clean, reordered) = (keyed(&[BRAID, &bun]), format!(r#"{{"2":{bun},"1":{BRAID}}}"#));
    let [clean, reordered] =
        [clean, reordered].map(|text| import(&hair(&text), Target::Hair, Relaxed));
    assert_eq!(reordered.unwrap(), clean.unwrap());
}
