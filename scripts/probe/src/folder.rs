//! The folder through which the program is asked.

use std::io::Write;
use std::path::PathBuf;
use std::{env, fs, process};

use crate::wire::{self, Question};

pub(crate) struct Folder(PathBuf);

impl Folder {
    /// The folder and the question in the program's arguments, if it is asked.
    pub(crate) fn asked() -> Option<(Self, Question)> {
        let mut arguments = env::args_os().skip(1);
        arguments.next().filter(|first| first == wire::FLAG)?;
        let folder = Self(arguments.next()?.into());
        Some((folder, Question::read(arguments.next()?.to_str()?)?))
    }

    pub(crate) fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.join(name)).expect("nimkit wrote the question")
    }

    pub(crate) fn append(&self, name: &str, bytes: &[u8]) {
        let path = self.0.join(name);
        let file = fs::File::options().create(true).append(true).open(&path);
        if let Err(error) = file.and_then(|mut file| file.write_all(bytes)) {
            panic!("cannot write {}: {error}", path.display());
        }
    }

    pub(crate) fn append_all<T: Copy, const N: usize>(
        &self,
        name: &str,
        numbers: &[T],
        bytes: impl Fn(T) -> [u8; N],
    ) {
        self.append(name, &[]);
        for some in numbers.chunks(1 << 18) {
            let some = Vec::from_iter(some.iter().map(|&number| bytes(number)));
            self.append(name, &some.concat());
        }
    }

    /// Ends the program with no answer. That is no fault of the rules.
    pub(crate) fn refuse(&self, reason: &str) -> ! {
        self.append(wire::REFUSAL, reason.as_bytes());
        process::exit(0)
    }
}
