//! The game's hairstyles, gradients and markings.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::drawing::{self, Target, Zone};

/// What the hair and markings side of a server is started with.
#[derive(Clone, Debug, Deserialize)]
pub struct BodyConfig {
    /// The folder of accounts' saves, which has a folder for each first character.
    pub saves: String,
    /// What a style file may name.
    pub catalogue: Catalogue,
}

/// The names of all that is registered and unlocked.
#[derive(Clone, Debug, Default, Deserialize)]
pub struct Catalogue {
    /// Hairstyles.
    pub hair_styles: Vec<String>,
    /// Those of them whose canvas is 48 rows.
    pub tall_styles: Vec<String>,
    /// Beards.
    pub facial_hair_styles: Vec<String>,
    /// Gradients for hair.
    pub hair_gradients: Vec<String>,
    /// Gradients for beards.
    pub facial_hair_gradients: Vec<String>,
    /// Base markings.
    pub markings: Vec<MarkingFacts>,
    /// Each retired marking's name, to the name of the marking that draws it now.
    #[serde(default)]
    pub marking_renames: BTreeMap<String, String>,
}

/// One of the game's own markings.
#[derive(Clone, Debug, Deserialize)]
pub struct MarkingFacts {
    /// Its name.
    pub name: String,
    /// Where it can go.
    pub zones: Vec<Zone>,
    /// Its exclusion group, of which a zone wears only one.
    pub group: Option<String>,
    /// Whether its colour cannot be chosen.
    #[serde(default)]
    pub fixed: bool,
}

impl drawing::Catalogue for Catalogue {
    fn has_style(&self, target: Target, name: &str) -> bool {
        let all = if target == Target::Hair { &self.hair_styles } else { &self.facial_hair_styles };
        all.iter().any(|style| style == name)
    }

    fn has_gradient(&self, target: Target, name: &str) -> bool {
        let all =
            if target == Target::Hair { &self.hair_gradients } else { &self.facial_hair_gradients };
        all.iter().any(|gradient| gradient == name)
    }

    fn has_marking(&self, zone: Zone, name: &str) -> bool {
        self.markings.iter().any(|marking| marking.name == name && marking.zones.contains(&zone))
    }

    fn renamed_marking(&self, name: &str) -> Option<&str> {
        self.marking_renames.get(name).map(String::as_str)
    }

    fn exclusion_group(&self, name: &str) -> Option<&str> {
        self.markings.iter().find(|marking| marking.name == name)?.group.as_deref()
    }
}
