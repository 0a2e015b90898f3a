//! The `graffiti` command.

mod check;
mod input;
mod render;

use std::io::{self, Write};
use std::process::ExitCode;

use aphelion_graffiti::Result;
use aphelion_graffiti::calls::{HashedArt, ToJson};
use clap::{Parser, Subcommand};

use input::PieceInput;

/// Look at and check Space Station 13 graffiti without starting the game.
#[derive(Parser)]
#[command(
    name = "graffiti",
    version,
    after_help = "\
Examples:
  graffiti check piece.json
  graffiti flatten piece.json
  graffiti render piece.json -o piece.png --scale 8

Exit status: 0 on success, 1 if a file has a problem, 2 if the command is mistyped."
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Print a piece's art, hash and glow kind as JSON
    ///
    /// The output is {"art":{"w","pal","grid","glow"},"hash","k"}, as the game's library gives it.
    /// k is 0 if no paint glows, 1 if all does and 2 if some does.
    Flatten(PieceInput),
    /// Draw a piece as a PNG
    Render(render::Options),
    /// Say whether the game would import each file, and if not, why
    Check(check::Options),
}

fn main() -> ExitCode {
    let outcome = match Cli::parse().command {
        Command::Flatten(input) => flatten(&input).map(|()| ExitCode::SUCCESS),
        Command::Render(options) => render::run(&options).map(|()| ExitCode::SUCCESS),
        Command::Check(options) => check::run(&options),
    };
    outcome.unwrap_or_else(|error| {
        eprintln!("graffiti: {error}");
        ExitCode::FAILURE
    })
}

fn flatten(input: &PieceInput) -> Result<()> {
    let art = HashedArt::from(input.flatten()?.to_art());
    Ok(writeln!(io::stdout(), "{}", art.to_json())?)
}
