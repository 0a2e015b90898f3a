//! An editor's colours: sampled shades, the account's swatches, blending and the eyedropper.

use serde::Serialize;

use super::BodyServer;
use super::act::{Act, PaletteAct};
use super::editor::{Dialog, Editor, Showing};
use crate::drawing::{Rgb, hair_swatches, marking_swatches};
use crate::server::protocol::{BodyEffect, Handle, Kind};
use crate::server::shared::SwatchAct;

/// What the account's swatches are multiplied by.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Blend {
    #[default]
    Literal,
    Tint,
    Hair,
    Mutant,
}

impl Blend {
    pub fn named(name: &str) -> Option<Self> {
        Some(match name {
            "literal" => Self::Literal,
            "tint" => Self::Tint,
            "hair" => Self::Hair,
            "mutant" => Self::Mutant,
            _ => return None,
        })
    }
}

pub(super) struct Colors {
    pub blend: Blend,
    pub tint: Rgb,
    /// The swatch that the brush follows, and the brush that it last gave.
    brush: Option<(Rgb, Rgb)>,
    /// The shades and blended swatches that the draft was last given.
    offered: Option<[Vec<Rgb>; 2]>,
    is_reading_guide: bool,
}

impl Default for Colors {
    fn default() -> Self {
        Self {
            blend: Blend::Literal,
            tint: Rgb::WHITE,
            brush: None,
            offered: None,
            is_reading_guide: false,
        }
    }
}

impl Colors {
    pub fn set_tint(&mut self, tint: Rgb) {
        (self.blend, self.tint) = (Blend::Tint, tint);
    }
}

impl Editor {
    fn hair_color(&self) -> Option<Rgb> {
        self.draft().hair_look().map(|look| self.figure.hair_color.unwrap_or(look.color))
    }

    /// The colour that swatches are multiplied by, if any.
    pub fn multiplier(&self) -> Option<Rgb> {
        match self.colors.blend {
            Blend::Literal => None,
            Blend::Tint => Some(self.colors.tint),
            Blend::Hair => self.hair_color(),
            Blend::Mutant => Some(self.figure.mutant_colors[0]),
        }
    }

    fn blended(&self, swatch: Rgb) -> Rgb {
        self.multiplier().map_or(swatch, |by| swatch.tinted(by))
    }

    fn shades(&self) -> Vec<Rgb> {
        let Some(color) = self.hair_color() else {
            return marking_swatches(self.figure.mutant_colors, &self.figure.shades);
        };
        let gradient = self.draft().hair_look().and_then(|look| look.gradient());
        hair_swatches(
            &self.figure.shades,
            color,
            gradient.filter(|_| self.pictures.shown.show_gradient),
        )
    }

    fn brush(&self) -> Rgb {
        self.session.brush().into()
    }

    fn brush_with(&mut self, swatch: Rgb) {
        let color = self.blended(swatch);
        if self.draft().admits(color) {
            self.session.set_brush(color.into());
            self.colors.brush = Some((swatch, color));
        }
    }

    fn pick(&mut self, color: Rgb) {
        match self.draft_mut().pick(color) {
            Ok(()) => {
                self.session.set_brush(color.into());
                self.colors.brush = None;
            }
            Err(cause) => self.notices.notify(format_args!("You can't paint with that: {cause}.")),
        }
    }
}

impl BodyServer {
    /// Keeps the draft's palette, and the brush, in step with all that they come from.
    pub(super) fn offer_colors(&mut self, editor: &mut Editor) {
        let swatches = self.cx.players.swatches(&editor.ckey);
        let offer =
            [editor.shades(), swatches.iter().map(|&swatch| editor.blended(swatch)).collect()];
        if editor.colors.offered.as_ref() == Some(&offer) {
            return;
        }
        editor.draft_mut().offer(&offer[0], &offer[1]);
        let followed = editor.colors.brush.take().filter(|it| it.1 == editor.brush());
        if let Some((swatch, _)) = followed.filter(|(swatch, _)| swatches.contains(swatch)) {
            editor.brush_with(swatch);
        }
        if editor.colors.offered.is_none() || !editor.draft().admits(editor.brush()) {
            let first =
                editor.draft().swatches().into_iter().chain(editor.draft().available()).next();
            first.into_iter().for_each(|color| editor.session.set_brush(color.into()));
        }
        (editor.colors.offered, editor.needs_update) = (Some(offer), true);
    }

    pub(super) fn palette_act(&mut self, editor: &mut Editor, act: PaletteAct) -> Option<()> {
        // An act just before this one may have changed what is paintable.
        self.offer_colors(editor);
        match act {
            PaletteAct::SelectCustom(swatch) => self
                .cx
                .players
                .swatches(&editor.ckey)
                .contains(&swatch)
                .then(|| editor.brush_with(swatch))?,
            PaletteAct::Swatch(SwatchAct::Save(color)) => editor
                .draft()
                .admits(color)
                .then(|| self.edit_swatches(editor, None, Some(color)))?,
            PaletteAct::Swatch(SwatchAct::Remove(swatch)) => {
                self.edit_swatches(editor, Some(swatch), None)
            }
            PaletteAct::Swatch(SwatchAct::Ask(old))
                if self.cx.players.may_ask_swatch(&editor.ckey, old) =>
            {
                self.ask_color(editor, Dialog::Swatch(old), old.unwrap_or(editor.brush()))
            }
            PaletteAct::Swatch(SwatchAct::Ask(_)) => {}
            PaletteAct::SetBlend(blend) => {
                let foreign =
                    if editor.kind == Kind::Markings { Blend::Hair } else { Blend::Mutant };
                editor.colors.blend = Some(blend).filter(|&blend| blend != foreign)?;
            }
            PaletteAct::PickTint => self.ask_color(editor, Dialog::Tint, editor.colors.tint),
            PaletteAct::Sample(dir, point) => {
                editor.draft().workspace().size().position(point.map(i32::from))?;
                if let Some(color) = editor.draft().sample(dir, point) {
                    editor.pick(color);
                } else if editor.showing == Showing::Open {
                    let [x, y] = point.map(|coordinate| coordinate as usize);
                    editor.colors.is_reading_guide = true;
                    self.emit(BodyEffect::ReadGuide { handle: editor.handle, dir, x, y });
                }
            }
            PaletteAct::Sampled(color) => editor.pick(color),
        }
        self.offer_colors(editor);
        Some(())
    }

    pub(super) fn guide_read(&mut self, handle: Handle, color: Option<Rgb>) {
        self.with_editor(handle, |bodies, editor| {
            if let (true, Some(color)) =
                (std::mem::take(&mut editor.colors.is_reading_guide), color)
            {
                bodies.in_turn(editor, Act::Palette(PaletteAct::Sampled(color)));
            }
        });
    }

    /// An editor has one dialog open at a time.
    pub(super) fn ask_color(&mut self, editor: &mut Editor, dialog: Dialog, initial: Rgb) {
        let handle = self.cx.players.new_handle();
        editor.dialog.ask_color(&mut self.cx, &editor.ckey, handle, dialog, initial);
    }

    pub(super) fn edit_swatches(
        &mut self,
        editor: &mut Editor,
        old: Option<Rgb>,
        new: Option<Rgb>,
    ) {
        if !self.cx.edit_swatches(&editor.ckey, old, new) {
            return;
        }
        let others = self.editors.values_mut().map(|other| &mut **other);
        let ckey = editor.ckey.clone();
        for editor in others.filter(|other| other.ckey == ckey).chain([editor]) {
            if let (Some((swatch, _)), Some(new)) = (&mut editor.colors.brush, new)
                && Some(*swatch) == old
            {
                *swatch = new;
            }
        }
    }
}
