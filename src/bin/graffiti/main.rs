//! The `graffiti` command.

// The printing macros panic when their stream cannot be written.
#![warn(clippy::print_stderr, clippy::print_stdout)]

mod check;
mod import;
mod input;
mod output;
mod purge;
mod render;
mod sheets;
mod station;
mod upgrade;

use std::io::{self, Write};
use std::process::ExitCode;

use aphelion_graffiti::Result;
use aphelion_graffiti::calls::HashedArt;
use clap::{Parser, Subcommand};
use input::{InputFile, PieceInput};

/// The DM version ignores the folder's lock, so the user has to stop it.
const STOP_THE_SERVER: &str =
    "A server that runs the DM version must be stopped first: it would save over this change.";

/// Look at, check and moderate Space Station 13 graffiti without starting the game.
#[derive(Parser)]
#[command(
    name = "graffiti",
    version,
    after_help = "\
Examples:
  graffiti check piece.json
  graffiti flatten piece.json
  graffiti render piece.json -o piece.png --scale 8
  graffiti import logo.png -o logo.json
  graffiti check data/graffiti
  graffiti render data/graffiti/maps/metastation.json -o metastation.png
  graffiti purge someckey --data data/graffiti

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
    /// The output is {"art":{"w","pal","grid","glow"},"hash","k"}, as the native library gives it.
    /// k is 0 if no paint glows, 1 if all does and 2 if some does.
    Flatten(PieceInput),
    /// Draw a piece as a PNG, or a map, library, style or sidecar as a labelled contact sheet
    Render(render::Options),
    /// Turn a PNG into a piece, fitted to the canvas and its colours
    Import(import::Options),
    /// Say what each file or data folder holds, and what is wrong with it
    Check(check::Options),
    /// Rewrite a map, library, sidecar or style in place, in the current format
    #[command(after_help = STOP_THE_SERVER)]
    Upgrade(upgrade::Options),
    /// Draw a map's sprite sheets, stacking its placements by their anchors
    Sheets(sheets::Options),
    /// Delete an account's library, and its graffiti from every map
    #[command(after_help = STOP_THE_SERVER)]
    Purge(purge::Options),
    /// Run the practice station, where the whole system can be played in a browser
    #[command(after_help = STOP_THE_SERVER)]
    Serve(station::Options),
}

fn main() -> ExitCode {
    let outcome = match Cli::parse().command {
        Command::Flatten(input) => flatten(&input).map(|()| ExitCode::SUCCESS),
        Command::Render(options) => render::run(&options).map(|()| ExitCode::SUCCESS),
        Command::Import(options) => import::run(&options).map(|()| ExitCode::SUCCESS),
        Command::Check(options) => check::run(&options),
        Command::Upgrade(options) => upgrade::run(&options).map(|()| ExitCode::SUCCESS),
        Command::Sheets(options) => sheets::run(&options).map(|()| ExitCode::SUCCESS),
        Command::Purge(options) => purge::run(&options),
        Command::Serve(options) => station::run(&options).map(|()| ExitCode::SUCCESS),
    };
    outcome.unwrap_or_else(|error| {
        output::complain(error);
        ExitCode::FAILURE
    })
}

fn flatten(input: &PieceInput) -> Result<()> {
    let art = HashedArt::from(input.flatten(&InputFile::read(&input.file))?.to_art());
    Ok(writeln!(io::stdout(), "{}", aphelion_graffiti::json::to_string(&art))?)
}
