//! `graffiti serve`: the practice station.
//!
//! The station is a host, in place of the game and `dmsrc/glue/`. It keeps tiles, bodies and
//! windows, reports them as events and carries out the effects. Every rule stays in the server.

mod body;
mod examples;
mod map;
mod net;
mod player;
mod round;

use std::io::{self, Write};
use std::net::Ipv4Addr;
use std::path::PathBuf;
use std::time::Duration;

use aphelion_graffiti::store::layout::{about, label};
use aphelion_graffiti::{Code, Error, Result};
use round::Station;
use tokio::net::TcpListener;
use tokio::sync::mpsc;
use tokio::time::{MissedTickBehavior, interval};

use crate::output;

/// The game's tick.
const TICK: Duration = Duration::from_millis(50);
/// How many messages may queue for the station before the pages' sockets have to wait.
const INBOX: usize = 64;

#[derive(clap::Args)]
#[command(args_override_self = true)]
pub struct Options {
    /// The port, on 127.0.0.1; 0 takes any free one
    #[arg(long, default_value_t = 8013, value_name = "N")]
    port: u16,
    /// The data folder, which is written to: give it a copy of a server's. A new one gets examples
    #[arg(long, default_value = "station-data", value_name = "DIR")]
    data: PathBuf,
    /// The built page [default: dist/www in the checkout that this was built from]
    #[arg(long, value_name = "DIR")]
    page: Option<PathBuf>,
    /// For tests: let `POST /skip-time/MILLISECONDS` move the game's clock forward
    #[arg(long, hide = true)]
    allow_time_skips: bool,
}

pub fn run(options: &Options) -> Result<()> {
    let built = || PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("dist").join("www");
    let page = options.page.clone().unwrap_or_else(built);
    if !page.join("index.html").is_file() {
        let advice = "the station's page is not there. Run `npm run build:page` in the checkout, \
                      or `npm start`, which builds it and runs this";
        return Err(about(&page, Error::new(Code::Io, advice)));
    }
    tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build()?
        .block_on(serve(options, page))
}

async fn serve(options: &Options, page: PathBuf) -> Result<()> {
    let Options { port, data, allow_time_skips, .. } = options;
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, *port)).await.map_err(|cause| {
        let advice = "Choose another with --port, or PORT=… npm start";
        Error::new(Code::Io, format_args!("port {port}: {cause}. {advice}"))
    })?;
    let address = listener.local_addr()?;
    let stop = stop_signal()?;
    tokio::pin!(stop);
    examples::seed_if_fresh(data)?;
    let mut station = Station::open(data)?;
    let (sender, mut inbox) = mpsc::channel(INBOX);
    let router = net::router(&page, sender, *allow_time_skips);
    tokio::spawn(axum::serve(listener, router).into_future());
    writeln!(
        io::stdout(),
        "The practice station is at http://{address}/ (Ctrl+C saves and stops)"
    )?;

    let mut ticks = interval(TICK);
    ticks.set_missed_tick_behavior(MissedTickBehavior::Skip);
    let mut outcome = Ok(());
    while outcome.is_ok() {
        outcome = tokio::select! {
            () = &mut stop => break,
            _ = ticks.tick() => station.tick(),
            Some(input) = inbox.recv() => station.receive(input),
        };
    }
    // The round is saved even after a failure.
    outcome.and(station.end_round())?;
    output::tell(format_args!("The round is over. Its graffiti is in {}.", label(data)));
    Ok(())
}

/// Starts listening at once, so that a signal sent before the future is first awaited is not lost.
#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    let mut hangup = signal(SignalKind::hangup())?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
            _ = hangup.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move { _ = interrupt.recv().await })
}
