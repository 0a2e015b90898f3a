//! What admins see and delete. The host checks their rights and asks them to confirm.

mod delete;
mod manager;
mod rows;

pub use delete::{Deletion, delete, discard_unfinished};
#[cfg(feature = "typescript")]
pub use manager::ManagerData;
pub(super) use manager::{Manager, delete_as, on_purged};
pub use rows::{MAX_SEARCH, Page, Query, Row, RowState, Sort, jump_target};

/// The rows on a page, and so the most pieces that can be selected.
const PAGE_SIZE: usize = 24;
