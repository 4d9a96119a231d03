//! The clipboard and the browser, through the system's own programs.
//!
//! On X11 and Wayland the text lives in the process that copied it, so a library would lose it
//! when nimkit ends. These programs stay behind to hold it. Windows holds the text itself.

use std::fs::File;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, thread};

use anyhow::{Context, Result, anyhow, bail, ensure};
use problem::CommandLine;

const CLIPBOARD: &str = "NIMKIT_CLIPBOARD";
const COPYING: Duration = Duration::from_secs(5);
/// A browser that has not failed by now is taken to be showing the page.
const OPENING: Duration = Duration::from_secs(1);

/// For WSL, where `clip.exe` would read the text in the console's code page.
const SET_CLIPBOARD: &str =
    "[Console]::InputEncoding = [Text.Encoding]::UTF8; Set-Clipboard ([Console]::In.ReadToEnd())";

/// A program with its arguments, and whether it can work here.
type Candidate = (bool, &'static [&'static str]);

/// Puts the text of `file` on the clipboard.
pub(super) fn copy(file: &Path) -> Result<()> {
    #[cfg(windows)]
    if env::var_os(CLIPBOARD).is_none() {
        return Ok(clipboard_win::set_clipboard_string(
            &std::fs::read_to_string(file)?,
        )?);
    }
    first_that_works(clipboards()?, |line| {
        let mut child = start(line.command().stdin(File::open(file)?))?;
        if !succeeds_within(COPYING, &mut child)? {
            _ = child.kill();
            _ = child.wait();
            bail!("it did not end");
        }
        Ok(())
    })
}

/// Shows `url` in the user's browser. It takes the place of each `%s`, or else comes last.
pub(crate) fn open(url: &str) -> Result<()> {
    let url = &escaped(url);
    first_that_works(browsers()?, |line| {
        let (program, args) = line.words().split_at(1);
        let last = (!args.iter().any(|arg| arg.contains("%s"))).then_some(url);
        let args = args.iter().map(|arg| arg.replace("%s", url));
        let words = program.iter().cloned().chain(args).chain(last.cloned());
        let mut command = CommandLine::from_words(words)
            .expect("it has a program")
            .command();
        succeeds_within(OPENING, &mut start(command.stdin(Stdio::null()))?).map(drop)
    })
}

/// The same address in plain ASCII. On its way to a browser, Windows would lose letters that its
/// code page lacks, and take a space or a quote for the end.
fn escaped(url: &str) -> String {
    let escape = |byte: u8| {
        if byte.is_ascii_graphic() && byte != b'"' {
            char::from(byte).to_string()
        } else {
            format!("%{byte:02X}")
        }
    };
    url.bytes().map(escape).collect()
}

/// The command that [`copy`] would use. It is not run, which would empty the clipboard.
pub(super) fn clipboard_program() -> Result<String> {
    if cfg!(windows) && env::var_os(CLIPBOARD).is_none() {
        return Ok("the clipboard of Windows".to_owned());
    }
    first_that_works(clipboards()?, installed)
        .map_err(|why| anyhow!("{why}; install one, or set {CLIPBOARD}"))
}

/// The command that [`open`] would use.
pub(super) fn browser_program() -> Result<String> {
    first_that_works(browsers()?, installed)
        .map_err(|why| anyhow!("{why}; install one, or set BROWSER"))
}

fn clipboards() -> Result<Vec<CommandLine>> {
    let usual: [Candidate; _] = [
        (
            cfg!(target_os = "macos"),
            &["env", "LC_ALL=en_US.UTF-8", "pbcopy"],
        ),
        (
            is_wsl(),
            &["powershell.exe", "-NoProfile", "-Command", SET_CLIPBOARD],
        ),
        (
            is_set("WAYLAND_DISPLAY"),
            &["wl-copy", "--type", "text/plain"],
        ),
        (is_set("DISPLAY"), &["xclip", "-selection", "clipboard"]),
        (is_set("DISPLAY"), &["xsel", "--clipboard", "--input"]),
    ];
    commands(CLIPBOARD, |line| vec![line], &usual)
}

fn browsers() -> Result<Vec<CommandLine>> {
    let usual: [Candidate; _] = [
        (cfg!(target_os = "macos"), &["open"]),
        (
            cfg!(windows) || is_wsl(),
            &["rundll32.exe", "url.dll,FileProtocolHandler"],
        ),
        (
            is_set("WAYLAND_DISPLAY") || is_set("DISPLAY"),
            &["xdg-open"],
        ),
    ];
    commands("BROWSER", entries, &usual)
}

/// The entries of a list that is written as `PATH` is. A separator in quotes is text.
fn entries(list: &str) -> Vec<&str> {
    let separator = if cfg!(windows) { ';' } else { ':' };
    let mut quote = None;
    let ends_entry = |character| {
        match quote {
            None if matches!(character, '"' | '\'') => quote = Some(character),
            Some(opening) if character == opening => quote = None,
            _ => {}
        }
        character == separator && quote.is_none()
    };
    list.split(ends_entry).collect()
}

/// The user's commands in `variable` if that is set, and else the `usual` ones. At least one.
fn commands(
    variable: &str,
    split: fn(&str) -> Vec<&str>,
    usual: &[Candidate],
) -> Result<Vec<CommandLine>> {
    let Ok(value) = env::var(variable) else {
        let fitting = usual.iter().filter(|(works, _)| *works);
        let all: Vec<_> = fitting
            .filter_map(|(_, words)| CommandLine::from_words(words.iter().copied()))
            .collect();
        ensure!(!all.is_empty(), "no desktop, and {variable} is not set");
        return Ok(all);
    };
    let lines: Vec<_> = split(&value)
        .into_iter()
        .filter(|line| !line.trim().is_empty())
        .collect();
    ensure!(!lines.is_empty(), "{variable} is empty");
    let parse = |line: &str| line.parse().map_err(|why| anyhow!("{variable}: {why}"));
    lines.into_iter().map(parse).collect()
}

fn first_that_works<T>(
    commands: Vec<CommandLine>,
    try_one: impl Fn(&CommandLine) -> Result<T>,
) -> Result<T> {
    let mut failures = Vec::new();
    for line in commands {
        match try_one(&line) {
            Ok(result) => return Ok(result),
            Err(error) => failures.push(format!("{}: {error}", line.words()[0])),
        }
    }
    bail!(failures.join("; "))
}

/// The command in short, if its program can be found.
fn installed(line: &CommandLine) -> Result<String> {
    line.installed().context("not found")?;
    let words = line.words();
    Ok(words[..words.len().min(3)].join(" "))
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
fn is_wsl() -> bool {
    is_set("WSL_DISTRO_NAME")
}

fn is_set(variable: &str) -> bool {
    env::var_os(variable).is_some_and(|value| !value.is_empty())
}
