//! `nimkit serve`

use std::{env, thread};

use anyhow::{Context, Result};
use judge::Program;
use serve::{Server, Site};

use super::position_input;
use crate::commands::Status;
use crate::commands::setup::release;
use crate::commands::shipping::desktop;
use crate::{locate, terminal};

/// NIMK on the keys of a phone. With the same port each time, bookmarks and settings last.
const USUAL_PORT: u16 = 6465;

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  nimkit serve\n  nimkit serve --port 0 --no-open")]
pub(crate) struct Args {
    /// The port, or 0 for any [default: 6465, or any if that is taken]
    #[arg(long, value_name = "P")]
    port: Option<u16>,
    /// Print the address, but do not open it
    #[arg(long)]
    no_open: bool,
    /// Do one job for a server
    #[arg(long, hide = true)]
    worker: bool,
}

pub(crate) fn run(args: &Args) -> Result<Status> {
    if args.worker {
        return serve::work(position_input::read).map(|()| Status::Success);
    }
    let server = match args.port {
        Some(port) => Server::bind(port)
            .with_context(|| format!("cannot open port {port} (--port 0 picks a free one)"))?,
        None => {
            (Server::bind(USUAL_PORT).or_else(|_| Server::bind(0))).context("cannot open a port")?
        }
    };
    let nimkit = env::current_exe().context("cannot find nimkit's own program")?;
    let site = Site {
        files: release::FILES,
        workspace: locate::workspace().ok(),
        worker: Program::new(nimkit).with_args(["serve", "--worker"]),
    };
    let address = server.address();
    terminal::print(format_args!("{address}\n"));
    terminal::note(match site.workspace {
        Some(_) => "Ctrl-C stops.",
        None => "This is no workspace, so problems can be read but not solved here. Ctrl-C stops.",
    });
    if !args.no_open {
        thread::spawn(move || {
            if let Err(error) = desktop::open(&address) {
                terminal::warn(format_args!("open the address yourself: {error:#}"));
            }
        });
    }
    match server.run(site).context("cannot serve the page")? {}
}
