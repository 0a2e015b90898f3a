//! The consent that a design needs before it goes on a body.

use std::fmt;
use std::time::Duration;

use crate::drawing::Package;
use crate::server::body::editor::SalonState;

/// Names one proposal. Only the recipient's mirror is told it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct ProposalToken(pub u128);

impl fmt::Display for ProposalToken {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{:032x}", self.0)
    }
}

/// A design as it was put to the recipient.
pub(super) struct Proposal {
    pub token: ProposalToken,
    /// The revision of the draft that `design` was taken from.
    pub revision: u64,
    /// The packages that would change.
    pub design: Vec<Package>,
    /// When the recipient's time to answer ends.
    pub expires: Duration,
}

/// The recipient's approval of the proposal that `token` names.
#[derive(Clone, Copy)]
pub(super) struct Acceptance {
    pub token: ProposalToken,
    /// Whether to save the design to the recipient's character too.
    pub save: bool,
}

/// A design that may go on the body. [`Consent::complete`] makes one for each approval.
pub(super) struct ApprovedDesign {
    pub design: Vec<Package>,
    pub save: bool,
}

/// How far a design is from going on. Going back to drafting forgets the proposal and its approval.
#[derive(Default)]
pub(super) enum Consent {
    #[default]
    Drafting,
    Awaiting(Proposal),
    Applying(Proposal, Acceptance),
}

impl Consent {
    pub fn state(&self) -> SalonState {
        match self {
            Self::Drafting => SalonState::Drafting,
            Self::Awaiting(_) => SalonState::AwaitingApproval,
            Self::Applying(..) => SalonState::Applying,
        }
    }

    /// The design that is waiting for approval or being applied. It is empty while drafting.
    pub fn design(&self) -> &[Package] {
        match self {
            Self::Drafting => &[],
            Self::Awaiting(proposal) | Self::Applying(proposal, _) => &proposal.design,
        }
    }

    /// When the proposal that waits for approval lapses.
    pub fn expires(&self) -> Option<Duration> {
        match self {
            Self::Awaiting(proposal) => Some(proposal.expires),
            _ => None,
        }
    }

    /// Takes an approval, with the draft now at `revision`. Returns false, and changes nothing,
    /// unless it is of the proposal that waits.
    pub fn accept(&mut self, acceptance: Acceptance, revision: u64, now: Duration) -> bool {
        let token = acceptance.token;
        let is_current = matches!(self, Self::Awaiting(proposal)
            if proposal.token == token && proposal.revision == revision && now < proposal.expires);
        if is_current && let Self::Awaiting(proposal) = std::mem::take(self) {
            *self = Self::Applying(proposal, acceptance);
        }
        is_current
    }

    /// Ends the finishing touches, with the draft now at `revision`, and goes back to drafting.
    pub fn complete(&mut self, revision: u64) -> Option<ApprovedDesign> {
        match std::mem::take(self) {
            Self::Applying(proposal, Acceptance { save, .. }) if proposal.revision == revision => {
                Some(ApprovedDesign { design: proposal.design, save })
            }
            _ => None,
        }
    }
}
