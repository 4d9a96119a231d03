//! What is particular to Windows, and the commands that need no cargo. `.ci/wine` runs these.
//!
//! They need the judge's `puppet` beside nimkit, so build both packages together.
#![cfg(windows)]

#[allow(dead_code, reason = "the commands that use it all need cargo")]
#[path = "../src/commands/shipping/desktop.rs"]
mod desktop;

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Write};
use std::net::TcpStream;
use std::os::windows::fs::OpenOptionsExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, thread};

use tempfile::TempDir;

const NIMKIT: &str = env!("CARGO_BIN_EXE_nimkit");

/// A folder with a space and Korean in its name, that holds `tools\puppet.exe` and one case.
struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        let folder = Self(TempDir::with_prefix("내 폴더").unwrap());
        folder.write("cases/1.in", "선공\r\n");
        folder.write("cases/1.out", "선공\r\n");
        fs::create_dir(folder.path("tools")).unwrap();
        let puppet = Path::new(NIMKIT).with_file_name("puppet.exe");
        fs::copy(puppet, folder.path("tools/puppet.exe")).unwrap();
        folder
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, text: &str) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), text).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(NIMKIT);
        command.args(args).current_dir(&self.0);
        command
    }

    /// Checks nimkit's exit code, and that it says `words`. Returns its stdout.
    #[track_caller]
    fn expect(&self, args: &[&str], code: i32, words: &str) -> String {
        let output = self.command(args).output().unwrap();
        let [stdout, stderr] = [output.stdout, output.stderr].map(String::from_utf8);
        let (stdout, stderr) = (stdout.unwrap(), stderr.unwrap());
        let said = format!("{stdout}{stderr}");
        assert!(
            output.status.code() == Some(code) && said.contains(words),
            "{args:?}: {}\n{said}",
            output.status
        );
        assert!(!said.contains(r"\\?\") && !said.contains('\x1B'), "{said}");
        stdout
    }

    /// Makes it a workspace with the problem `own`, whose one case is the folder's.
    fn init(&self) {
        self.expect(&["init", "연습"], 0, "연습");
        for entry in fs::read_dir(self.path("연습")).unwrap().flatten() {
            fs::rename(entry.path(), self.0.path().join(entry.file_name())).unwrap();
        }
        self.expect(&["new", "own"], 0, "own");
        self.write("problems/own/samples/1.in", "선공\n");
        self.write("problems/own/samples/1.out", "선공\n");
    }
}

fn test(program: &str) -> [&str; 5] {
    ["test", "--dir", "cases", "--command", program]
}

#[track_caller]
fn eventually(what: &str, holds: impl Fn() -> bool) {
    let mut looks = (0..600).map(|_| thread::sleep(Duration::from_millis(50)));
    assert!(looks.any(|()| holds()), "{what}");
}

#[test]
fn the_game_commands_answer() {
    let folder = Folder::new();
    folder.expect(&["solve", "nim", "3", "4", "5", "--json"], 0, "\"win\"");
    folder.expect(&["period", "sub:1-3"], 0, "4");
    folder.expect(&["plot", "kayles", "--to", "60", "-o", "그림.svg"], 0, "");
    assert!(folder.read("그림.svg").contains("<svg"));
    let play = ["play", "nim", "3", "4", "5", "--first", "engine"];
    folder.expect(&play, 0, "The engine:");

    // PowerShell's `>` writes UTF-16.
    let table = folder.expect(&["table", "sub:1-3", "--to", "60"], 0, "");
    let table = format!("\u{FEFF}{}", table.replace('\n', "\r\n"));
    let saved = Vec::from_iter(table.encode_utf16().flat_map(u16::to_le_bytes));
    fs::write(folder.path("table.txt"), saved).unwrap();
    folder.expect(&["guess", "table.txt", "--json"], 0, "\"found\":true");
}

#[test]
fn the_server_gets_an_answer_from_its_worker() {
    let folder = Folder::new();
    let mut server = folder.command(&["serve", "--port", "0", "--no-open"]);
    server.stdout(Stdio::piped()).stderr(Stdio::null());
    let mut server = server.spawn().unwrap();
    let mut ask = || {
        let mut address = String::new();
        BufReader::new(server.stdout.take().unwrap()).read_line(&mut address)?;
        let host = address.split('/').nth(2).unwrap_or_default();
        let question = r#"{"job":{"play":{"start":"nim 3 4 5"}}}"#;
        let mut stream = TcpStream::connect(host)?;
        write!(
            stream,
            "POST /api HTTP/1.1\r\nHost: {host}\r\nConnection: close\r\n\
             Content-Type: application/json\r\nContent-Length: {}\r\n\r\n{question}",
            question.len()
        )?;
        io::read_to_string(stream)
    };
    let answer = ask();
    server.kill().unwrap();
    server.wait().unwrap();
    let answer = answer.unwrap();
    assert!(answer.starts_with("HTTP/1.1 200"), "{answer}");
}

#[test]
fn a_command_may_have_backslashes_and_lack_its_ending() {
    let folder = Folder::new();
    folder.expect(&test(r"tools\puppet cat"), 0, "AC");
    folder.expect(&test(r"tools/puppet.exe 'say 후공\n'"), 1, r"| 후공\n");
    folder.write("solve.cmd", "@tools\\puppet cat\r\n");
    folder.expect(&test("solve"), 0, "AC");
    folder.expect(&test(r"tools\missing"), 2, "cannot start");
}

#[test]
fn a_program_of_the_users_keeps_its_own_stack() {
    let folder = Folder::new();
    let puppet = || fs::read(folder.path("tools/puppet.exe")).unwrap();
    let before = puppet();
    folder.expect(&test(r"tools\puppet 'recurse 0; cat'"), 0, "AC");
    folder.expect(&test(r"tools\puppet 'recurse 40; cat'"), 1, "0 of 1");
    assert!(puppet() == before);
}

#[test]
fn killing_nimkit_outright_leaves_nothing_running() {
    let folder = Folder::new();
    let program = r"tools\puppet 'lock own; leave-apart stray; into ready; sleep 100'";
    let mut nimkit = folder.command(&test(program));
    nimkit.args(["--time-limit", "60s"]).stdout(Stdio::null());
    let mut nimkit = nimkit.spawn().unwrap();
    eventually("it starts", || folder.path("ready").exists());
    let is_free = |lock| File::open(folder.path(lock)).unwrap().try_lock().is_ok();
    assert!(!is_free("own") && !is_free("stray"));
    nimkit.kill().unwrap();
    nimkit.wait().unwrap();
    eventually("both end", || is_free("own") && is_free("stray"));
}

/// With many quick cases, nimkit is mostly in the middle of starting a program.
#[test]
fn a_program_that_is_being_started_is_killed_too() {
    let folder = Folder::new();
    for name in (2..200).flat_map(|n| [format!("cases/{n}.in"), format!("cases/{n}.out")]) {
        folder.write(&name, "");
    }
    let (started, puppet) = (folder.path("started"), folder.path("tools/puppet.exe"));
    for _ in 0..8 {
        let mut nimkit = folder.command(&test(r"tools\puppet 'into started'"));
        let mut nimkit = nimkit.stdout(Stdio::null()).spawn().unwrap();
        eventually("it starts", || started.exists());
        nimkit.kill().unwrap();
        nimkit.wait().unwrap();
        // The file of a running program cannot be written.
        eventually("none is left", || {
            File::options().write(true).open(&puppet).is_ok()
        });
        fs::remove_file(&started).unwrap();
    }
}

/// As the browser must, after `submit` has judged the samples. This test plays that part too.
#[test]
fn what_a_judge_starts_for_itself_outlives_it() {
    const PART: &str = "PLAYS_THE_JUDGE";
    if env::var_os(PART).is_some() {
        let puppet = judge::Program::new("tools/puppet.exe");
        let judged = puppet.with_args([""]).output(judge::Limits::default());
        assert!(judged.unwrap().is_ok());
        let mut own = puppet.with_args(["read; into outlived"]).command();
        return own.spawn().map(drop).unwrap();
    }
    let folder = Folder::new();
    let mut judge = Command::new(env::current_exe().unwrap());
    judge.arg("outlives_it").env(PART, "yes");
    judge.current_dir(&folder.0).stdout(Stdio::null());
    let mut judge = judge.stdin(Stdio::piped()).spawn().unwrap();
    let input = judge.stdin.take();
    assert!(judge.wait().unwrap().success());
    drop(input);
    eventually("it lives on", || folder.path("outlived").exists());
}

#[test]
fn a_workspace_is_kept_without_cargo() {
    let folder = Folder::new();
    folder.init();
    folder.expect(&["list"], 0, "유클리드 게임");
    folder.expect(&["judges"], 0, "atcoder");
    folder.expect(&["new", "com1"], 2, "reserved");
    folder.expect(&["import", "imported", "cases"], 0, "imported");
    folder.expect(&["archive", "imported"], 0, "imported");
    assert!(!folder.path("problems/imported").exists());
    folder.expect(&["upgrade"], 0, "");
}

#[test]
fn a_saved_command_suits_every_system() {
    let folder = Folder::new();
    folder.init();
    let checker = r"tools\puppet.exe 'exit 0'";
    let command = ["test", "own", "--command", r"tools\puppet 'say other'"];
    folder.expect(&command, 1, "WA");
    let saving = [&command[..], &["--checker", checker, "--save"]].concat();

    // Some editors let others read an open file, but not replace it.
    let manifest = "problems/own/Cargo.toml";
    let before = folder.read(manifest);
    let mut options = File::options();
    let held = options.read(true).share_mode(1).open(folder.path(manifest));
    folder.expect(&saving, 2, "Cargo.toml");
    assert_eq!(folder.read(manifest), before);
    drop(held.unwrap());

    folder.expect(&saving, 0, r#"["../../tools/puppet.exe", "exit 0"]"#);
    folder.expect(&command, 0, "AC");
}

#[test]
fn an_editor_may_be_a_batch_file() {
    let folder = Folder::new();
    folder.init();
    folder.write("tools/code.cmd", "@echo opened> opened\r\n");
    folder.write("nimkit.toml", "editor = 'code'");
    let mut nimkit = folder.command(&["new", "other"]);
    nimkit.env("PATH", folder.path("tools")).output().unwrap();
    assert_eq!(folder.read("opened").trim(), "opened");
}

#[test]
#[ignore = "it replaces what is on the clipboard"]
fn korean_survives_the_clipboard() {
    let text = "fn main() { println!(\"선공 🙂\"); }\n";
    let mut file = tempfile::NamedTempFile::new().unwrap();
    file.write_all(text.as_bytes()).unwrap();
    desktop::copy(file.path()).unwrap();
    assert_eq!(clipboard_win::get_clipboard_string().unwrap(), text);
}

#[test]
#[ignore = "it writes to the registry"]
fn the_browser_is_given_the_whole_address() {
    let folder = Folder::new();
    let [puppet, record] = ["tools\\puppet.exe", "record"].map(|name| folder.path(name));
    let (puppet, record) = (puppet.display(), record.display());
    let browser = format!(r#""{puppet}" "into $2; say $1" "%1" "{record}""#);
    let key = r"HKCR\nimkit-test\shell\open\command";
    let mut register = Command::new("reg");
    register.args(["add", key, "/f", "/ve", "/d", &browser]);
    assert!(register.output().unwrap().status.success());

    assert!(env::var_os("BROWSER").is_none());
    desktop::open("nimkit-test://page/가?a=1&exit|b=\"c d\"").unwrap();
    let wanted = "nimkit-test://page/%EA%B0%80?a=1&exit|b=%22c%20d%22\n";
    eventually(wanted, || {
        fs::read_to_string(folder.path("record")).is_ok_and(|got| got == wanted)
    });
}
