//! The texts of drawings and their files, as the game writes them.

/// `text` with `<E>` as a blank view, `<D>` as one with two pixels at the top left, `<W>` and `<T>`
/// as the same wide and tall, `<OFF>` as four flags, and `<LOOK>` as a hair look.
pub fn expand(text: &str) -> String {
    let zeros = |runs| "f0".repeat(runs);
    let look = r##"{"style":"Bald","color":"#6a3c1e","gradient_style":"None","gradient_color":"#000000","opacity":null,"emissive":0}"##;
    text.replace("<E>", &format!("r{}40", zeros(68)))
        .replace("<D>", &format!("r21{}20", zeros(68)))
        .replace("<W>", &format!("r21{}60", zeros(136)))
        .replace("<T>", &format!("r21{}40", zeros(102)))
        .replace("<OFF>", r#"{"2":0,"1":0,"4":0,"8":0}"#)
        .replace("<LOOK>", look)
}

pub const DOT: &str =
    r##"{"version":1,"palette":["#aa5500"],"tint":null,"dirs":{"2":"<D>"},"emissive":<OFF>}"##;

pub const HAIR_STYLE: &str = concat!(
    r##"{"format":"aphelion-custom-style","version":1,"target":"hair","drawing":{"version":1,"##,
    r##""palette":["#aa5500"],"dirs":{"2":"<D>","1":"<E>","4":"<E>","8":"<E>"},"tint":"#ffffff","##,
    r##""emissive":<OFF>,"appendages":{"1":{"name":"Braid","zone":8,"outer":0,"##,
    r##""dirs":{"2":"<E>","1":"<D>","4":"<E>","8":"<E>"},"emissive":<OFF>}}},"hair":<LOOK>}"##,
);

pub const BODY_STYLE: &str = concat!(
    r##"{"format":"aphelion-custom-style","version":1,"target":"body","regions":{"##,
    r##""head":{"drawing":null,"markings":[]},"l_arm":{"drawing":{"version":1,"palette":["#aa5500"],"##,
    r##""dirs":{"2":"<D>","1":"<E>","4":"<E>","8":"<E>"},"tint":null,"emissive":<OFF>},"##,
    r##""markings":[{"name":"Tiger Stripe","color":"#204060","emissive":0}]}}}"##,
);

pub const DRAWING_ONLY: &str =
    r##"{"version":1,"palette":["#aa5500"],"dirs":{"2":"<D>"},"emissive":1}"##;

pub const SIDECAR: &str = concat!(
    r##"{"character2":{"hair":{"version":1,"palette":["#aa5500"],"tint":"#ffffff","dirs":[],"##,
    r##""emissive":<OFF>,"appendages":{"1":{"name":"Braid","zone":8,"outer":0,"dirs":{"1":"<D>"},"##,
    r##""emissive":<OFF>}}},"facial_hair":{"version":1,"palette":["#d8d8d8"],"tint":null,"##,
    r##""dirs":{"2":"<D>"}},"limb_markings":{"l_hand":{"version":1,"palette":["#204060"],"tint":null,"##,
    r##""dirs":{"4":"<D>"},"emissive":<OFF>}},"previous_styles":{"markings:l_hand":{"##,
    r##""target":"markings","zone":"l_hand","drawing":null,"hair":null,"markings":[]}}}}"##,
);
