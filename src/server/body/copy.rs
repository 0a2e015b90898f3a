//! Copy all: the base hair or base markings under a selection, for the window's clipboard.

use serde::Serialize;

use super::BodyServer;
use super::editor::Editor;
use crate::codec::alphabet::ALPHABET;
use crate::codec::flat_grid::MAX_PIXELS;
use crate::codec::{PixelSet, canvas};
use crate::color::{Color, Pixel};
use crate::drawing::{Dir, Rgb};
use crate::json::Value;
use crate::server::protocol::{BaseImage, BodyEffect, Handle, Kind};

const REQUESTS: std::ops::RangeInclusive<u32> = 1..=1_000_000_000;

/// A window's request. Only its latest is kept.
#[derive(Debug)]
pub(super) struct BaseCopy {
    request: u32,
    dir: Dir,
    /// Left, top, right and bottom. It may reach off the canvas.
    rect: [i16; 4],
    /// The pixels of that box that are selected, if not all are.
    mask: Option<Box<PixelSet>>,
    pub is_asked: bool,
}

/// `baseCopyResult`.
#[derive(Serialize)]
#[serde(untagged)]
pub(super) enum CopyResult {
    Copied {
        request: u32,
        source: String,
        origin: [i32; 2],
        width: usize,
        height: usize,
        palette: Vec<Pixel>,
        codes: String,
    },
    Failed {
        request: u32,
        error: bool,
    },
}

impl BaseCopy {
    pub fn read(dir: Dir, params: &Value) -> Option<Self> {
        let request = params.get("request")?.as_integer().filter(|it| REQUESTS.contains(it))?;
        let edges: &[Value; 4] = params.get("rect")?.as_list()?.try_into().ok()?;
        let [left, top, right, bottom] = edges.each_ref().map(Value::as_integer::<i16>);
        let mut copy = Self {
            request,
            dir,
            rect: [left?, top?, right?, bottom?],
            mask: None,
            is_asked: false,
        };
        let [width, height] =
            copy.size().filter(|[width, height]| width.saturating_mul(*height) <= MAX_PIXELS)?;
        if let Some(rows) = params.get("mask").filter(|mask| **mask != Value::Null) {
            let mut mask = PixelSet::EMPTY;
            for (y, row) in rows.as_list().filter(|rows| rows.len() == height)?.iter().enumerate() {
                for (x, mark) in row.as_str().filter(|row| row.len() == width)?.bytes().enumerate()
                {
                    match mark {
                        b'0' => {}
                        b'1' => _ = mask.insert(y * width + x),
                        _ => return None,
                    }
                }
            }
            copy.mask = Some(mask.into());
        }
        Some(copy)
    }

    fn size(&self) -> Option<[usize; 2]> {
        let [left, top, right, bottom] = self.rect.map(i32::from);
        let length = |from: i32, to: i32| Some(usize::try_from(to - from).ok()? + 1);
        Some([length(left, right)?, length(top, bottom)?])
    }

    fn selects(&self, [x, y]: [i32; 2]) -> bool {
        let [left, top, right, bottom] = self.rect.map(i32::from);
        let in_box = || ((y - top) * (right - left + 1) + x - left) as usize;
        (left..=right).contains(&x)
            && (top..=bottom).contains(&y)
            && self.mask.as_ref().is_none_or(|mask| mask.contains(in_box()))
    }
}

impl Editor {
    /// Names this editor in a copy, which outlives it in the window. Facial hair has no copies.
    pub fn copy_source(&self) -> Option<String> {
        (self.kind != Kind::FacialHair).then(|| format!("editor-{}", self.handle))
    }

    pub fn want_copy(&mut self, copy: BaseCopy) {
        self.copy = self.copy_source().map(|_| copy);
    }

    /// `None` if the image is not the canvas's size, or has more colours than one digit can name.
    fn copy_from(&mut self, copy: &BaseCopy, image: &BaseImage) -> Option<CopyResult> {
        let (size, source) = (self.draft().workspace().size(), self.copy_source()?);
        (image.pixels.len() == size.pixels()).then_some(())?;
        let (mut palette, mut indices) = (vec![Pixel::CLEAR], Vec::with_capacity(size.pixels()));
        for (at, color) in image.pixels.iter().enumerate() {
            let color = color.as_ref().filter(|_| copy.selects(size.point(at)));
            let color = color.and_then(|text| text.parse::<Color>().ok());
            let pixel = color.map_or(Pixel::CLEAR, |color| Rgb::from(color).pixel());
            let index = palette.iter().position(|&known| known == pixel).unwrap_or(palette.len());
            palette.extend((index == palette.len()).then_some(pixel));
            indices.push((index < ALPHABET.len()).then_some(index)?);
        }
        let colors = Vec::from_iter(palette.iter().filter_map(|&it| Rgb::of(it)));
        self.draft_mut().allow_base_copy(copy.request, &source, &colors);
        Some(CopyResult::Copied {
            request: copy.request,
            source,
            origin: self.figure.origin,
            width: size.width(),
            height: size.height(),
            palette,
            codes: canvas::encode(&indices, 1),
        })
    }
}

impl BodyServer {
    pub(super) fn ask_for_base(&mut self, editor: &mut Editor) {
        if let Some(copy) = editor.copy.as_mut().filter(|copy| !copy.is_asked)
            && self.take_paced_turn(&editor.ckey, editor.handle)
        {
            copy.is_asked = true;
            self.emit(BodyEffect::ReadBase { handle: editor.handle, dir: copy.dir });
        }
    }

    pub(super) fn base_read(&mut self, handle: Handle, image: Option<BaseImage>) {
        self.with_editor(handle, |_, editor| {
            let Some(copy) = editor.copy.take_if(|copy| copy.is_asked) else { return };
            let copied = image.and_then(|image| editor.copy_from(&copy, &image));
            let failed = CopyResult::Failed { request: copy.request, error: true };
            (editor.own.base_copy_result, editor.needs_update) =
                (Some(copied.unwrap_or(failed)), true);
        });
    }
}
