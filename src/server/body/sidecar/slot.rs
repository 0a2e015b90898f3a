//! One character slot: its members as text, and what can be read of them.

use std::collections::BTreeMap;

use indexmap::IndexMap;

use super::PackageChange;
use crate::drawing::{Drawing, Package, Target, Zone};
use crate::json::{self, raw};
use crate::server::shared::file_format::check_density;
use crate::{Code, Error, Result};

const LIMBS: &str = "limb_markings";
const PREVIOUS: &str = "previous_styles";

/// What can be read of a slot.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Slot {
    pub drawings: BTreeMap<Target, Drawing>,
    /// For each target, the package last replaced by an import, a restoration or the salon. The
    /// game may no longer have its base look: see [`Package::check_names`].
    pub previous_styles: BTreeMap<Target, Package>,
}

impl Slot {
    /// The drawings, as packages with no base look.
    pub fn packages(&self) -> Vec<Package> {
        let package = |target| {
            Package::new(target, Some(self.drawings.get(&target)?.clone()), None, None).ok()
        };
        Target::all().filter_map(package).collect()
    }
}

/// Whether `text`, which is JSON, is how DM writes an empty object.
pub(super) fn is_empty_list(text: &str) -> bool {
    text.strip_prefix('[').is_some_and(|rest| rest.trim_ascii_start() == "]")
}

/// The members of one object, as text.
struct Section {
    members: IndexMap<String, String>,
    /// The keys that this release reads, in the order that it writes them.
    keys: Vec<String>,
    /// Whether the file has something other than an object here.
    is_junk: bool,
    is_changed: bool,
}

impl Section {
    fn new(text: Option<&str>, keys: impl IntoIterator<Item = impl Into<String>>) -> Self {
        let text = text.unwrap_or("null");
        Self {
            members: raw::members(text).into_iter().map(|(key, text)| (key, text.into())).collect(),
            keys: keys.into_iter().map(Into::into).collect(),
            is_junk: !(text.starts_with('{') || text == "null" || is_empty_list(text)),
            is_changed: false,
        }
    }

    fn get(&self, key: &str) -> Option<&str> {
        self.members.get(key).map(String::as_str).filter(|&text| text != "null")
    }

    fn set(&mut self, key: &str, text: Option<String>) {
        self.is_changed = true;
        match text {
            Some(text) => self.members.insert(key.into(), text),
            None => self.members.shift_remove(key),
        };
    }

    fn problems(&self) -> impl Iterator<Item = String> {
        let unknown = (1..).zip(self.members.keys()).filter(|(_, key)| !self.keys.contains(key));
        let unknown =
            unknown.map(|(place, _)| format!("key {place} is not one that this release reads"));
        self.is_junk.then(|| "it cannot be read as an object".into()).into_iter().chain(unknown)
    }

    /// The object's text, with the known keys in order and then any others.
    fn into_text(mut self) -> String {
        let keys = &self.keys;
        self.members.sort_by_cached_key(|key, _| {
            keys.iter().position(|known| known == key).unwrap_or(keys.len())
        });
        raw::object(self.members)
    }
}

/// A slot that is being read or changed.
pub(super) struct SlotText {
    own: Section,
    limbs: Section,
    previous: Section,
    /// Whether a change has replaced something that could not be read in full.
    pub has_lost_something: bool,
}

impl SlotText {
    pub fn new(text: &str) -> Self {
        // A slot with too many values to parse safely is treated as junk.
        let text = check_density(text).map_or("0", |()| text);
        let own_keys = [Target::Hair.name(), Target::FacialHair.name(), LIMBS, PREVIOUS];
        let own = Section::new(Some(text), own_keys);
        let limbs = Section::new(own.get(LIMBS), Zone::ALL.map(Zone::key));
        let previous = Section::new(own.get(PREVIOUS), Target::all().map(Target::key));
        Self { own, limbs, previous, has_lost_something: false }
    }

    /// As much of a target's drawing as can be read, and the error that stopped the rest.
    fn drawing(&self, target: Target) -> (Option<Drawing>, Option<Error>) {
        let text = match target.zone() {
            Some(zone) => self.limbs.get(zone.key()),
            None => self.own.get(target.name()),
        };
        match text.map(json::parse) {
            Some(Ok(value)) => Drawing::salvage(&value, target),
            Some(Err(cause)) => (None, Some(cause)),
            None => (None, None),
        }
    }

    fn set_drawing(&mut self, target: Target, drawing: Option<&Drawing>) {
        match target.zone() {
            Some(zone) => self.limbs.set(zone.key(), drawing.map(json::to_string)),
            None => self.own.set(target.name(), drawing.map(json::to_string)),
        }
    }

    fn previous(&self, target: Target) -> Result<Option<Package>> {
        let Some(text) = self.previous.get(&target.key()) else { return Ok(None) };
        match Package::from_stored(&json::parse(text)?)? {
            package if package.target() == target => Ok(Some(package)),
            _ => Err(Error::new(Code::WrongTarget, "it is a style for another target")),
        }
    }

    /// What can be read, and what is wrong with the rest.
    pub fn read(&self) -> (Slot, Vec<String>) {
        let mut slot = Slot::default();
        let mut problems: Vec<_> = self.own.problems().collect();
        for (key, section) in [(LIMBS, &self.limbs), (PREVIOUS, &self.previous)] {
            problems.extend(section.problems().map(|problem| format!("{key}: {problem}")));
        }
        for target in Target::all() {
            let (drawing, fault) = self.drawing(target);
            slot.drawings.extend(drawing.map(|drawing| (target, drawing)));
            problems.extend(fault.map(|cause| cause.within(target.key()).message));
            match self.previous(target) {
                Ok(Some(package)) => {
                    slot.previous_styles.insert(target, package);
                }
                Ok(None) => {}
                Err(cause) => problems.push(format!("previous {}: {cause}", target.key())),
            }
        }
        (slot, problems)
    }

    /// Applies a change. Returns false, and does nothing, if the package matches the saved one.
    pub fn apply(&mut self, change: &PackageChange) -> Result<bool> {
        let PackageChange { package, saved_hair, saved_markings, rotate } = change;
        let target = package.target();
        let (drawing, fault) = self.drawing(target);
        let saved = Package::new(target, drawing, saved_hair.clone(), saved_markings.clone())?;
        if package.matches(&saved) {
            return Ok(false);
        }
        if package.drawing() != saved.drawing() {
            self.set_drawing(target, package.drawing());
            self.has_lost_something |= fault.is_some();
        }
        if *rotate {
            if target.zone().is_none() && saved.hair().is_none() {
                let cause = "a previous style of hair needs the saved hair look";
                return Err(Error::new(Code::BadArgument, cause));
            }
            self.has_lost_something |= self.previous(target).is_err();
            self.previous.set(&target.key(), Some(json::to_string(&saved)));
        }
        let sections = [&self.limbs, &self.previous, &self.own];
        let is_changed = sections.iter().any(|section| section.is_changed);
        self.has_lost_something |= (self.own.is_junk && is_changed)
            || sections.iter().any(|section| section.is_junk && section.is_changed);
        Ok(true)
    }

    /// Rewrites whatever can be read in full.
    pub fn upgrade(&mut self) {
        for target in Target::all() {
            if let (Some(drawing), None) = self.drawing(target) {
                self.set_drawing(target, Some(&drawing));
            }
            if let Ok(Some(package)) = self.previous(target) {
                self.previous.set(&target.key(), Some(json::to_string(&package)));
            }
        }
    }

    /// The slot's new text, or `None` if nothing was set.
    pub fn into_text(self) -> Option<String> {
        let Self { mut own, limbs, previous, .. } = self;
        for (key, section) in [(LIMBS, limbs), (PREVIOUS, previous)] {
            if section.is_changed {
                own.set(key, Some(section.into_text()).filter(|text| !is_empty_list(text)));
            }
        }
        own.is_changed.then(|| own.into_text())
    }
}
