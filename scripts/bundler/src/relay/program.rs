//! The program that cargo and build scripts take for `rustc`. It is compiled alone, on first use.

use std::collections::hash_map::DefaultHasher;
use std::ffi::OsString;
use std::hash::Hasher;
use std::io::{self, Read, Write};
use std::path::Path;
use std::process::{Command, Stdio, exit};
use std::{env, fs};

fn main() -> io::Result<()> {
    let arguments: Vec<_> = env::args_os().skip(1).collect();
    // Cargo sets this only for build scripts.
    let code = match env::var_os("CARGO_CFG_TARGET_OS") {
        Some(_) => answer_script(&arguments)?,
        None => answer_cargo(&arguments)?,
    };
    exit(code.unwrap_or(1))
}

fn setting(name: &str) -> Option<OsString> {
    env::var_os(format!("NIMKIT_RELAY_{name}"))
}

fn compiler(role: &str) -> Command {
    let mut command = Command::new(setting(role).unwrap_or_default());
    // The `rustc` on the present path is this program.
    command.env("PATH", setting("PATH").unwrap_or_default());
    command
}

fn answer_cargo(arguments: &[OsString]) -> io::Result<Option<i32>> {
    // A check is asked for only so that the build scripts run.
    if arguments.contains(&"--emit=dep-info,metadata".into()) {
        return Ok(Some(0));
    }
    // A judge's compiler can be years older than cargo, and these flags change no code.
    let mut known = Vec::new();
    let mut rest = arguments.iter();
    while let Some(argument) = rest.next() {
        let text = argument.to_string_lossy();
        if text == "--check-cfg" {
            rest.next();
        } else if text.starts_with("embed-metadata=") {
            known.pop();
        } else if !text.starts_with("-Zembed-metadata=") {
            known.push(argument);
        }
    }
    Ok(compiler("BUILDER").args(known).status()?.code())
}

fn answer_script(arguments: &[OsString]) -> io::Result<Option<i32>> {
    let mut command = compiler("PROBED");
    // This makes a nightly compiler refuse what a judge's does.
    command.args(arguments).env("RUSTC_BOOTSTRAP", "-1");
    let (Some(release), Some(probes)) = (setting("RELEASE"), setting("PROBES")) else {
        return Ok(command.status()?.code());
    };
    let has = |flags: &[&str]| flags.iter().any(|flag| arguments.contains(&flag.into()));
    if has(&["--version", "-V", "-vV", "-Vv"]) {
        let output = command.output()?;
        let answer = String::from_utf8_lossy(&output.stdout);
        let own = answer.split_whitespace().nth(1).unwrap_or_default();
        print!("{}", answer.replace(own, &release.to_string_lossy()));
        return Ok(output.status.code());
    }

    let mut source = Vec::new();
    let is_source = |path: &&OsString| Path::new(path).extension() == Some("rs".as_ref());
    if has(&["-"]) {
        io::stdin().read_to_end(&mut source)?;
    } else if let Some(file) = arguments.iter().find(is_source) {
        source = fs::read(file)?;
    }
    let mut hasher = DefaultHasher::new();
    hasher.write(&source);
    let probe = Path::new(&probes).join(format!("{:016x}", hasher.finish()));
    if probe.with_extension("too-new").exists() {
        return Ok(Some(1));
    }
    let mut child = command.stdin(Stdio::piped()).spawn()?;
    if let Some(mut stdin) = child.stdin.take().filter(|_| has(&["-"])) {
        stdin.write_all(&source)?;
    }
    let status = child.wait()?;
    if status.success() && !source.is_empty() {
        fs::write(probe.with_extension("rs"), source)?;
    }
    Ok(status.code())
}
