//! A drawing's icon file, read back by another library.

use std::fs;
use std::io::Cursor;

use aphelion_graffiti::drawing::*;
use aphelion_graffiti::store::{self, LiveIcons};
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
            .chain(drawing.appendages().iter().map(Appendage::emissive));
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
fn icon_files_need_no_data_folder_and_the_oldest_makes_room() {
    let root = tempfile::tempdir().unwrap();
    let mut icons = LiveIcons::open(root.path(), 2).unwrap();
    let dot = load(DOT, HEAD).unwrap();
    let drawings =
        [dot.clone(), dot.clone().with_emissive(Views([true; 4])), dot.grown(Shape::Wide).unwrap()];
    let paths = drawings.each_ref().map(|drawing| icons.drawing_file(drawing).unwrap());
    let files = paths.map(|path| fs::read(path).ok());
    assert_eq!(
        files,
        [None, Some(&drawings[1]), Some(&drawings[2])].map(|kept| kept.map(store::dmi::of_drawing))
    );
}
