//! `nimkit listen`

use std::collections::HashMap;

use anyhow::{Context, Result, ensure};
use intake::companion::{Delivery, Listener, PORTS};
use problem::{Role, Workspace};

use super::arrival;
use crate::commands::Status;
use crate::{locate, terminal};

/// Take in problems and whole contests from the Competitive Companion browser extension
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  nimkit listen\n  nimkit listen --once --port 27121")]
pub(crate) struct Args {
    /// The port, or 0 for any [default: the first that is free of those the extension posts to]
    #[arg(long)]
    port: Option<u16>,
    /// Stop after one problem or contest
    #[arg(long)]
    once: bool,
}

pub(crate) fn run(args: &Args) -> Result<Status> {
    let workspace = locate::workspace()?;
    locate::warn_of_faults(&workspace);
    let listener = match args.port {
        Some(port) => Listener::bind(port).with_context(|| format!("cannot open port {port}"))?,
        None => (PORTS.into_iter().flat_map(Listener::bind).next()).context(
            "all of the extension's ports are taken: add one in its options, and give it as --port",
        )?,
    };
    terminal::note(format_args!(
        "Listening on port {}. Click the extension's green plus on a problem or contest. Ctrl-C stops.",
        listener.port()
    ));
    let (mut arrived, mut all_saved) = (HashMap::<String, usize>::new(), true);
    for request in listener.requests() {
        let delivery = match request {
            Ok(delivery) => delivery,
            Err(refusal) => {
                terminal::warn(format_args!("refused a request: {refusal}"));
                continue;
            }
        };
        let ends_click = delivery.batch.as_ref().is_none_or(|batch| {
            let count = arrived.entry(batch.id.clone()).or_default();
            *count += 1;
            *count >= batch.size
        });
        if let Err(error) = save(&workspace, delivery) {
            terminal::error(&error);
            all_saved = false;
        }
        if args.once && ends_click {
            break;
        }
    }
    ensure!(all_saved, "not every problem could be saved");
    Ok(Status::Success)
}

fn save(workspace: &Workspace, Delivery { draft, samples, .. }: Delivery) -> Result<()> {
    let arrival = draft
        .add_to(workspace, samples.into_iter().map(Ok))
        .with_context(|| format!("{} was not saved", draft.id()))?;
    let id = &arrival.problem.id;
    for caution in &draft.cautions {
        terminal::warn(format_args!("{id}: {caution}"));
    }
    if draft.interactive && !arrival.problem.has(Role::Interactor) {
        let examples = match arrival.samples.dialogues {
            0 => "",
            _ => " Its examples are in dialogues/, and are not judged.",
        };
        terminal::note(format_args!(
            "{id} is interactive: to test it, run `nimkit template interactor {id}`.{examples}"
        ));
    }
    arrival::announce(&arrival);
    Ok(())
}
