//! Map files and libraries as text.

mod library;
mod map_file;
