//! Reading the server's picture out of a window's data.

use crate::Result;
use crate::art::Width;
use crate::codec::canvas::ViewFate;
use crate::color::Pixel;
use crate::drawing::{AppendageName, Attachment, MAX_APPENDAGES};
use crate::json::Value;
use crate::json::fields::{must_be, optional};
use crate::piece::{MAX_COLORS, MAX_LAYER_NAME, MAX_LAYERS};
use crate::text::CleanText;
use crate::workspace::pixel_codes::decode_codes;
use crate::workspace::sync::patch::Patch;
use crate::workspace::{Frame, Graffiti, Label, Layer, Policy, Size, Workspace};

/// What a window keeps of a compact canvas, as the next may leave views out.
#[derive(Debug, Default)]
pub(super) struct Kept {
    palette: Vec<Pixel>,
    /// Each graffiti layer's number, serial and codes.
    views: Vec<(u32, u32, String)>,
}

/// A picture whose layers are getting their frames.
pub(super) struct Reading {
    policy: Policy,
    size: Size,
    layers: Vec<Layer>,
}

impl Reading {
    /// The kind, size and layers that `data` gives. A body's size is in `sized`.
    pub fn new(data: &Value, sized: &Value) -> Result<Self> {
        let Some(graffiti) = optional(data, "graffiti") else { return Self::body(data, sized) };
        let mut layers = Vec::new();
        for layer in graffiti.read_list::<&Value>("layers", MAX_LAYERS)? {
            let name = CleanText::new(layer.read("name")?, MAX_LAYER_NAME).or_untitled();
            layers.push(listed(layer, 'l', Label::graffiti(name, layer.read("glow")?))?);
        }
        let on_surface = graffiti.read::<&str>("kind")? == "surface";
        let kind = if on_surface { Graffiti::Surface } else { Graffiti::Studio };
        let size = Width::of(graffiti.read_optional("width")?)?.into();
        Ok(Self { policy: Policy::Graffiti(kind), size, layers })
    }

    fn body(data: &Value, sized: &Value) -> Result<Self> {
        let mut layers = vec![Layer { number: 0, label: Label::default(), views: Vec::new() }];
        let policy = match (optional(data, "regions"), optional(data, "appendages")) {
            (Some(_), _) => Policy::Markings,
            (None, Some(_)) => Policy::Hair,
            (None, None) => Policy::FacialHair,
        };
        if policy == Policy::Hair {
            for layer in data.read_list::<&Value>("appendages", MAX_APPENDAGES)? {
                let name = AppendageName::clean(layer.read("name")?);
                let name = name.unwrap_or_else(|| Attachment::numbered(layers.len()).name);
                let (zone, outer) = (layer.read("zone")?, layer.read("outer")?);
                layers.push(listed(layer, 'a', Attachment { name, zone, outer }.into())?);
            }
        }
        let size = Size::new(sized.read("width")?, sized.read("height")?);
        Ok(Self { policy, size: size.ok_or_else(|| must_be("width", "a canvas's"))?, layers })
    }

    /// Takes the frames of a compact canvas, and gives what to keep; `None` if a view is missing.
    /// A view of an appendage that was not sent is blank. `last` is the picture that `held` made.
    pub fn take_views(
        &mut self,
        canvas: &Value,
        held: &Kept,
        last: Option<&Workspace>,
    ) -> Result<Option<Kept>> {
        // The DM server's palette keeps dead colours, so it can be long.
        let (palette, digits): (Vec<Pixel>, _) =
            (canvas.read_list("palette", usize::MAX)?, canvas.read("digits")?);
        let (mut kept, pixels) = (Vec::new(), self.size.pixels());
        // Kept codes are read against the newest palette, which mostly just grows.
        let last = last.filter(|last| last.size == self.size && palette.starts_with(&held.palette));
        for (index, layer) in self.layers.iter_mut().enumerate() {
            let id = self.policy.layer_id(layer.number);
            let views: &Value = match index {
                0 => canvas.read("views")?,
                _ => canvas.read::<&Value>("appendages")?.read(&id)?,
            };
            for dir in self.policy.views() {
                let mut codes = views.read_optional::<&str>(dir.key())?.unwrap_or("");
                let mut decoded = None;
                if !self.policy.is_body() {
                    let serial = canvas.read::<&Value>("viewSerials")?.read(&id)?;
                    let at = held.views.iter().position(|held| held.0 == layer.number);
                    let held = at.map(|at| &held.views[at]);
                    let fate = ViewFate::of(
                        !codes.is_empty(),
                        Some(serial),
                        held.map(|held| Some(held.1)),
                    );
                    match (fate, held) {
                        (ViewFate::Keep, _) => {}
                        (ViewFate::Fill, Some(held)) => {
                            codes = &held.2;
                            decoded = last.zip(at).and_then(|(last, at)| last.layers.get(at));
                        }
                        _ => return Ok(None),
                    }
                    kept.push((layer.number, serial, codes.to_owned()));
                }
                layer.views.push(match (codes, decoded) {
                    ("", _) if index > 0 => vec![Pixel::CLEAR; pixels],
                    (_, Some(same)) => same.views[0].clone(),
                    _ => decode_codes(codes, digits, &palette, pixels)?,
                });
            }
        }
        Ok(Some(Kept { palette, views: kept }))
    }

    /// Takes the frames of a patched `update`, and gives them by serial; `None` if one needs a frame
    /// that is not `held`.
    pub fn take_patches(
        &mut self,
        update: &Value,
        held: &[(u32, Frame)],
    ) -> Result<Option<Vec<(u32, Frame)>>> {
        let (mut frames, each) = (Vec::new(), self.policy.views().len());
        for view in update.read_list::<&Value>("views", self.layers.len() * each)? {
            let (serial, patch) = (view.read("serial")?, optional(view, "patch"));
            let mut frame = match patch.map_or(Ok(Some(serial)), Patch::base_of)? {
                None => vec![Pixel::CLEAR; self.size.pixels()],
                Some(base) => match held.iter().find(|(serial, _)| *serial == base) {
                    Some((_, frame)) => frame.clone(),
                    None => return Ok(None),
                },
            };
            patch.map_or(Ok(()), |patch| Patch::apply(patch, &mut frame))?;
            self.layers[frames.len() / each].views.push(frame.clone());
            frames.push((serial, frame));
        }
        Ok(Some(frames))
    }

    /// The workspace, under the limits and palette that `data` gives. `last` is the one before.
    pub fn finish(self, data: &Value, last: Option<&Workspace>) -> Result<Workspace> {
        let Self { policy, size, layers } = self;
        if !Workspace::are_whole(policy, size, &layers) {
            return Err(must_be("layers", "one or more, each with views of the canvas's size"));
        }
        let mut workspace = Workspace::following(last, policy, size, layers);
        if policy.is_body() {
            workspace.palette = data.read_list("availableColors", usize::MAX)?;
        } else if workspace.counts().colors().len() > MAX_COLORS {
            return Err(must_be("palette", "of at most 63 colours in use"));
        }
        workspace.limited_by(data)
    }
}

/// The layer that `entry` lists, whose id starts with `letter`.
fn listed(entry: &Value, letter: char, label: Label) -> Result<Layer> {
    let number =
        entry.read::<&str>("id")?.strip_prefix(letter).and_then(|digits| digits.parse().ok());
    let number = number.filter(|number| (1..=u32::MAX / 2).contains(number));
    let number = number.ok_or_else(|| must_be("id", "a letter and a number"))?;
    Ok(Layer { number, label, views: Vec::new() })
}
