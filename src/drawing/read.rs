//! Reading a drawing from JSON.
//!
//! Loading and importing share one reader, which salvages what it can and notes the first fault.
//! Loading keeps the salvaged drawing. Importing refuses a drawing that has any fault.

use super::sprite::{Grids, has_paint, if_painted};
use super::write::MAX_VERSION_1_COLORS;
use super::{Appendage, AppendageName, Attachment, Dir, Drawing, HairZone, Rgb, Shape, Target};
use super::{MAX_APPENDAGE_NAME, MAX_APPENDAGES, MAX_COLORS, Views};
use crate::codec::layer_grid;
use crate::json::Value;
use crate::json::fields::missing;
use crate::{Code, Error, Result};

const KEYS: [&str; 6] = ["version", "palette", "tint", "dirs", "emissive", "appendages"];
const APPENDAGE_KEYS: [&str; 5] = ["name", "zone", "outer", "dirs", "emissive"];

/// How much an import may leave out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strictness {
    /// Nothing may be left out, as in an exported style.
    Strict,
    /// The tint, blank views and glow flags may be left out, as in the stored form. One glow flag
    /// may also stand for all four.
    Relaxed,
}

impl Drawing {
    /// Salvages a saved drawing. `None` if no paint can be read, or it does not fit `target`.
    pub fn load(value: &Value, target: Target) -> Option<Self> {
        Self::salvage(value, target).0
    }

    /// As [`load`](Self::load), but also gives the first fault that was found.
    pub fn salvage(value: &Value, target: Target) -> (Option<Self>, Option<Error>) {
        let mut reader = Reader { strictness: Strictness::Relaxed, fault: None };
        match reader.drawing(value, Some(target)) {
            Ok(drawing) => (Some(drawing), reader.fault),
            Err(cause) => (None, reader.fault.or(Some(cause))),
        }
    }

    /// Reads all of a drawing, or refuses it. With no target, it may be any size but may not have
    /// appendages.
    pub fn import(value: &Value, target: Option<Target>, strictness: Strictness) -> Result<Self> {
        let mut reader = Reader { strictness, fault: None };
        match (reader.drawing(value, target), reader.fault) {
            (_, Some(cause)) | (Err(cause), None) => Err(cause),
            (Ok(drawing), None) => Ok(Self { emissive: Some(drawing.emissive()), ..drawing }),
        }
    }

    /// Refuses a size, or appendages, that `target` cannot have.
    pub(super) fn check_fit(&self, target: Target) -> Result<()> {
        if !target.fits(self.shape) {
            let (width, height) = (self.shape.width(), self.shape.height());
            let cause = format!("a {width} by {height} drawing does not fit {}", target.key());
            return Err(Error::new(Code::WrongTarget, cause));
        }
        if target != Target::Hair && !self.appendages.is_empty() {
            return Err(misplaced_appendages());
        }
        Ok(())
    }
}

fn misplaced_appendages() -> Error {
    Error::new(Code::UnknownKey, "only a style for the hair on the head has appendages")
}

/// A reader that carries on past faults, and remembers the first.
struct Reader {
    strictness: Strictness,
    fault: Option<Error>,
}

impl Reader {
    /// The value in `result`. An error is noted as a fault, and reading goes on without the value.
    fn tolerate<T>(&mut self, result: Result<T>) -> Option<T> {
        result.map_err(|cause| self.note(cause)).ok()
    }

    fn note(&mut self, cause: Error) {
        self.fault.get_or_insert(cause);
    }

    /// Runs `read`, and prefixes any fault that it finds with `part`.
    fn within<T>(
        &mut self,
        part: impl std::fmt::Display,
        read: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Option<T> {
        let mut inner = Self { strictness: self.strictness, fault: None };
        let result = read(&mut inner);
        let value = inner.tolerate(result);
        if let Some(cause) = inner.fault {
            self.note(cause.within(part));
        }
        value
    }

    /// A member that only a strict import must have.
    fn expected<'a>(&mut self, object: &'a Value, key: &str) -> Option<&'a Value<'a>> {
        let member = object.get(key);
        if member.is_none() && self.strictness == Strictness::Strict {
            self.note(missing(key));
        }
        member
    }

    fn drawing(&mut self, value: &Value, target: Option<Target>) -> Result<Drawing> {
        value.members("a drawing")?;
        let (shape, most_colors) = match value.required("version")?.as_integer() {
            Some(1) => (Shape::Normal, MAX_VERSION_1_COLORS),
            Some(2) => (Shape::Normal, MAX_COLORS),
            Some(3) => (Shape::Wide, MAX_COLORS),
            Some(4) => (Shape::Tall, MAX_COLORS),
            _ => {
                let cause = "a drawing's version is a number from 1 to 4";
                return Err(Error::new(Code::WrongVersion, cause));
            }
        };
        self.tolerate(value.check_keys("the drawing", &KEYS));
        let palette = self.palette(value.required("palette")?, most_colors)?;
        let tint = self.expected(value, "tint").filter(|tint| **tint != Value::Null);
        let tint = tint.and_then(|_| self.tolerate(value.read_entry("tint")));
        let mut drawing = Drawing {
            shape,
            tint: tint.or(shape.required_tint()),
            base: self.grids(value, shape, palette.len())?,
            emissive: self.emissive(value),
            palette,
            appendages: Vec::new(),
        };
        if let Some(target) = target {
            drawing.check_fit(target)?;
        }
        match value.get("appendages") {
            Some(records) if target == Some(Target::Hair) => self.appendages(records, &mut drawing),
            Some(_) => self.note(misplaced_appendages()),
            None => {}
        }
        if !drawing.layers().any(|(grids, _)| has_paint(grids)) {
            return Err(Error::new(Code::NoPaint, "the drawing has no paint"));
        }
        Ok(drawing)
    }

    fn palette(&mut self, value: &Value, most: usize) -> Result<Vec<Rgb>> {
        let refuse = |cause: String| Error::new(Code::BadPalette, cause);
        let length = || refuse(format!("the palette must be an array of 1 to {most} colours"));
        let entries: Vec<&str> = match value {
            Value::List(items) => items.iter().take(most + 1).map(Value::as_text).collect(),
            // The DM version reads an object's keys here as if they were an array's items.
            Value::Object(members) => {
                self.note(length());
                members.iter().take(most + 1).map(|(key, _)| key.as_ref()).collect()
            }
            _ => Vec::new(),
        };
        if !(1..=most).contains(&entries.len()) {
            return Err(length());
        }
        let mut palette = Vec::with_capacity(entries.len());
        for (number, entry) in (1..).zip(entries) {
            let color = entry
                .parse()
                .map_err(|cause| refuse(format!("palette colour {number}: {cause}")))?;
            if palette.contains(&color) {
                return Err(refuse(format!("palette colour {number} repeats an earlier one")));
            }
            palette.push(color);
        }
        Ok(palette)
    }

    fn grids(&mut self, layer: &Value, shape: Shape, colors: usize) -> Result<Grids> {
        let dirs = layer.read_entry_with("dirs", "an object", |dirs| {
            matches!(dirs, Value::List(_) | Value::Object(_)).then_some(dirs)
        })?;
        self.tolerate(dirs.check_keys("\"dirs\"", &Dir::ALL.map(Dir::key)));
        Ok(Views::from_fn(|dir| {
            self.within(format_args!("the {} view", dir.label()), |reader| {
                let Some(text) = reader.expected(dirs, dir.key()) else { return Ok(None) };
                let text = text.as_text().as_bytes();
                Ok(if_painted(layer_grid::decode(text, colors, shape.pixels())?))
            })?
        }))
    }

    fn emissive(&mut self, layer: &Value) -> Option<Views<bool>> {
        let flags = self.expected(layer, "emissive")?;
        if let Some(flag) = flags.as_flag().filter(|_| self.strictness == Strictness::Relaxed) {
            return Some(Views([flag; 4]));
        }
        self.tolerate(flags.check_keys("\"emissive\"", &Dir::ALL.map(Dir::key)));
        self.within("emissive", |reader| {
            Ok(Views::from_fn(|dir| {
                reader.expected(flags, dir.key()).is_some()
                    && reader.tolerate(flags.read_entry(dir.key())) == Some(true)
            }))
        })
    }

    fn appendages(&mut self, value: &Value, drawing: &mut Drawing) {
        let keyed = self.tolerate(value.members("\"appendages\"")).unwrap_or_default();
        // Keys "1" to "3" give the order, as a text editor may have moved the members. If the keys
        // are anything else, the order in the file is used.
        let numbered =
            (1..=keyed.len().min(MAX_APPENDAGES)).map(|number| value.get(&number.to_string()));
        let numbered =
            numbered.collect::<Option<Vec<_>>>().filter(|found| found.len() == keyed.len());
        let records = numbered.unwrap_or_else(|| {
            let cause = format!("there are at most {MAX_APPENDAGES} appendages, numbered from 1");
            self.note(Error::new(Code::BadLayer, cause));
            keyed.iter().map(|(_, record)| record).collect()
        });
        let records = records.into_iter().chain(value.as_list().unwrap_or_default());
        for (number, record) in (1..).zip(records) {
            if drawing.appendages.len() == MAX_APPENDAGES {
                break;
            }
            let read = self.within(format_args!("appendage {number}"), |reader| {
                reader.appendage(record, drawing)
            });
            drawing.appendages.extend(read);
        }
    }

    fn appendage(&mut self, record: &Value, drawing: &Drawing) -> Result<Appendage> {
        self.tolerate(record.check_keys("the appendage", &APPENDAGE_KEYS));
        let zone = record.read_entry_with("zone", "1, 2, 4, 8, 16, 32 or 64", |zone| {
            HairZone::from_bits(zone.as_integer()?)
        })?;
        let outer = record.read_entry("outer")?;
        let given = record.get("name").and_then(Value::as_str).unwrap_or_default();
        let name = AppendageName::clean(given)
            .unwrap_or_else(|| AppendageName::numbered(drawing.appendages.len() + 1));
        if name.as_str() != given {
            let cause = format!(
                "its name must be 1 to {MAX_APPENDAGE_NAME} plain characters, with no markup or spare spaces"
            );
            self.note(Error::new(Code::BadLayer, cause));
        }
        let grids = self.grids(record, drawing.shape, drawing.palette.len())?;
        let emissive = self.emissive(record).unwrap_or_default();
        if !has_paint(&grids) {
            return Err(Error::new(Code::NoPaint, "it has no paint"));
        }
        Ok(Appendage { attachment: Attachment { name, zone, outer }, grids, emissive })
    }
}
