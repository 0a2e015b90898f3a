//! "Copy all": the base hair or base markings under a selection, for the window's clipboard.

use serde::Serialize;

use super::DraftInfo;
use super::core::EditorCore;
use crate::Result;
use crate::codec::alphabet::ALPHABET;
use crate::codec::flat_grid::MAX_PIXELS;
use crate::codec::{PixelSet, canvas};
use crate::color::{Color, Pixel};
use crate::drawing::{Dir, Rgb};
use crate::json::Value;
use crate::json::fields::must_be;
use crate::server::body::services::{Env, Flag};
use crate::server::protocol::{BaseImage, BodyEffect, EditorKind};
use crate::workspace::Rect;

const REQUEST_NUMBERS: std::ops::RangeInclusive<u32> = 1..=1_000_000_000;

/// A window's request for the base look under its selection.
#[derive(Debug)]
pub(super) struct CopyRequest {
    number: u32,
    dir: Dir,
    /// Left, top, right and bottom. The box may reach off the canvas.
    edges: [i32; 4],
    /// The selected pixels of the box, if not all are.
    mask: Option<Box<PixelSet>>,
}

/// The answer to the act `copyBaseLayer`.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(untagged)]
pub(super) enum BaseCopyResult {
    Copied {
        request: u32,
        source: String,
        origin: [i32; 2],
        width: usize,
        height: usize,
        #[cfg_attr(feature = "typescript", ts(type = "string[]"))]
        palette: Vec<Pixel>,
        codes: String,
    },
    Failed {
        request: u32,
        error: Flag,
    },
}

impl CopyRequest {
    pub fn read(params: &Value) -> Result<Self> {
        let number = params.read("request")?;
        let edges @ [left, top, right, bottom] =
            params.read::<Rect>("rect")?.edges().map(i32::from);
        let (width, height) = ((right - left + 1) as usize, (bottom - top + 1) as usize);
        if !REQUEST_NUMBERS.contains(&number) {
            return Err(must_be("request", "from 1 to a billion"));
        } else if width.saturating_mul(height) > MAX_PIXELS {
            return Err(must_be("rect", "no larger than the largest canvas"));
        }
        let refuse = || must_be("mask", "a row of 0s and 1s for each row of the box");
        let rows = params.read_optional("mask")?;
        let mask =
            rows.map(|rows| read_mask(rows, width, height).ok_or_else(refuse)).transpose()?;
        Ok(Self { number, dir: params.read("dir")?, edges, mask })
    }

    fn selects(&self, [x, y]: [i32; 2]) -> bool {
        let [left, top, right, bottom] = self.edges;
        let in_box = || ((y - top) * (right - left + 1) + x - left) as usize;
        (left..=right).contains(&x)
            && (top..=bottom).contains(&y)
            && self.mask.as_ref().is_none_or(|mask| mask.contains(in_box()))
    }

    /// `None` if the image is not the canvas's size, or has more colours than one digit can name.
    fn copy(&self, core: &mut EditorCore, image: &BaseImage) -> Option<BaseCopyResult> {
        let (size, source) = (core.draft().workspace().size(), copy_source(&core.info)?);
        if image.pixels.len() != size.pixels() {
            return None;
        }
        let (mut palette, mut indices) = (vec![Pixel::CLEAR], Vec::with_capacity(size.pixels()));
        for (at, color) in image.pixels.iter().enumerate() {
            let color = color.as_ref().filter(|_| self.selects(size.point(at)));
            let color = color.and_then(|text| text.parse::<Color>().ok());
            let pixel = color.map_or(Pixel::CLEAR, |color| Rgb::from(color).pixel());
            let index = palette.iter().position(|&known| known == pixel).unwrap_or(palette.len());
            if index == ALPHABET.len() {
                return None;
            } else if index == palette.len() {
                palette.push(pixel);
            }
            indices.push(index);
        }
        let colors: Vec<_> = palette.iter().copied().filter_map(Rgb::of).collect();
        core.draft_mut().allow_base_copy(self.number, &source, &colors);
        Some(BaseCopyResult::Copied {
            request: self.number,
            source,
            origin: core.dummy.origin,
            width: size.width(),
            height: size.height(),
            palette,
            codes: canvas::encode(&indices, 1),
        })
    }
}

fn read_mask(rows: &[Value], width: usize, height: usize) -> Option<Box<PixelSet>> {
    let mut mask = Box::new(PixelSet::EMPTY);
    if rows.len() != height {
        return None;
    }
    for (y, row) in rows.iter().enumerate() {
        for (x, mark) in row.as_str().filter(|row| row.len() == width)?.bytes().enumerate() {
            if mark == b'1' {
                mask.insert(y * width + x);
            } else if mark != b'0' {
                return None;
            }
        }
    }
    Some(mask)
}

/// Names an editor in its copies, which outlive it in the window. Facial hair has no copies.
pub(super) fn copy_source(info: &DraftInfo) -> Option<String> {
    (info.kind != EditorKind::FacialHair).then(|| format!("editor-{}", info.handle))
}

/// Takes a window's latest request to the host, and the result back.
#[derive(Default)]
pub(super) struct BaseCopier {
    pub request: Option<CopyRequest>,
    /// Whether the host has been asked for the image that `request` needs.
    has_asked: bool,
    pub result: Option<BaseCopyResult>,
}

impl BaseCopier {
    pub fn set_request(&mut self, info: &DraftInfo, request: CopyRequest) {
        self.request = copy_source(info).map(|_| request);
        self.has_asked = false;
    }

    pub fn wants_base(&self) -> bool {
        self.request.is_some() && !self.has_asked
    }

    pub fn ask_for_base(&mut self, env: &mut Env, info: &DraftInfo) {
        if let Some(request) = &self.request
            && !self.has_asked
            && env.pace.take_costly_turn(&info.ckey, info.handle, env.now())
        {
            self.has_asked = true;
            env.cx.emit(BodyEffect::ReadBase { handle: info.handle, dir: request.dir });
        }
    }

    pub fn on_base_read(&mut self, core: &mut EditorCore, image: Option<BaseImage>) {
        let Some(request) = self.request.take_if(|_| self.has_asked) else { return };
        let failed = BaseCopyResult::Failed { request: request.number, error: Flag(true) };
        self.result = Some(image.and_then(|image| request.copy(core, &image)).unwrap_or(failed));
        core.request_update();
    }
}
