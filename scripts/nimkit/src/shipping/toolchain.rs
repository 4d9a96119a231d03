//! Installing a judge's own compiler. Nothing else in nimkit downloads one.

use std::process::{Command, Stdio};
use std::{fs, io};

use anyhow::{Context, Result, ensure};
use bundler::{Release, Toolchains};
use problem::{Profile, Workspace};

use crate::{question, terminal};

pub(crate) fn release(profile: &Profile) -> Release {
    Release(profile.rustc.minor)
}

pub(crate) fn has(toolchains: &Toolchains, release: Release) -> bool {
    toolchains
        .best_for(release)
        .is_some_and(|(best, _)| best == release)
}

/// Has rustup install `release`, and show its progress.
pub(crate) fn install(release: Release) -> Result<()> {
    terminal::note(format_args!("installing Rust {release} with rustup"));
    let mut rustup = Command::new("rustup");
    rustup.args(["toolchain", "install", &release.to_string()]);
    rustup.args(["--profile", "minimal", "--no-self-update"]);
    let status = rustup.stdin(Stdio::null()).stdout(io::stderr()).status();
    let status = status.with_context(|| {
        format!("Rust {release} needs rustup to install it, and that cannot be started")
    })?;
    ensure!(
        status.success(),
        "rustup could not install Rust {release} ({status})"
    );
    ensure!(
        has(&Toolchains::installed(), release),
        "rustup has installed Rust {release}, but its compiler does not run: see `rustup run {release} rustc --version`"
    );
    Ok(())
}

/// On a terminal, asks whether to install the judge's compiler: once for each release and workspace.
pub(crate) fn offer(workspace: &Workspace, profile: &Profile) {
    let (name, release) = (&profile.name, release(profile));
    let folder = workspace.root().join(".nimkit");
    let record = folder.join(format!("offered-rust-{release}"));
    if !question::can_be_asked() || record.exists() {
        return;
    }
    let toolchains = Toolchains::installed();
    if !toolchains.has_rustup || has(&toolchains, release) {
        return;
    }
    // Before the question, so that Ctrl-C is an answer too. Without the record, it is only asked again.
    _ = fs::create_dir_all(&folder).and_then(|()| fs::write(&record, ""));
    let is_wanted = question::ask(format_args!(
        "{name} has Rust {release}, which is not installed. Download it with rustup now, to check your bundles with it?"
    ));
    if !is_wanted {
        terminal::note(format_args!(
            "You will not be asked again. `nimkit doctor --fix {name}` installs it."
        ));
    } else if let Err(error) = install(release) {
        terminal::warn(format_args!("{error:#}; going on without it"));
    }
}
