//! The server's end of an editor: acts come in, and updates go out.

mod budget;
mod compact;
mod feed;
mod session;
mod update;

pub use budget::Budget;
pub use compact::CanvasEncoder;
pub use session::{Complaint, Editable, Handled, Session};
pub use update::{EditorUpdate, Update};
