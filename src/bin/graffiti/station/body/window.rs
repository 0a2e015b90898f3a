//! The pictures that the host adds to the server's data for a hair editor, markings editor or mirror.

use aphelion_graffiti::drawing::{Package, Views};
use aphelion_graffiti::server::protocol::{Ckey, PreviewKind, WindowData};
use serde::Serialize;
use serde_json::{Map, Value, to_value};

use super::appearance::BodyAppearance;
use super::dummy::Dummy;
use super::pickers::MarkingSheets;
use super::render::mirror_pictures;

/// The player's setting for how far glow spreads.
const BLOOM: u8 = 2;

/// Some of the top-level fields of a window's data.
pub type Fields = Map<String, Value>;

/// Each group of fields that the station sends in an update of its own.
#[derive(Serialize)]
#[serde(untagged, rename_all_fields = "camelCase")]
enum HostFields {
    Previews { previews: Views<String>, glows: Option<Views<String>>, bloom: u8 },
    Mirror { before: Views<String>, after: Views<String> },
    Candidate { candidate: Option<CandidateField> },
    MarkingPicker { marking_sheets: MarkingSheets },
}

/// An imported style that is waiting for the player's approval, with its previews.
#[derive(Serialize)]
struct CandidateField {
    #[serde(flatten)]
    from_server: Fields,
    previews: Option<Views<String>>,
}

fn fields_of(object: &impl Serialize) -> Fields {
    to_value(object).and_then(serde_json::from_value).expect("a window's data is an object")
}

#[derive(Default)]
pub struct BodyWindow {
    /// `None` for a mirror.
    pub dummy: Option<Dummy>,
    /// The player whose body the window shows. `None` in character setup.
    pub recipient: Option<Ckey>,
    /// What a mirror shows the recipient wearing.
    pub proposal: Option<Vec<Package>>,
    static_pictures: Fields,
    /// The previews or the mirror's pictures, as last drawn.
    pictures: Fields,
    /// The server's `candidate` field. Its previews may be drawn before or after it arrives.
    candidate: Option<Fields>,
    candidate_previews: Option<Views<String>>,
}

impl BodyWindow {
    pub fn dress(&mut self, dummy: Dummy, recipient: Option<Ckey>) {
        self.static_pictures = fields_of(&dummy.static_pictures());
        self.dummy = Some(dummy);
        self.recipient = recipient;
    }

    /// The data and static data of one of the server's updates, with the pictures added.
    pub fn add_pictures(
        &mut self,
        data: &WindowData,
        static_data: Option<&WindowData>,
    ) -> (Fields, Option<Fields>) {
        let (mut data, mut static_data) = (fields_of(data), static_data.map(fields_of));
        if let Some(candidate) = data.remove("candidate") {
            self.candidate = candidate.as_object().cloned();
            self.candidate_previews.take_if(|_| candidate.is_null());
            data.extend(self.candidate_field());
        }
        if let Some(static_data) = &mut static_data {
            static_data.extend(self.static_pictures.clone());
            data.extend(self.pictures.clone());
        }
        (data, static_data)
    }

    fn candidate_field(&self) -> Fields {
        let previews = self.candidate_previews.clone();
        let candidate =
            self.candidate.clone().map(|from_server| CandidateField { from_server, previews });
        fields_of(&HostFields::Candidate { candidate })
    }

    /// Draws the dummy wearing `packages`, and returns the fields to send.
    pub fn draw(
        &mut self,
        shot: PreviewKind,
        packages: &[Package],
        hat: Option<&str>,
        with_glows: bool,
    ) -> Option<Fields> {
        let (previews, glows) = self.dummy.as_ref()?.previews(packages, hat, with_glows);
        if shot == PreviewKind::Candidate {
            self.candidate_previews = Some(previews);
            return self.candidate.is_some().then(|| self.candidate_field());
        }
        self.pictures = fields_of(&HostFields::Previews { previews, glows, bloom: BLOOM });
        Some(self.pictures.clone())
    }

    /// Draws the recipient without and with the proposal, and returns the fields to send.
    pub fn draw_mirror(&mut self, worn: &BodyAppearance) -> Option<Fields> {
        let [before, after] = [worn, &worn.wearing(self.proposal.as_ref()?)].map(mirror_pictures);
        self.pictures = fields_of(&HostFields::Mirror { before, after });
        Some(self.pictures.clone())
    }

    /// The answer to the act `markingSheets`, unless the window already has the current sheets.
    pub fn marking_sheets(&self, known_key: Option<&str>) -> Option<Fields> {
        let marking_sheets = MarkingSheets::new(&self.dummy.as_ref()?.appearance);
        (known_key != Some(&marking_sheets.key))
            .then(|| fields_of(&HostFields::MarkingPicker { marking_sheets }))
    }
}
