//! Pixel text. The first two bytes of an input choose the sizes.

use aphelion_graffiti::codec::{canvas, flat_grid, layer_grid, mask};

use super::Target;

fn sized(sizes: [u8; 2], text: String) -> Vec<u8> {
    sizes.into_iter().chain(text.bytes()).collect()
}

pub const GRIDS: Target = Target {
    name: "grids",
    check: |input| {
        let [colors, pixels, text @ ..] = input else { return false };
        let (colors, pixels) = (usize::from(*colors).pow(2) / 16, usize::from(*pixels) * 8 + 8);
        let layer = layer_grid::decode(text, colors, pixels).inspect(|indices| {
            assert!(indices.len() == pixels && indices.iter().all(|&at| at as usize <= colors));
            let again = layer_grid::decode(layer_grid::encode(indices).as_bytes(), colors, pixels);
            assert_eq!(again.as_ref(), Ok(indices));
        });
        let (mut indices, mut again) = (vec![0; pixels], vec![1; pixels]);
        let flat = flat_grid::decode(text, colors, &mut indices).inspect(|()| {
            assert!(indices.iter().all(|&at| usize::from(at) <= colors));
            flat_grid::decode(flat_grid::encode(&indices, colors).as_bytes(), colors, &mut again)
                .unwrap();
            assert_eq!(again, indices);
        });
        layer.is_ok() || flat.is_ok()
    },
    seeds: || {
        let stripes = |width| (0..128_u8).map(|at| at / width % 9).collect::<Vec<_>>();
        vec![
            sized([16, 15], layer_grid::encode(&stripes(1))),
            sized([16, 15], layer_grid::encode(&stripes(20))),
            sized([16, 15], flat_grid::encode(&stripes(3), 16)),
            sized([64, 15], flat_grid::encode(&stripes(3), 256)),
        ]
    },
};

pub const MASKS: Target = Target {
    name: "masks",
    check: |input| {
        let [width, height, text @ ..] = input else { return false };
        let pixels = (usize::from(width % 64) + 1) * (usize::from(height % 32) + 1);
        if let Ok(marked) = mask::decode_on_canvas(text, pixels) {
            assert!(marked.iter().all(|at| at < pixels));
        }
        let marked = mask::decode(text, pixels);
        marked.inspect(|set| assert_eq!(mask::encode(set.iter(), pixels).as_bytes(), text)).is_ok()
    },
    seeds: || {
        vec![sized([3, 1], "21".into()), sized([63, 31], mask::encode((0..2048).step_by(7), 2048))]
    },
};

pub const CANVAS: Target = Target {
    name: "canvas",
    check: |input| {
        let [digits, pixels, text @ ..] = input else { return false };
        let digits = usize::from(*digits) % (canvas::MAX_DIGITS + 1);
        let mut indices = vec![u32::MAX; usize::from(*pixels) * 8];
        canvas::decode(text, digits, &mut indices);
        assert!(indices.iter().all(|&at| at < 64_u32.pow(digits as u32)));
        let wide: Vec<_> = indices.iter().map(|&at| at as usize).collect();
        let mut again = vec![0; indices.len()];
        canvas::decode(canvas::encode(&wide, digits.max(1)).as_bytes(), digits.max(1), &mut again);
        assert_eq!(again, indices);
        true
    },
    seeds: || (1..=3).map(|digits| sized([digits, 1], "0123abcXYZ-_".repeat(2))).collect(),
};
