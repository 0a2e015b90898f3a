//! A drawing's icon file, read back by another library.

use std::fs;
use std::io::Cursor;

use aphelion_graffiti::drawing::*;
use aphelion_graffiti::store;
use dmi::dirs::Dirs;
use dmi::icon::Icon;

use crate::support::*;

#[test]
fn each_layer_has_paint_glow_and_blocker_states_in_four_directions() {
    for_seeds(30, |random| {
        let target = random
            .choice([Target::Hair, Target::Hair, HEAD, Target::Markings(Zone::Taur)])
            .unwrap();
        let drawing = random_drawing(random, target);
        let (icon, shape) =
            (Icon::load(Cursor::new(store::dmi::of_drawing(&drawing))).unwrap(), drawing.shape());
        assert_eq!([icon.width as usize, icon.height as usize], [shape.width(), shape.height()]);
        assert_eq!(icon.states.len(), 3 * (1 + drawing.appendages().len()));
        let flags = [drawing.emissive()]
            .into_iter()
            .chain(drawing.appendages().iter().map(|appendage| appendage.emissive));
        for (layer, (states, emissive)) in icon.states.chunks(3).zip(flags).enumerate() {
            let suffix = ["", "_1", "_2", "_3"][layer];
            for (state, name) in states.iter().zip(["paint", "glow", "blocker"]) {
                assert_eq!(
                    (&state.name, state.dirs, state.frames),
                    (&format!("{name}{suffix}"), 4, 1)
                );
                for (dir, facing) in
                    Dir::ALL.into_iter().zip([Dirs::SOUTH, Dirs::NORTH, Dirs::EAST, Dirs::WEST])
                {
                    let paint = &drawing.pixels(layer, shape).unwrap()[dir];
                    let expected = paint.iter().map(|pixel| match name {
                        "paint" => pixel.rgba(),
                        _ => {
                            [255 * u8::from(
                                pixel.is_painted() && emissive[dir] == (name == "glow"),
                            ); 4]
                        }
                    });
                    assert!(
                        state
                            .get_image(&facing, 1)
                            .unwrap()
                            .pixels()
                            .map(|pixel| pixel.0)
                            .eq(expected)
                    );
                }
            }
        }
    });
}

#[test]
fn an_icon_file_makes_its_folder_and_replaces_an_older_one() {
    let root = tempfile::tempdir().unwrap();
    let (path, dot) = (root.path().join("tmp/icon.dmi"), load(DOT, HEAD).unwrap());
    for drawing in [dot.clone().grown(Shape::Wide).unwrap(), dot] {
        store::write_drawing_icon(&path, &drawing).unwrap();
        assert_eq!(fs::read(&path).unwrap(), store::dmi::of_drawing(&drawing));
    }
}
