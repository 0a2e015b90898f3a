//! What commands print.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;

use aphelion_graffiti::server::Findings;
use aphelion_graffiti::store::layout::label;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// Writes a line to standard error. A failure is ignored, as there is nowhere left to report it.
pub fn tell(line: impl Display) {
    _ = writeln!(io::stderr(), "{line}");
}

/// As [`tell`], for something that went wrong.
pub fn complain(problem: impl Display) {
    tell(format_args!("graffiti: {problem}"));
}

/// `1 layer`, `2 layers`.
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// A bar on standard error, drawn only on a terminal and cleared when dropped.
pub fn progress(doing: &'static str, total: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {pos}/{len}").expect("it is valid");
    ProgressBar::new(total as u64)
        .with_style(style)
        .with_message(doing)
        .with_finish(ProgressFinish::AndClear)
}

/// Each of a file's problems, as a line.
pub fn problem_lines(findings: Findings) -> Vec<String> {
    let more = (findings.unlisted > 0).then(|| format!("and {} more", findings.unlisted));
    findings.problems.into_iter().chain(more).collect()
}

/// Prints a file's problems, for a command that carries on with what did load.
pub fn warn(path: &Path, findings: Findings) {
    for line in problem_lines(findings) {
        complain(format_args!("{}: {line}", label(path)));
    }
}
