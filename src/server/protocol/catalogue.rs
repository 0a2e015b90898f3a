//! The game's hairstyles, gradients and markings.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::EditorKind;
use crate::drawing::{self, Target, Zone};

/// What the server's hair and markings half is started with.
#[derive(Clone, Debug, Deserialize)]
pub struct BodyConfig {
    /// The folder of accounts' saves. An account's own is `<first letter>/<ckey>` inside it.
    pub saves: String,
    /// What a style file may name.
    pub catalogue: CatalogueFacts,
}

/// The hairstyles, gradients and markings that the game has registered and unlocked.
#[derive(Clone, Debug, Default, Deserialize)]
pub struct CatalogueFacts {
    /// Hairstyles.
    pub hair_styles: Vec<String>,
    /// The hairstyles whose canvas is 48 rows tall.
    pub tall_styles: Vec<String>,
    /// Beards.
    pub facial_hair_styles: Vec<String>,
    /// Gradients for hair.
    pub hair_gradients: Vec<String>,
    /// Gradients for beards.
    pub facial_hair_gradients: Vec<String>,
    /// Base markings.
    pub markings: Vec<MarkingFacts>,
    /// Maps each retired marking's name to the name of the marking that replaces it.
    #[serde(default)]
    pub marking_renames: BTreeMap<String, String>,
}

/// One of the game's own markings.
#[derive(Clone, Debug, Deserialize)]
pub struct MarkingFacts {
    pub name: String,
    /// Where it can go.
    pub zones: Vec<Zone>,
    /// The marking's exclusion group. A zone wears at most one marking of each group.
    pub group: Option<String>,
    /// Whether its colour cannot be chosen.
    #[serde(default)]
    pub fixed: bool,
}

impl CatalogueFacts {
    pub(in crate::server) fn is_tall(&self, kind: EditorKind, style: &str) -> bool {
        kind == EditorKind::Hair && self.tall_styles.iter().any(|tall| tall == style)
    }

    pub(in crate::server) fn has_fixed_color(&self, name: &str) -> bool {
        self.markings.iter().any(|marking| marking.fixed && marking.name == name)
    }
}

impl drawing::Catalogue for CatalogueFacts {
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
