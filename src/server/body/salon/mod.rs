//! The salon, where an artist draws hair or a tattoo on a recipient who has agreed to it.
//!
//! [`SalonRequests`] asks the questions that come first. The [`Salon`] then runs a session: the
//! artist drafts a design, the recipient approves it in a mirror, and after the finishing touches
//! it goes on the body. Each of those steps is judged on facts that the host is asked for afresh.

mod agreement;
mod consent;
mod mirror;
mod request;
mod session;
mod sessions;

pub(super) use agreement::Inspection;
#[cfg(feature = "typescript")]
pub(super) use mirror::{MirrorData, MirrorStaticData};
pub(super) use request::SalonRequests;
pub use sessions::Entropy;
pub(super) use sessions::Salon;
