//! Running the `graffiti` command in a test's folder.

use std::io::Write;
use std::process::{Command, Stdio};

use crate::server::Folder;

impl Folder {
    /// The exit status, output and errors of `graffiti`, run here.
    pub fn run(&self, line: &str) -> (i32, String, String) {
        self.answer(line, "")
    }

    pub fn answer(&self, line: &str, typed: &str) -> (i32, String, String) {
        let mut child = self.start(line);
        child.stdin.take().unwrap().write_all(typed.as_bytes()).unwrap();
        let output = child.wait_with_output().unwrap();
        let [out, errors] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        (output.status.code().unwrap(), out, errors)
    }

    pub fn start(&self, line: &str) -> std::process::Child {
        let mut command = Command::new(env!("CARGO_BIN_EXE_graffiti"));
        command.args(line.split(' ')).current_dir(self.root());
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
    }
}
