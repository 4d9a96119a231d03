//! `nimkit listen`

use std::collections::{HashMap, HashSet};
use std::mem;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use intake::companion::{Delivery, Listener, PORTS};
use problem::Workspace;

use super::arrival;
use super::editor::EditorArg;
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
    /// Take each problem for interactive: on some judges the extension marks none so
    #[arg(long)]
    interactive: bool,
    #[command(flatten)]
    editor: EditorArg,
}

pub(crate) fn run(args: &Args) -> Result<Status> {
    let workspace = locate::workspace()?;
    locate::warn_of_faults(&workspace);
    let editor = args.editor.editor(&workspace)?;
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
    let (mut made, mut hosts_told) = (Vec::new(), HashSet::new());
    for request in listener.requests() {
        let mut delivery = match request {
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
        if args.interactive {
            delivery.mark_interactive();
        } else if let Some(host) = delivery.draft.host_that_hides_interaction()
            && hosts_told.insert(host.clone())
        {
            terminal::note(format_args!(
                "The extension marks no problem of {host} as interactive. For one that is, use `nimkit listen --interactive`."
            ));
        }
        match save(&workspace, delivery) {
            Ok(solution) => made.extend(solution),
            Err(error) => {
                terminal::error(&error);
                all_saved = false;
            }
        }
        if ends_click {
            made.sort();
            if args.once {
                editor.open(&made);
                break;
            }
            editor.open_beside(mem::take(&mut made));
        }
    }
    ensure!(all_saved, "not every problem could be saved");
    Ok(Status::Success)
}

/// Returns the solution's file, if it is new.
fn save(workspace: &Workspace, mut delivery: Delivery) -> Result<Option<PathBuf>> {
    let failure = format!("{} was not saved", delivery.draft.id());
    let known = delivery.draft.find_in(workspace).context(failure.clone())?;
    if known.is_some_and(|problem| problem.is_interactive()) {
        delivery.mark_interactive();
    }
    let Delivery { draft, samples, .. } = delivery;
    let arrival = (draft.add_to(workspace, samples.into_iter().map(Ok))).context(failure)?;
    let id = &arrival.problem.id;
    for caution in &draft.cautions {
        terminal::warn(format_args!("{id}: {caution}"));
    }
    if arrival.is_new && !draft.assumed().is_empty() {
        terminal::warn(format_args!(
            "{id}: check its {} against the page: that is what the extension sends when it finds none",
            draft.assumed().join(" and ")
        ));
    }
    if draft.interactive {
        arrival::explain_interaction(&arrival);
    }
    arrival::announce(workspace, &arrival);
    Ok(arrival.is_new.then(|| arrival.problem.solution_path()))
}
