//! The server's end of an editor: acts come in, and updates go out.

mod budget;
mod compact;
mod editable;
mod feed;
mod session;
mod update;

pub use budget::Budget;
pub use compact::CanvasEncoder;
pub use editable::Editable;
pub use session::{CLOSING_TIME, Complaint, Handled, Session};
pub use update::{EditorUpdate, Update};
