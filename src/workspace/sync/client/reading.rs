//! Reading the server's workspace out of a window's data.

use crate::Result;
use crate::art::Width;
use crate::codec::canvas::ViewFate;
use crate::color::Pixel;
use crate::drawing::{AppendageName, Attachment, MAX_APPENDAGES};
use crate::json::Value;
use crate::json::fields::must_be;
use crate::piece::{MAX_COLORS, MAX_LAYER_NAME, MAX_LAYERS};
use crate::text::CleanText;
use crate::workspace::sync::patch::Patch;
use crate::workspace::wire::decode_codes;
use crate::workspace::{Frame, Graffiti, Label, Layer, Policy, Size, Workspace};

/// What a window keeps of graffiti's last compact canvas, as the next leaves unchanged layers out.
#[derive(Debug, Default)]
pub(super) struct CachedCodes {
    palette: Vec<Pixel>,
    layers: Vec<CachedLayer>,
}

#[derive(Debug)]
struct CachedLayer {
    number: u32,
    serial: u32,
    codes: String,
}

/// Builds a workspace from an update: first its layers, then their frames, then where paint may go.
pub(super) struct WorkspaceReader {
    policy: Policy,
    size: Size,
    layers: Vec<Layer>,
}

impl WorkspaceReader {
    /// Reads the policy, size and layers in `data`. `body_size` has a body's `width` and `height`.
    pub fn new(data: &Value, body_size: &Value) -> Result<Self> {
        match data.optional("graffiti") {
            Some(graffiti) => Self::graffiti(graffiti),
            None => Self::body(data, body_size),
        }
    }

    fn graffiti(graffiti: &Value) -> Result<Self> {
        let is_surface = graffiti.read::<&str>("kind")? == "surface";
        let kind = if is_surface { Graffiti::Surface } else { Graffiti::Studio };
        let policy = Policy::Graffiti(kind);
        let mut layers = Vec::new();
        for entry in graffiti.read_list::<&Value>("layers", MAX_LAYERS)? {
            let name = CleanText::new(entry.read("name")?, MAX_LAYER_NAME).or_untitled();
            layers.push(empty_layer(policy, entry, Label::graffiti(name, entry.read("glow")?))?);
        }
        let size = Width::of(graffiti.read_optional("width")?)?.into();
        Ok(Self { policy, size, layers })
    }

    fn body(data: &Value, body_size: &Value) -> Result<Self> {
        let mut layers = vec![Layer { number: 0, label: Label::default(), views: Vec::new() }];
        let policy = match (data.optional("regions"), data.optional("appendages")) {
            (Some(_), _) => Policy::Markings,
            (None, Some(_)) => Policy::Hair,
            (None, None) => Policy::FacialHair,
        };
        if policy == Policy::Hair {
            for entry in data.read_list::<&Value>("appendages", MAX_APPENDAGES)? {
                let name = AppendageName::clean(entry.read("name")?);
                let name = name.unwrap_or_else(|| Attachment::numbered(layers.len()).name);
                let (zone, outer) = (entry.read("zone")?, entry.read("outer")?);
                layers.push(empty_layer(policy, entry, Attachment { name, zone, outer }.into())?);
            }
        }
        Ok(Self { policy, size: Size::read(body_size)?, layers })
    }

    /// Reads the frames of a compact canvas, and returns what to cache for the next one. `None`
    /// means that a layer is neither in the canvas nor `cached`. `last` is the workspace read with
    /// `cached`.
    pub fn read_canvas(
        &mut self,
        canvas: &Value,
        cached: &CachedCodes,
        last: Option<&Workspace>,
    ) -> Result<Option<CachedCodes>> {
        // The DM server's palette keeps colours that have left the paint, so it can be long.
        let palette: Vec<Pixel> = canvas.read_list("palette", usize::MAX)?;
        let digits = canvas.read("digits")?;
        let pixels = self.size.pixels();
        // Cached codes are read against the new palette. If it only grew, no frame changes.
        let last =
            last.filter(|last| last.size == self.size && palette.starts_with(&cached.palette));
        let mut next_cache = Vec::new();
        for (index, layer) in self.layers.iter_mut().enumerate() {
            let id = self.policy.layer_id(layer.number);
            let views: &Value = match index {
                0 => canvas.read("views")?,
                _ => canvas.read::<&Value>("appendages")?.read(&id)?,
            };
            for dir in self.policy.views() {
                let mut codes: &str = views.read_optional(dir.key())?.unwrap_or("");
                let mut unchanged = None;
                if !self.policy.is_body() {
                    let serial = canvas.read::<&Value>("viewSerials")?.read(&id)?;
                    let at = cached.layers.iter().position(|old| old.number == layer.number);
                    let cached_serial = at.map(|at| Some(cached.layers[at].serial));
                    match (ViewFate::of(!codes.is_empty(), Some(serial), cached_serial), at) {
                        (ViewFate::Keep, _) => {}
                        (ViewFate::Fill, Some(at)) => {
                            codes = &cached.layers[at].codes;
                            unchanged = last.and_then(|last| last.layers.get(at));
                        }
                        _ => return Ok(None),
                    }
                    next_cache.push(CachedLayer {
                        number: layer.number,
                        serial,
                        codes: codes.into(),
                    });
                }
                layer.views.push(match unchanged {
                    // The view of an appendage that was not sent.
                    _ if codes.is_empty() && index > 0 => vec![Pixel::CLEAR; pixels],
                    Some(same) => same.views[0].clone(),
                    None => decode_codes(codes, digits, &palette, pixels)?,
                });
            }
        }
        Ok(Some(CachedCodes { palette, layers: next_cache }))
    }

    /// Reads the frames of a patched `update`, and returns each with its serial. `None` means that
    /// a patch needs a frame which is not `held`.
    pub fn read_patches(
        &mut self,
        update: &Value,
        held: &[(u32, Frame)],
    ) -> Result<Option<Vec<(u32, Frame)>>> {
        let views_per_layer = self.policy.views().len();
        let mut frames = Vec::new();
        for view in update.read_list::<&Value>("views", self.layers.len() * views_per_layer)? {
            let serial = view.read("serial")?;
            let patch = view.optional("patch");
            let base = patch.map_or(Ok(Some(serial)), |patch| patch.read_optional("base"))?;
            let mut frame = match base {
                None => vec![Pixel::CLEAR; self.size.pixels()],
                Some(base) => match held.iter().find(|(serial, _)| *serial == base) {
                    Some((_, frame)) => frame.clone(),
                    None => return Ok(None),
                },
            };
            if let Some(patch) = patch {
                Patch::apply(patch, &mut frame)?;
            }
            self.layers[frames.len() / views_per_layer].views.push(frame.clone());
            frames.push((serial, frame));
        }
        Ok(Some(frames))
    }

    /// The workspace, with the paint areas and palette in `data`. `last` is the one before it.
    pub fn finish(self, data: &Value, last: Option<&Workspace>) -> Result<Workspace> {
        let Self { policy, size, layers } = self;
        if !Workspace::are_whole(policy, size, &layers) {
            return Err(must_be("layers", "one or more, each with views of the canvas's size"));
        }
        let mut workspace = Workspace::with_layers_after(last, policy, size, layers);
        if policy.is_body() {
            workspace.palette = data.read_list("availableColors", usize::MAX)?;
        } else if workspace.counts().colors().len() > MAX_COLORS {
            return Err(must_be("palette", "of at most 63 colours in use"));
        }
        workspace.limited_by(data)
    }
}

/// The layer that `entry` lists, with no frames yet.
fn empty_layer(policy: Policy, entry: &Value, label: Label) -> Result<Layer> {
    let number = policy.layer_number(entry.read("id")?);
    // The upper bound leaves room to count on from it.
    let number = number.filter(|number| (1..=u32::MAX / 2).contains(number));
    let number = number.ok_or_else(|| must_be("id", "a letter and a number"))?;
    Ok(Layer { number, label, views: Vec::new() })
}
