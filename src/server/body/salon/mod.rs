//! The salon's rules: who may work on whom, and the consent that the work needs.
//!
//! These judge a [`Scene`](super::host::Scene), and know nothing of editors or windows.

mod claims;
mod consent;
mod terms;

pub use claims::Claims;
pub use consent::{ANSWER_TIME, Approved, Consent, Proposal, TOUCHES_TIME, Token};
pub use terms::{Problem, Terms, check_save};
