//! The clipboard and the browser, through the system's own programs.
//!
//! On X11 and Wayland the text lives in the process that copied it, so a library would lose it
//! when nimkit ends. These programs stay behind to hold it.

use std::fs::File;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, thread};

use anyhow::{Context, Result, anyhow, bail, ensure};

use crate::judging::options::CommandLine;

const COPYING: Duration = Duration::from_secs(5);
/// A browser that has not failed by now is taken to be showing the page.
const OPENING: Duration = Duration::from_secs(1);

/// `clip.exe` would read the text in the console's code page.
const SET_CLIPBOARD: &str =
    "[Console]::InputEncoding = [Text.Encoding]::UTF8; Set-Clipboard ([Console]::In.ReadToEnd())";

/// A program with its arguments, and whether it can work here.
type Candidate = (bool, &'static [&'static str]);

/// Puts the text of `file` on the clipboard.
pub(super) fn copy(file: &Path) -> Result<()> {
    let usual: [Candidate; _] = [
        (
            cfg!(target_os = "macos"),
            &["env", "LC_ALL=en_US.UTF-8", "pbcopy"],
        ),
        (
            is_windows(),
            &["powershell.exe", "-NoProfile", "-Command", SET_CLIPBOARD],
        ),
        (
            is_set("WAYLAND_DISPLAY"),
            &["wl-copy", "--type", "text/plain"],
        ),
        (is_set("DISPLAY"), &["xclip", "-selection", "clipboard"]),
        (is_set("DISPLAY"), &["xsel", "--clipboard", "--input"]),
    ];
    first_that_works("NIMKIT_CLIPBOARD", &usual, |command| {
        let mut child = start(command.stdin(File::open(file)?))?;
        if !succeeds_within(COPYING, &mut child)? {
            _ = child.kill();
            _ = child.wait();
            bail!("it did not end");
        }
        Ok(())
    })
}

/// Shows `url` in the user's browser.
pub(super) fn open(url: &str) -> Result<()> {
    let usual: [Candidate; _] = [
        (cfg!(target_os = "macos"), &["open"]),
        (
            is_windows(),
            &["rundll32.exe", "url.dll,FileProtocolHandler"],
        ),
        (
            is_set("WAYLAND_DISPLAY") || is_set("DISPLAY"),
            &["xdg-open"],
        ),
    ];
    first_that_works("BROWSER", &usual, |command| {
        let mut child = start(command.arg(url).stdin(Stdio::null()))?;
        succeeds_within(OPENING, &mut child).map(drop)
    })
}

/// Tries the user's command in `variable` if that is set, and else the `usual` ones.
fn first_that_works(
    variable: &str,
    usual: &[Candidate],
    try_one: impl Fn(&mut Command) -> Result<()>,
) -> Result<()> {
    let lines: Vec<Vec<String>> = match env::var(variable) {
        Ok(line) if line.trim().is_empty() => bail!("{variable} is empty"),
        Ok(line) => {
            let line: CommandLine = line.parse().map_err(|why| anyhow!("{variable}: {why}"))?;
            vec![line.0]
        }
        Err(_) => (usual.iter().filter(|(works, _)| *works))
            .map(|(_, words)| words.iter().map(ToString::to_string).collect())
            .collect(),
    };
    let mut failures = Vec::new();
    for words in lines {
        match try_one(Command::new(&words[0]).args(&words[1..])) {
            Ok(()) => return Ok(()),
            Err(error) => failures.push(format!("{}: {error}", words[0])),
        }
    }
    ensure!(
        !failures.is_empty(),
        "no desktop, and {variable} is not set"
    );
    bail!(failures.join("; "))
}

/// What stays behind must not hold our output open, or a pipe after nimkit would never end.
fn start(command: &mut Command) -> Result<Child> {
    let quiet = command.stdout(Stdio::null()).stderr(Stdio::null());
    quiet.spawn().context("it cannot be started")
}

/// `false` if it is still running, and an error if it failed.
fn succeeds_within(patience: Duration, child: &mut Child) -> Result<bool> {
    let start = Instant::now();
    while start.elapsed() < patience {
        if let Some(status) = child.try_wait()? {
            ensure!(status.success(), "{status}");
            return Ok(true);
        }
        thread::sleep(Duration::from_millis(10));
    }
    Ok(false)
}

/// WSL has Windows' programs, and its desktop.
fn is_windows() -> bool {
    cfg!(windows) || is_set("WSL_DISTRO_NAME")
}

fn is_set(variable: &str) -> bool {
    env::var_os(variable).is_some_and(|value| !value.is_empty())
}
