//! The solutions, checkers and interactors of the judge's tests, alike on every system.
//!
//! `puppet SCRIPT ARGUMENT...` does the steps of a script such as `read or exit 1; say $line`.
//! In `A or B`, `B` is done if `A` fails. After the step `loop`, the rest repeats for ever.
//!
//! In a word, `$1` to `$3` are the arguments, `$#` is their number, `$line` is the line last read,
//! and `~` is a space. The word `<FILE` is the text of that file.

use std::fs::{self, File};
use std::hint::{black_box, spin_loop};
use std::io::{self, Read, Write};
use std::process::{self, Command, Stdio};
use std::time::Duration;
use std::{env, ptr, thread};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

struct Puppet {
    arguments: Vec<String>,
    line: String,
    output: Box<dyn Write>,
}

fn main() -> Result<()> {
    let script = env::args().nth(1).ok_or("expected a script")?;
    let mut puppet = Puppet {
        arguments: env::args().skip(2).collect(),
        line: String::new(),
        output: Box::new(io::stdout()),
    };
    let (once, repeated) = script.split_once("loop;").unwrap_or((&script, ""));
    let repeated = repeated.split_terminator(';').cycle();
    for step in once.split(';').chain(repeated) {
        for attempt in step.split(" or ") {
            let words = attempt.split_whitespace().map(|word| puppet.expand(word));
            let words = words.collect::<Result<Vec<_>>>()?;
            let succeeded = puppet.perform(&Vec::from_iter(words.iter().map(String::as_str)))?;
            puppet.output.flush()?;
            if succeeded {
                break;
            }
        }
    }
    Ok(())
}

impl Puppet {
    fn expand(&self, word: &str) -> Result<String> {
        let mut word = word.replace('~', " ").replace("$line", &self.line);
        word = word.replace("$#", &self.arguments.len().to_string());
        for (name, argument) in ["$1", "$2", "$3"].iter().zip(&self.arguments) {
            word = word.replace(name, argument);
        }
        Ok(match word.strip_prefix('<') {
            Some(file) => fs::read_to_string(file)?.trim_end().to_owned(),
            None => word,
        })
    }

    /// Does one step, and tells whether it succeeded.
    fn perform(&mut self, step: &[&str]) -> Result<bool> {
        let output = &mut self.output;
        match *step {
            [] => {}
            ["same", left, right] => return Ok(left == right),
            ["lacks", text, part] => return Ok(!text.contains(part)),
            ["below", left, right] => return Ok(left.parse::<u64>()? < right.parse()?),
            ["read"] => {
                let line = io::stdin().lines().next().transpose()?;
                return Ok(line.map(|line| self.line = line).is_some());
            }
            ["drain"] => _ = io::copy(&mut io::stdin(), &mut io::sink())?,
            ["count"] => writeln!(output, "{}", io::read_to_string(io::stdin())?.len())?,
            ["cat"] => _ = io::copy(&mut io::stdin(), output)?,
            ["say", ref words @ ..] => writeln!(output, "{}", words.join(" "))?,
            ["warn", ref words @ ..] => eprintln!("{}", words.join(" ")),
            ["letters", seed, size] => {
                let digit = seed.parse::<u64>()? % 10;
                writeln!(output, "{digit}{}", "x".repeat(size.parse()?))?;
            }
            ["byte", value] => output.write_all(&[value.parse()?])?,
            ["flood", megabytes] => output.write_all(&vec![b'y'; bytes_in(megabytes)?])?,
            ["into", "stderr"] => *output = Box::new(io::stderr()),
            ["into", file] => *output = Box::new(File::create(file)?),
            ["close"] => close_stdout(),
            ["exit", code] => process::exit(code.parse()?),
            // SAFETY: there is none, on purpose. The write faults, and the process ends.
            ["crash"] => unsafe { ptr::write_volatile(ptr::dangling_mut::<u8>(), 0) },
            ["sleep", seconds] => thread::sleep(Duration::from_secs_f64(seconds.parse()?)),
            ["spin"] => loop {
                spin_loop();
            },
            ["hold", megabytes] => _ = black_box(vec![1u8; bytes_in(megabytes)?].leak()),
            ["recurse", megabytes] => recurse((&raw const step).addr(), bytes_in(megabytes)?),
            ["child", ref step @ ..] => _ = another(&step.join(" "))?.status()?,
            ["lock", file] => Box::leak(Box::new(File::create(file)?)).lock()?,
            ["leave", file] => leave_behind(another(KEEPER)?.arg(file))?,
            ["leave-apart", file] => leave_behind(in_a_new_group(another(KEEPER)?.arg(file)))?,
            _ => return Err(format!("there is no step {step:?}").into()),
        }
        Ok(true)
    }
}

/// A process that is known to be alive for as long as the file `$1` is locked.
const KEEPER: &str = "lock $1; say locked; sleep 100";

fn leave_behind(keeper: &mut Command) -> Result<()> {
    let said = keeper.stdout(Stdio::piped()).spawn()?.stdout;
    Ok(said.ok_or("it has no stdout")?.read_exact(&mut [0])?)
}

fn another(script: &str) -> io::Result<Command> {
    let mut command = Command::new(env::current_exe()?);
    command.arg(script);
    Ok(command)
}

fn bytes_in(megabytes: &str) -> Result<usize> {
    Ok(megabytes.parse::<usize>()? << 20)
}

/// Takes the stack down by this many bytes from `top`, in frames too small to skip its guard page.
fn recurse(top: usize, bytes: usize) {
    let frame = [0u8; 256];
    if top.abs_diff(black_box(frame.as_ptr()).addr()) < bytes {
        recurse(top, bytes);
    }
    black_box(&frame);
}

#[cfg(unix)]
fn in_a_new_group(command: &mut Command) -> &mut Command {
    std::os::unix::process::CommandExt::process_group(command, 0)
}

#[cfg(windows)]
fn in_a_new_group(command: &mut Command) -> &mut Command {
    use windows_sys::Win32::System::Threading::{CREATE_NEW_PROCESS_GROUP, DETACHED_PROCESS};
    let flags = CREATE_NEW_PROCESS_GROUP | DETACHED_PROCESS;
    std::os::windows::process::CommandExt::creation_flags(command, flags)
}

#[cfg(unix)]
fn close_stdout() {
    use std::os::fd::{AsRawFd, FromRawFd};
    // SAFETY: no script prints after this.
    drop(unsafe { File::from_raw_fd(io::stdout().as_raw_fd()) });
}

#[cfg(windows)]
fn close_stdout() {
    use std::os::windows::io::{AsRawHandle, FromRawHandle};
    // SAFETY: no script prints after this.
    drop(unsafe { File::from_raw_handle(io::stdout().as_raw_handle()) });
}
