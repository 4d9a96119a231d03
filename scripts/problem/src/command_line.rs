//! A program that is not Rust, as a manifest or a flag gives it.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::str::FromStr;
use std::{env, fmt};

use judge::Program;
use serde_core::de::Error;
use serde_core::{Deserialize, Deserializer};

/// What may be left off the end of a program's name. `code`, for one, is `code.cmd` on Windows.
const ENDINGS: &[&str] = if cfg!(windows) {
    &[".exe", ".cmd", ".bat", ""]
} else {
    &[""]
};

/// A program and its arguments, split as a shell would split them but run without one.
///
/// In a manifest it is one string, or an array of words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CommandLine(Vec<String>);

impl CommandLine {
    /// `None` if no word names a program.
    pub fn from_words(words: impl IntoIterator<Item = impl Into<String>>) -> Option<Self> {
        let words = Vec::from_iter(words.into_iter().map(Into::into));
        (!words.first()?.is_empty()).then_some(Self(words))
    }

    /// The program, then its arguments.
    pub fn words(&self) -> &[String] {
        &self.0
    }

    /// The program, to be run in the current folder.
    pub fn program(&self) -> Program {
        self.program_from(Path::new("."))
    }

    /// The program, to be run in `dir`, where its relative paths start.
    pub fn program_in(&self, dir: &Path) -> Program {
        let dir = std::path::absolute(dir).unwrap_or_else(|_| dir.to_owned());
        self.program_from(&dir).in_folder(dir)
    }

    /// The program's file, if it is where its path says or in a folder of `PATH`.
    pub fn installed(&self) -> Option<PathBuf> {
        let name = Path::new(&self.0[0]);
        if name.components().count() > 1 {
            return program_file(name);
        }
        env::split_paths(&env::var_os("PATH")?).find_map(|folder| program_file(&folder.join(name)))
    }

    /// A command for one of the user's tools, such as an editor, found as a shell would find it.
    pub fn command(&self) -> Command {
        let mut command = Command::new(self.runnable_name());
        command.args(&self.0[1..]);
        command
    }

    /// `Command` searches `PATH` itself, but on Windows only for an `.exe`.
    fn runnable_name(&self) -> PathBuf {
        let found = cfg!(windows).then(|| self.installed()).flatten();
        found.unwrap_or_else(|| self.0[0].clone().into())
    }

    /// The words that name files, starting from `dir`.
    pub fn files(&self, dir: &Path) -> impl Iterator<Item = PathBuf> {
        let paths = self.0.iter().map(move |word| dir.join(word));
        paths.filter(|path| path.is_file())
    }

    /// A file in `dir` comes before a program of that name in `PATH`.
    fn program_from(&self, dir: &Path) -> Program {
        let (name, local) = (Path::new(&self.0[0]), dir.join(&self.0[0]));
        let path = match program_file(&local) {
            Some(file) => file.components().collect(),
            None if name.components().count() > 1 => local.components().collect(),
            None => self.runnable_name(),
        };
        Program::new(path).with_args(&self.0[1..])
    }

    fn split(line: &str) -> Result<Self, &'static str> {
        // On Windows a backslash separates folders and escapes nothing, so shlex must not see it.
        let backslash = if cfg!(windows) { "\0" } else { "\\" };
        let words = shlex::split(&line.replace('\\', backslash)).ok_or("a quote is not closed")?;
        let words = Vec::from_iter(words.iter().map(|word| word.replace(backslash, "\\")));
        let is_operator = |word: &str| ["|", "<", ">", "&&", ";"].contains(&word);
        // A quoted operator is still in quotes when the line is split at spaces.
        if words.iter().any(|word| is_operator(word)) && line.split(' ').any(is_operator) {
            return Err("no shell is involved: for pipes and the like, write sh -c '...'");
        }
        Self::from_words(words).ok_or("expected a program")
    }
}

/// The file that `path` means when it names a program.
fn program_file(path: &Path) -> Option<PathBuf> {
    let with = |ending: &&str| {
        let mut name = path.as_os_str().to_owned();
        name.push(ending);
        PathBuf::from(name)
    };
    ENDINGS.iter().map(with).find(|file| file.is_file())
}

/// The path of a file is one word, even with spaces in it.
impl FromStr for CommandLine {
    type Err = &'static str;

    fn from_str(line: &str) -> Result<Self, Self::Err> {
        if Path::new(line).is_file() {
            Ok(Self(vec![line.to_owned()]))
        } else {
            Self::split(line)
        }
    }
}

impl<'de> Deserialize<'de> for CommandLine {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let wanted =
            r#"expected a command, as "python3 judge.py 0" or ["python3", "judge.py", "0"]"#;
        let word = |value: &toml::Value| match value {
            toml::Value::Integer(number) => Some(number.to_string()),
            other => other.as_str().map(str::to_owned),
        };
        match toml::Value::deserialize(deserializer)? {
            toml::Value::String(line) => Self::split(&line),
            toml::Value::Array(words) => (words.iter().map(word).collect::<Option<Vec<_>>>())
                .and_then(Self::from_words)
                .ok_or(wanted),
            _ => Err(wanted),
        }
        .map_err(D::Error::custom)
    }
}

/// The words with spaces between them, for a person to read.
impl fmt::Display for CommandLine {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&self.0.join(" "))
    }
}
