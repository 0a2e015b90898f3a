//! The consent that a piece of salon work needs before it goes on a body.

use std::fmt;
use std::time::Duration;

/// How long a prompt or a mirror waits for its answer.
pub const ANSWER_TIME: Duration = Duration::from_secs(120);
/// How long the finishing touches take, before the game scales that by the artist's action speed.
pub const TOUCHES_TIME: Duration = Duration::from_secs(5);

/// Names one proposal. Only the recipient's mirror is told it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Token(pub u128);

/// 32 hex digits.
impl fmt::Display for Token {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{:032x}", self.0)
    }
}

/// A copy of the work as it was put to the recipient. Nothing can change it afterwards.
pub struct Proposal<Design> {
    token: Token,
    revision: u64,
    design: Design,
}

impl<Design> Proposal<Design> {
    /// `design`, which is the draft at `revision`.
    pub fn new(token: Token, revision: u64, design: Design) -> Self {
        Self { token, revision, design }
    }

    /// Its name.
    pub fn token(&self) -> Token {
        self.token
    }

    /// What is proposed.
    pub fn design(&self) -> &Design {
        &self.design
    }
}

/// Work that may go on the body. Only [`Consent::complete`] makes one, once for each approval.
#[non_exhaustive]
pub struct Approved<Design> {
    /// What was approved.
    pub design: Design,
    /// Whether the recipient asked for it to be saved too.
    pub save: bool,
}

#[derive(Default)]
enum State<Design> {
    #[default]
    Drafting,
    Awaiting {
        proposal: Proposal<Design>,
        expires: Duration,
    },
    Applying {
        proposal: Proposal<Design>,
        save: bool,
    },
}

/// Where a piece of work stands. Every way back to drafting forgets the proposal and its approval.
pub struct Consent<Design>(State<Design>);

impl<Design> Default for Consent<Design> {
    fn default() -> Self {
        Self(State::Drafting)
    }
}

impl<Design> Consent<Design> {
    /// What windows call its state.
    pub fn name(&self) -> &'static str {
        match self.0 {
            State::Drafting => "drafting",
            State::Awaiting { .. } => "awaiting approval",
            State::Applying { .. } => "applying",
        }
    }

    /// Whether nothing is proposed.
    pub fn is_drafting(&self) -> bool {
        matches!(self.0, State::Drafting)
    }

    /// Whether the finishing touches are under way.
    pub fn is_applying(&self) -> bool {
        matches!(self.0, State::Applying { .. })
    }

    /// What is waiting for approval, or being applied.
    pub fn proposal(&self) -> Option<&Proposal<Design>> {
        match &self.0 {
            State::Drafting => None,
            State::Awaiting { proposal, .. } | State::Applying { proposal, .. } => Some(proposal),
        }
    }

    /// When the proposal that waits for approval lapses.
    pub fn expires(&self) -> Option<Duration> {
        match self.0 {
            State::Awaiting { expires, .. } => Some(expires),
            _ => None,
        }
    }

    /// The proposal that `token` names, if it still waits for approval.
    pub fn named(&self, token: &str, now: Duration) -> Option<&Proposal<Design>> {
        let waits = self.expires().is_some_and(|expires| now < expires);
        self.proposal().filter(|proposal| waits && proposal.token.to_string() == token)
    }

    /// Puts `proposal` to the recipient, in place of any other.
    pub fn propose(&mut self, proposal: Proposal<Design>, now: Duration) {
        self.0 = State::Awaiting { proposal, expires: now + ANSWER_TIME };
    }

    /// Takes the recipient's approval of `token`, with the draft now at `revision`. True if that
    /// starts the finishing touches; otherwise nothing has changed.
    pub fn accept(&mut self, token: Token, revision: u64, save: bool, now: Duration) -> bool {
        let is_current =
            self.named(&token.to_string(), now).is_some_and(|it| it.revision == revision);
        if is_current && let State::Awaiting { proposal, .. } = std::mem::take(&mut self.0) {
            self.0 = State::Applying { proposal, save };
        }
        is_current
    }

    /// Ends the finishing touches, with the draft now at `revision`, and goes back to drafting.
    pub fn complete(&mut self, revision: u64) -> Option<Approved<Design>> {
        match std::mem::take(&mut self.0) {
            State::Applying { proposal, save } if proposal.revision == revision => {
                Some(Approved { design: proposal.design, save })
            }
            _ => None,
        }
    }

    /// Goes back to drafting.
    pub fn withdraw(&mut self) {
        self.0 = State::Drafting;
    }
}
