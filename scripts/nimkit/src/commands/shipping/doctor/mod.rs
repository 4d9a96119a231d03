//! `nimkit doctor`

pub(crate) mod builds;

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Result, ensure};
use bundler::{Release, Toolchains};
use intake::companion::{Listener, PORTS};
use problem::{Profile, Workspace};

use super::desktop;
use crate::commands::Status;
use crate::locate;
use crate::shipping::toolchain;
use crate::terminal::{self, CAUTION, GOOD, paint};
use builds::BUILDS;

/// Say what is ready for a contest and what is not; with --fix, install the judges' compilers and warm the builds
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  nimkit doctor\n  nimkit doctor --fix boj codeforces")]
pub(crate) struct Args {
    /// The judges that you compete on [default: all]
    #[arg(value_name = "JUDGE")]
    judges: Vec<String>,
    /// Download their compilers with rustup, and build now what a contest would wait for
    #[arg(long)]
    fix: bool,
    /// The port that you give to `listen` [default: those that the extension posts to]
    #[arg(long)]
    port: Option<u16>,
}

/// How one thing stands, in a few words. An error says what to do about it.
type Finding = Result<String, String>;

pub(crate) fn run(args: &Args) -> Result<Status> {
    let (workspace, judges) = (locate::workspace(), locate::judges()?);
    let named = args.judges.iter().map(|name| judges.named(name));
    let mut profiles = named.collect::<Result<Vec<_>, _>>()?;
    if profiles.is_empty() {
        profiles.extend(judges.iter());
    }
    let is_fixed = !args.fix || fix(workspace.as_ref().ok(), &profiles);

    let mut rows = compilers(&profiles);
    match &workspace {
        Ok(workspace) => {
            locate::warn_of_faults(workspace);
            rows.extend(BUILDS.map(|build| {
                (
                    format!("build for `{}`", build.command),
                    build.finding(workspace),
                )
            }));
        }
        Err(error) => rows.push(("builds".into(), Err(error.to_string()))),
    }
    let in_words = |found: Result<String>| found.map_err(|error| format!("{error:#}"));
    rows.push(("clipboard".into(), in_words(desktop::clipboard_program())));
    rows.push(("browser".into(), in_words(desktop::browser_program())));
    rows.push(("port for `listen`".into(), port(args.port)));
    let cells = rows.into_iter().map(|(subject, finding)| match finding {
        Ok(words) => [subject, paint(GOOD, "ready").to_string(), words],
        Err(words) => [subject, paint(CAUTION, "not ready").to_string(), words],
    });
    terminal::print(terminal::table(
        ["what", "state", "details"].map(String::from),
        cells,
    ));
    ensure!(is_fixed, "not everything could be fixed: see above");
    Ok(Status::Success)
}

/// Does all that it can, and shows each error. Returns whether there was none.
fn fix(workspace: Option<&Workspace>, profiles: &[&Profile]) -> bool {
    let toolchains = Toolchains::installed();
    let mut missing: BTreeSet<_> = profiles
        .iter()
        .map(|profile| toolchain::release(profile))
        .collect();
    missing.retain(|&release| !toolchain::has(&toolchains, release));
    let installs = missing.into_iter().map(toolchain::install);
    let builds = workspace.into_iter().flat_map(|workspace| {
        let own = BUILDS.into_iter().map(move |build| build.warm(workspace));
        own.chain(
            profiles
                .iter()
                .map(move |profile| builds::warm_bundle(workspace, profile)),
        )
    });
    let errors = installs.chain(builds).filter_map(Result::err);
    errors.inspect(terminal::error).count() == 0
}

/// A row for each release that these judges have.
fn compilers(profiles: &[&Profile]) -> Vec<(String, Finding)> {
    let mut judges = BTreeMap::<Release, BTreeSet<&str>>::new();
    for profile in profiles {
        judges
            .entry(toolchain::release(profile))
            .or_default()
            .insert(&profile.name);
    }
    let toolchains = Toolchains::installed();
    let row = |(release, names): (Release, BTreeSet<&str>)| {
        let names = Vec::from_iter(names);
        let remedy = if toolchains.has_rustup {
            format!("run `nimkit doctor --fix {}`", names[0])
        } else {
            "install rustup".to_owned()
        };
        let finding = match toolchains.best_for(release) {
            Some((best, compiler)) if best == release => Ok(compiler.to_string()),
            Some((older, _)) => Err(format!("Rust {older} stands in; {remedy}")),
            None => Err(format!("only nimkit's version check stands in; {remedy}")),
        };
        (format!("Rust {release} for {}", names.join(", ")), finding)
    };
    judges.into_iter().map(row).collect()
}

fn port(given: Option<u16>) -> Finding {
    let ports = given.map_or(PORTS.to_vec(), |port| vec![port]);
    let free = ports.iter().find_map(|&port| Listener::bind(port).ok());
    let taken = Vec::from_iter(ports.iter().map(u16::to_string)).join(", ");
    free.map(|listener| format!("{} is free", listener.port())).ok_or(format!(
        "taken: {taken}; unless that is `nimkit listen`, add a port in the extension's options, and give it as --port"
    ))
}
