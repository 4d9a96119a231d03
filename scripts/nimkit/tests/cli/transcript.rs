//! Does what a page of the manual tells its reader to do, and checks what the page shows.
//!
//! The opening line of a fenced block says what to do with it. Readers see none of that line.
//!
//! | Opening | The block is |
//! |---|---|
//! | `console` | commands after `$ `, each followed by what it prints. A line `...` stands for any lines |
//! | `console exit=1` | the same, where the last command has that exit code |
//! | `LANGUAGE file=PATH` | the text of that file |
//! | `rust rules=PATH` | the new `fn rules` of that file |

use std::fs;
use std::io::{Read, Seek};

use crate::support::{Ran, Sandbox, checkout};

/// A fenced block of Markdown.
#[derive(Debug, PartialEq)]
pub(crate) struct Block<'a> {
    pub(crate) language: &'a str,
    /// The `key=value` after the language.
    setting: Option<(&'a str, &'a str)>,
    pub(crate) text: &'a str,
}

pub(crate) fn blocks(markdown: &str) -> impl Iterator<Item = Block<'_>> {
    markdown.split("```").skip(1).step_by(2).map(|block| {
        let (opening, text) = block.split_once('\n').unwrap();
        let (language, setting) = opening.split_once(' ').unwrap_or((opening, ""));
        Block {
            language,
            setting: setting.split_once('='),
            text,
        }
    })
}

/// The text of a page, by its path in the repository.
pub(crate) fn read(page: &str) -> String {
    fs::read_to_string(checkout().join(page)).unwrap()
}

/// Follows `page` from top to bottom, and returns the number of commands that it ran.
///
/// It fails at the end, to name every transcript that differs.
pub(crate) fn follow(page: &str, sandbox: &Sandbox) -> usize {
    let (mut commands, mut faults) = (0, Vec::new());
    for block in blocks(&read(page)) {
        let last_code = match (block.language, block.setting) {
            ("console", None) => 0,
            ("console", Some(("exit", code))) => code.parse().unwrap(),
            _ => {
                save(&block, sandbox);
                continue;
            }
        };
        let steps = block.text.strip_prefix("$ ").expect(block.text);
        let mut steps = steps.split("\n$ ").peekable();
        while let Some(step) = steps.next() {
            let wanted = if steps.peek().is_some() { 0 } else { last_code };
            let lines = Vec::from_iter(step.lines());
            let (code, printed) = run(lines[0], sandbox);
            if code != Some(wanted) || !fits(&lines[1..], &Vec::from_iter(printed.lines())) {
                let command = lines[0];
                faults.push(format!("exit code {code:?} from\n$ {command}\n{printed}"));
            }
            commands += 1;
        }
    }
    assert!(faults.is_empty(), "unlike {page}:\n{}", faults.join("\n"));
    commands
}

/// Writes the block to the file that it names, if any.
fn save(block: &Block, sandbox: &Sandbox) {
    match block.setting {
        None => {}
        Some(("file", path)) => sandbox.write(path, block.text),
        Some(("rules", path)) => {
            let mut source = sandbox.read(path);
            let [start, end] = ["fn rules", "fn main"].map(|item| source.find(item).unwrap());
            source.replace_range(start..end, block.text);
            sandbox.write(path, source);
        }
        Some((key, _)) => panic!("`{key}` means nothing on a block of {}", block.language),
    }
}

/// The exit code of a command or a pipeline, and its two streams as a terminal would mix them.
fn run(line: &str, sandbox: &Sandbox) -> (Option<i32>, String) {
    let words = shlex::split(line).expect(line);
    let words = Vec::from_iter(words.iter().map(String::as_str));
    let mut stages = words.split(|&word| word == "|").map(|stage| match stage {
        ["nimkit", args @ ..] | ["cargo", "nimkit", args @ ..] => sandbox.command(args),
        ["cargo", args @ ..] => sandbox.prepare(env!("CARGO"), args),
        _ => panic!("`{line}` is neither nimkit nor cargo"),
    });
    let mut last = stages.next_back().unwrap();
    let input = stages.fold(String::new(), |input, mut stage| {
        Ran::of(&mut stage, input).exits(0).stdout
    });
    let mut screen = tempfile::tempfile().unwrap();
    last.stdout(screen.try_clone().unwrap())
        .stderr(screen.try_clone().unwrap())
        .envs([("NIMKIT_CLIPBOARD", "true"), ("BROWSER", "true")]);
    let code = Ran::of(&mut last, input).code;
    let mut printed = String::new();
    screen.rewind().unwrap();
    screen.read_to_string(&mut printed).unwrap();
    (code, printed)
}

fn fits(shown: &[&str], printed: &[&str]) -> bool {
    match (shown, printed) {
        (["...", rest @ ..], _) => {
            (0..=printed.len()).any(|skipped| fits(rest, &printed[skipped..]))
        }
        ([first, shown @ ..], [line, printed @ ..]) => {
            portable(first) == portable(line) && fits(shown, printed)
        }
        _ => shown.is_empty() && printed.is_empty(),
    }
}

/// `line` without what depends on the machine: a time with the memory after it, and a compiler.
fn portable(line: &str) -> String {
    let is_time = |word: &str| {
        let number = word.trim_end_matches([',', ')']).strip_suffix("ms");
        number.is_some_and(|number| number.parse::<u64>().is_ok())
    };
    let mut words = Vec::from_iter(line.trim_end().split(' '));
    if words.iter().any(|word| is_time(word)) {
        // The padding depends on the figures.
        words.retain(|word| !word.is_empty());
    }
    let kept = (0..words.len()).filter_map(|index| match words[..=index] {
        [.., "rustc", _] => Some("VERSION"),
        [.., time] if is_time(time) => Some("MEASURED"),
        // A very short run may have no figure for its memory.
        [.., time, memory] if is_time(time) && memory.contains("MB") => None,
        _ => Some(words[index]),
    });
    Vec::from_iter(kept).join(" ").replace('\\', "/")
}

#[test]
fn a_transcript_may_leave_out_only_what_it_marks() {
    let printed = ["a", "b", "c"];
    assert!(fits(&["a", "...", "c", "..."], &printed));
    for shown in [&["a", "c"][..], &["...", "b"], &["c", "...", "a"], &[]] {
        assert!(!fits(shown, &printed), "{shown:?}");
    }
    assert!(fits(&["AC  1   2ms  1.9MB"], &["AC  1  12ms  2.0MB"]));
    assert!(fits(&["(at most 2ms, 1.9MB)"], &["(at most 1ms)"]));
    assert!(!fits(&["AC  1   2ms  1.9MB"], &["WA  1   2ms  1.9MB"]));
}
