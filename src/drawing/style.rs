//! Style files, which players download and upload.

use std::iter;

use serde::Serialize;

use super::package::read_target;
use super::target::unknown_zone;
use super::{Drawing, HairLook, Marking, Package, Strictness, Target, Zone};
use crate::error::check_size;
use crate::json::{self, AsObject, Value};
use crate::{Code, Error, Result};

const FORMAT: &str = "aphelion-custom-style";
/// The largest style file, which is a whole body's.
pub const MAX_STYLE_BYTES: usize = 160 << 10;
const MAX_SINGLE_BYTES: usize = 32 << 10;
const VERSION: u8 = 1;
const BODY: &str = "body";

/// What a style file holds. [`fit`](Self::fit) says whether a character can wear it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StyleFile {
    Single(Package),
    /// The markings of some zones, each zone once.
    Body(Vec<Package>),
    /// The old form: a drawing with no target or base look.
    DrawingOnly(Drawing),
}

impl StyleFile {
    /// Reads all of a file, or refuses it.
    pub fn parse(text: &str) -> Result<Self> {
        check_size("a style file", text.len(), MAX_STYLE_BYTES)?;
        let file = json::parse(text)?;
        let keys = file.members("a style file")?;
        let check_single = || check_size("a style for one target", text.len(), MAX_SINGLE_BYTES);
        if file.get("format").is_none() {
            if keys.iter().any(|(key, _)| key.to_ascii_lowercase().starts_with("character")) {
                let cause =
                    "this is an account's save file, not a style: export the style from its editor";
                return Err(Error::new(Code::WrongFormat, cause));
            }
            check_single()?;
            return Drawing::import(&file, None, Strictness::Relaxed).map(Self::DrawingOnly);
        }
        file.check_envelope(FORMAT, VERSION)?;
        if file.get("target").and_then(Value::as_str) == Some(BODY) {
            return read_body(&file).map(Self::Body);
        }
        check_single()?;
        let target = read_target(&file)?;
        let keys = ["format", "version", "target", "zone", "drawing", "hair", "markings"];
        file.check_keys("the style", &keys)?;
        Package::read(&file, target, Strictness::Strict).map(Self::Single)
    }

    /// The file's packages. The old form has none.
    pub fn packages(&self) -> &[Package] {
        match self {
            Self::Single(package) => std::slice::from_ref(package),
            Self::Body(packages) => packages,
            Self::DrawingOnly(_) => &[],
        }
    }

    /// The file, laid out as the DM version exports it. It can be read back only if a hair package
    /// has its base look, and a body has at least one zone.
    pub fn to_text(&self) -> String {
        match self {
            Self::Single(package) => {
                file_text(package.target().name(), package.target().zone(), exported(package))
            }
            Self::Body(packages) => {
                let regions = packages
                    .iter()
                    .filter_map(|package| Some((package.target().zone()?, exported(package))));
                file_text(BODY, None, AsObject(iter::once(("regions", &AsObject(regions)))))
            }
            Self::DrawingOnly(drawing) => json::to_pretty_string(&drawing.exported()),
        }
    }

    /// The file name that a player downloads it under.
    pub fn download_name(&self) -> String {
        let stem = match self {
            Self::Single(package) => match package.target() {
                Target::Markings(zone) => format!("tattoo-{}", zone.key()),
                hair => format!("{}-style", hair.name()),
            },
            Self::Body(_) => "markings-body".into(),
            Self::DrawingOnly(_) => "drawing".into(),
        };
        format!("custom-{}.json", stem.replace('_', "-"))
    }
}

fn read_body(file: &Value) -> Result<Vec<Package>> {
    file.check_keys("a whole-body style", &["format", "version", "target", "regions"])?;
    let regions = file.required("regions")?.members("\"regions\"")?;
    if regions.is_empty() {
        return Err(Error::new(Code::MissingKey, "a whole-body style has at least one region"));
    }
    let packages = (1..).zip(regions).map(|(number, (key, region))| {
        let zone = Zone::parse(key)
            .ok_or_else(|| unknown_zone().within(format_args!("region {number}")))?;
        region
            .check_keys("the region", &["drawing", "markings"])
            .and_then(|()| Package::read(region, Target::Markings(zone), Strictness::Strict))
            .map_err(|cause| cause.within(zone.label()))
    });
    packages.collect()
}

/// A style file whose envelope is followed by the members of `contents`.
fn file_text(target: &str, zone: Option<Zone>, contents: impl Serialize) -> String {
    #[derive(Serialize)]
    struct File<'a, C> {
        format: &'a str,
        version: u8,
        target: &'a str,
        #[serde(skip_serializing_if = "Option::is_none")]
        zone: Option<Zone>,
        #[serde(flatten)]
        contents: C,
    }
    json::to_pretty_string(&File { format: FORMAT, version: VERSION, target, zone, contents })
}

fn exported(package: &Package) -> impl Serialize {
    #[derive(Serialize)]
    struct Style<'a, D> {
        drawing: Option<D>,
        #[serde(skip_serializing_if = "Option::is_none")]
        hair: Option<&'a HairLook>,
        #[serde(skip_serializing_if = "Option::is_none")]
        markings: Option<&'a [Marking]>,
    }
    Style {
        drawing: package.drawing().map(Drawing::exported),
        hair: package.hair(),
        markings: package.markings(),
    }
}
