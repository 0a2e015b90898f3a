//! `graffiti purge`.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use aphelion_graffiti::server::Purge;
use aphelion_graffiti::server::map::Caps;
use aphelion_graffiti::server::protocol::Ckey;
use aphelion_graffiti::store::layout::label;
use aphelion_graffiti::store::purge::{PurgeAction, PurgePlan};
use aphelion_graffiti::store::{Lock, RealDisk};
use aphelion_graffiti::{Code, Error, Result};

use crate::input;
use crate::output::{self, count};

#[derive(clap::Args)]
pub struct Options {
    /// The account, as a ckey or as its BYOND key
    #[arg(value_parser = parse_ckey)]
    ckey: Ckey,
    /// The data folder, which holds maps/ and library/
    #[arg(long, value_name = "DIR")]
    data: PathBuf,
    /// Do not ask for confirmation
    #[arg(short, long)]
    yes: bool,
}

/// A path is refused, rather than read as the account that its letters happen to spell.
fn parse_ckey(name: &str) -> std::result::Result<Ckey, &'static str> {
    let typed = || Ckey::of_typed(name).filter(|_| !name.contains(['/', '\\']));
    Ckey::new(name).or_else(typed).ok_or("that is not a ckey")
}

pub fn run(Options { ckey, data, yes }: &Options) -> Result<ExitCode> {
    input::expect_data_folder(data)?;
    let _lock = Lock::take(data)?;
    // A name with `_` is a valid ckey, yet BYOND drops the `_` from a player's key.
    if let Some(other) = Ckey::of_typed(ckey.as_str()).filter(|other| other != ckey) {
        output::complain(format_args!(
            "{ckey} is taken as a ckey; if it is a BYOND key, purge {other} instead"
        ));
    }
    let purge = Purge { account: Some(ckey.clone()), map: None };
    let plan = PurgePlan::new(data, purge, Caps::default().file_bytes, progress("Reading"));
    let mut out = io::stdout();
    let left = if plan.steps.is_empty() {
        writeln!(out, "Found nothing of {ckey}'s.")?;
        plan.left
    } else {
        describe(ckey, &plan)?;
        output::tell(crate::STOP_THE_SERVER);
        if !yes {
            confirm()?;
        }
        let report = plan.carry_out(&RealDisk, progress("Purging"));
        let placements = count(report.placements, "placement");
        let files = count(report.files, "file");
        writeln!(out, "Removed {placements}; {files} rewritten or deleted.")?;
        report.left
    };
    if left.is_empty() {
        return Ok(ExitCode::SUCCESS);
    }
    left.iter().for_each(output::complain);
    output::complain(format_args!(
        "the purge is incomplete: {} may still hold {ckey}'s graffiti",
        count(left.len(), "file")
    ));
    Ok(ExitCode::FAILURE)
}

fn progress(doing: &'static str) -> impl FnMut(usize, usize) {
    let bar = output::progress(doing, 0);
    move |done, total| {
        bar.set_length(total as u64);
        bar.set_position(done as u64);
    }
}

fn describe(ckey: &Ckey, plan: &PurgePlan) -> io::Result<()> {
    let mut out = io::stdout();
    writeln!(out, "Purging {ckey} will:")?;
    let mut sprite_files = 0;
    for step in &plan.steps {
        let path = label(&step.path);
        match step.action {
            PurgeAction::Rewrite(0) => {
                writeln!(out, "  remove leftover times and unused art from {path}")?
            }
            PurgeAction::Rewrite(gone) => {
                writeln!(out, "  remove {} from {path}", count(gone, "placement"))?
            }
            PurgeAction::Delete => writeln!(out, "  delete {path}")?,
            PurgeAction::DeleteSprites => sprite_files += 1,
        }
    }
    if sprite_files > 0 {
        let files = count(sprite_files, "sprite file");
        writeln!(out, "  delete {files}, which a server draws again as needed")?;
    }
    plan.left.iter().try_for_each(|cause| writeln!(out, "  leave {cause}"))
}

fn confirm() -> Result<()> {
    write!(io::stderr(), "This cannot be undone. Go ahead? [y/N] ")?;
    let mut answer = String::new();
    io::stdin().read_line(&mut answer)?;
    match answer.trim().to_lowercase().as_str() {
        "y" | "yes" => Ok(()),
        _ => Err(Error::new(Code::BadArgument, "nothing was changed; answer y, or pass --yes")),
    }
}
