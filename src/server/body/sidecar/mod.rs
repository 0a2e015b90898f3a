//! An account's `custom_sprites.json`: each character slot's drawings and previous styles.
//!
//! The file is split up as text, and a slot is parsed only when it is asked for. Whatever this
//! release cannot read therefore goes back into the file unchanged.

mod operation;
mod slot;

use std::ops::Range;

use indexmap::IndexMap;
pub use operation::{
    PackageChange, SidecarOperation, SidecarOutcome, SidecarReply, SidecarRequest,
};
pub use slot::Slot;
use slot::SlotText;

use crate::drawing::Target;
use crate::json::raw;
use crate::server::protocol::SlotNumber;
use crate::server::shared::{FileFormat, Findings};
use crate::{Code, Error, Result};

/// The file's name, in the account's save folder.
pub const FILE_NAME: &str = "custom_sprites.json";
pub const MAX_BYTES: usize = 16 << 20;
/// The most keys at the top of the file, which bounds the memory that a load takes.
const MAX_KEYS: usize = 4096;

/// The text under one of the file's top-level keys.
#[derive(Debug)]
enum Member {
    /// Unchanged: a range of the text that was read.
    Read(Range<usize>),
    Written(String),
}

#[derive(Debug, Default)]
pub struct Sidecar {
    source: String,
    members: IndexMap<String, Member>,
    is_changed: bool,
    findings: Findings,
}

impl FileFormat for Sidecar {
    fn parse(text: &str) -> Result<Self> {
        Self::from_text(text.into())
    }

    fn from_text(mut source: String) -> Result<Self> {
        // Repair the text only if it fails to parse, as scanning for repairs is slower than a load.
        let members = locate_members(&source).or_else(|_| {
            source = raw::strict(&source).into_owned();
            locate_members(&source)
        })?;
        Ok(Self { source, members, ..Self::default() })
    }

    fn findings(&mut self) -> &mut Findings {
        &mut self.findings
    }
}

fn locate_members(text: &str) -> Result<IndexMap<String, Member>> {
    let mut members = IndexMap::new();
    raw::each(text, |key, value| {
        let start = value.as_ptr().addr() - text.as_ptr().addr();
        members.insert(key, Member::Read(start..start + value.len()));
        if members.len() > MAX_KEYS {
            let cause = format_args!("it has more than {MAX_KEYS} keys");
            return Err(Error::new(Code::TooLarge, cause));
        }
        Ok(())
    })?;
    if !text.trim_ascii().starts_with('{') && !slot::is_empty_list(text.trim_ascii()) {
        return Err(Error::new(Code::NotObject, "the file is not a JSON object"));
    }
    Ok(members)
}

impl Sidecar {
    /// The slots that the file has, in order.
    pub fn slots(&self) -> Vec<SlotNumber> {
        let mut slots: Vec<_> =
            self.members.keys().filter_map(|key| SlotNumber::of_key(key)).collect();
        slots.sort_unstable();
        slots
    }

    /// What can be read of a slot. The rest is noted in the findings.
    pub fn slot(&mut self, number: SlotNumber) -> Slot {
        let (slot, problems) = self.slot_text(number).read();
        for problem in problems {
            self.findings.note(format_args!("{number}: {problem}"));
        }
        slot
    }

    /// What can be read of every slot. The rest of the file is noted in the findings.
    pub fn read_all(&mut self) -> Vec<(SlotNumber, Slot)> {
        for (place, key) in (1..).zip(self.members.keys()) {
            if SlotNumber::of_key(key).is_none() {
                self.findings.note(format_args!("key {place} is not a character slot"));
            }
        }
        self.slots().into_iter().map(|number| (number, self.slot(number))).collect()
    }

    /// Makes all of `changes` to a slot, or none, and returns the targets whose package changed. If
    /// something unreadable is overwritten, the old slot goes in the findings to be set aside.
    pub fn commit(&mut self, number: SlotNumber, changes: &[PackageChange]) -> Result<Vec<Target>> {
        let mut slot = self.slot_text(number);
        let mut changed = Vec::new();
        for (at, change) in changes.iter().enumerate() {
            let target = change.package.target();
            if changes[..at].iter().any(|earlier| earlier.package.target() == target) {
                return Err(Error::new(Code::BadArgument, "a save has one change for each target"));
            }
            if slot.apply(change)? {
                changed.push(target);
            }
        }
        if slot.has_lost_something {
            let old = self.members.get_key_value(&number.to_string());
            self.findings.aside = Some(raw::object(old.map(|(key, old)| (key, self.text_of(old)))));
        }
        self.store(number, slot);
        Ok(changed)
    }

    /// Deletes a slot, readable or not.
    pub fn remove(&mut self, number: SlotNumber) {
        self.is_changed |= self.members.shift_remove(&number.to_string()).is_some();
    }

    /// Rewrites every fully readable drawing and previous style in the current format.
    pub fn upgrade(&mut self) {
        for number in self.slots() {
            let mut slot = self.slot_text(number);
            slot.upgrade();
            self.store(number, slot);
        }
    }

    pub fn is_changed(&self) -> bool {
        self.is_changed
    }

    pub fn is_empty(&self) -> bool {
        self.members.is_empty()
    }

    /// The file: the slots in order, then any other keys.
    pub fn to_text(&self) -> String {
        let mut members: Vec<_> = self.members.iter().collect();
        members
            .sort_by_cached_key(|(key, _)| SlotNumber::of_key(key).map_or(u8::MAX, |slot| slot.0));
        raw::object(members.into_iter().map(|(key, member)| (key, self.text_of(member))))
    }

    fn text_of<'a>(&'a self, member: &'a Member) -> &'a str {
        match member {
            Member::Read(place) => &self.source[place.clone()],
            Member::Written(text) => text,
        }
    }

    fn slot_text(&self, number: SlotNumber) -> SlotText {
        let member = self.members.get(&number.to_string());
        SlotText::new(&raw::strict(member.map_or("[]", |member| self.text_of(member))))
    }

    fn store(&mut self, number: SlotNumber, slot: SlotText) {
        match slot.into_text() {
            Some(text) if slot::is_empty_list(&text) => self.remove(number),
            Some(text) => {
                self.members.insert(number.to_string(), Member::Written(text));
                self.is_changed = true;
            }
            None => {}
        }
    }
}
