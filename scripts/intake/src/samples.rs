//! Saving the samples that a problem lacks, under names that are free.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};

use judge::{Case, interrupt, text};
use problem::{Problem, whole_file};

use crate::error::Error;

/// The folder of an interactive problem's examples.
const DIALOGUES: &str = "dialogues";

/// File systems take 255 bytes, and a letter has at most four.
const LONGEST_NAME: usize = 56;

/// A case on its way in.
#[derive(Clone, Debug)]
pub struct Sample {
    name: String,
    input: Vec<u8>,
    answer: Option<Vec<u8>>,
    /// An example of what an interactive solution hears and says, which no judge can replay.
    is_dialogue: bool,
}

/// What became of some samples.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Added {
    /// How many were saved as cases.
    pub saved: usize,
    /// How many gave a case of the problem the answer or the input that it lacked.
    pub completed: usize,
    /// How many the problem had already.
    pub known: usize,
    /// How many were examples of a dialogue. They are in `dialogues/`, and are not judged.
    pub dialogues: usize,
    /// The problem's cases that were offered again with another answer. They were left as they are.
    pub disputed: Vec<String>,
    /// The cases that were saved with no answer, though the problem needs one.
    pub unanswered: Vec<String>,
}

impl Sample {
    pub(crate) fn new(name: &str, input: &[u8], answer: Option<&[u8]>) -> Self {
        Self {
            name: file_name(name),
            input: text::clean(input).into(),
            answer: answer.map(|answer| text::clean(answer).into()),
            is_dialogue: false,
        }
    }

    pub(crate) fn marked_as_dialogue(self, is_dialogue: bool) -> Self {
        Self {
            is_dialogue,
            ..self
        }
    }

    pub(crate) fn read(case: &Case) -> Result<Self, Error> {
        let read = |path: &Path| fs::read(path).map_err(Error::at(path));
        let answer = case.answer.as_deref().map(read).transpose()?;
        Ok(Self::new(
            &case.name,
            &read(&case.input)?,
            answer.as_deref(),
        ))
    }
}

/// Saves each sample that `problem` does not have, or has just half of. They are read one at a time.
pub(crate) fn add(
    problem: &Problem,
    samples: impl IntoIterator<Item = Result<Sample, Error>>,
) -> Result<Added, Error> {
    let mut known = KnownCases::of(problem.cases()?)?;
    let mut added = Added::default();
    for sample in samples {
        let sample = sample?;
        // Ctrl-C leaves no half of a case.
        let _guard = interrupt::Guard::begin();
        interrupt::check().map_err(Error::at(&problem.dir))?;
        let answer = known.digest_of_answer(&sample);
        if sample.is_dialogue {
            save_dialogue(problem, &sample)?;
            added.dialogues += 1;
        } else if let Some(case) = known.with_input_of(&sample) {
            if let (None, Some(text)) = (case.answer, &sample.answer) {
                let path = answer_path(&case.input);
                fs::create_dir_all(path.parent().unwrap_or(&path)).map_err(Error::at(&path))?;
                whole_file::create(&path, text)?;
                case.answer = answer;
                added.unanswered.retain(|name| *name != case.name);
                added.completed += 1;
                continue;
            }
            added.known += 1;
            if answer.is_some() && case.answer != answer {
                added.disputed.push(case.name.clone());
            }
        } else if let Some(orphan) = known.take_orphan(&sample) {
            whole_file::create(&orphan.input, &sample.input)?;
            known.insert(&orphan.name, orphan.input, &sample);
            added.completed += 1;
        } else {
            let name = known.free_name(&sample.name);
            let input = problem.add_case(&name, &sample.input, sample.answer.as_deref())?;
            known.insert(&name, input, &sample);
            added.saved += 1;
            if problem.needs_answers() && sample.answer.is_none() {
                added.unanswered.push(name);
            }
        }
    }
    Ok(added)
}

/// Where the answer to `input` belongs, in the layout that the input is in.
fn answer_path(input: &Path) -> PathBuf {
    let name = input.file_name().unwrap_or_default().display().to_string();
    let folder = input.parent().unwrap_or(input);
    match name.to_ascii_lowercase().rfind(".in") {
        _ if folder.ends_with("in") => folder.with_file_name("out").join(name),
        Some(at) => folder.join(format!("{}.out{}", &name[..at], &name[at + 3..])),
        None => folder.join(name + ".a"),
    }
}

fn save_dialogue(problem: &Problem, sample: &Sample) -> Result<(), Error> {
    let dir = problem.dir.join(DIALOGUES);
    fs::create_dir_all(&dir).map_err(Error::at(&dir))?;
    let sides = [("in", Some(&sample.input)), ("out", sample.answer.as_ref())];
    for (extension, text) in sides {
        let path = dir.join(format!("{}.{extension}", sample.name));
        if let Some(text) = text.filter(|_| !path.exists()) {
            whole_file::create(&path, text)?;
        }
    }
    Ok(())
}

/// A keyed hash and a length, so that gigabytes of cases need not stay in memory.
type Digest = (u64, usize);

/// A case that a problem has, in whole or in half.
struct KnownCase {
    name: String,
    input: PathBuf,
    answer: Option<Digest>,
}

/// The cases that a problem has.
#[derive(Default)]
struct KnownCases {
    /// In lower case, since some file systems tell no difference.
    names: HashSet<String>,
    by_input: HashMap<Digest, KnownCase>,
    /// The answers that have no input, by name.
    orphans: HashMap<String, KnownCase>,
    hasher: RandomState,
}

impl KnownCases {
    fn of(cases: Vec<Case>) -> Result<Self, Error> {
        let mut known = Self::default();
        for case in cases {
            known.names.insert(case.name.to_lowercase());
            if case.input.is_file() {
                known.insert(&case.name, case.input.clone(), &Sample::read(&case)?);
            } else if let Some(path) = &case.answer {
                let half = Sample::new("", b"", Some(&fs::read(path).map_err(Error::at(path))?));
                let orphan = KnownCase {
                    answer: known.digest_of_answer(&half),
                    name: case.name.clone(),
                    input: case.input,
                };
                known.orphans.insert(case.name, orphan);
            }
        }
        Ok(known)
    }

    fn insert(&mut self, name: &str, input: PathBuf, sample: &Sample) {
        self.names.insert(name.to_lowercase());
        let case = KnownCase {
            name: name.to_owned(),
            input,
            answer: self.digest_of_answer(sample),
        };
        self.by_input.insert(self.digest(&sample.input), case);
    }

    fn with_input_of(&mut self, sample: &Sample) -> Option<&mut KnownCase> {
        self.by_input.get_mut(&self.digest(&sample.input))
    }

    /// The answer with no input that has the name and the answer of `sample`.
    fn take_orphan(&mut self, sample: &Sample) -> Option<KnownCase> {
        let answer = self.orphans.get(&sample.name)?.answer;
        (answer == self.digest_of_answer(sample)).then(|| self.orphans.remove(&sample.name))?
    }

    fn free_name(&self, wanted: &str) -> String {
        let numbered = (2..).map(|number| format!("{wanted}-{number}"));
        let mut names = [wanted.to_owned()].into_iter().chain(numbered);
        names
            .find(|name| !self.names.contains(&name.to_lowercase()))
            .expect("numbers do not run out")
    }

    fn digest_of_answer(&self, sample: &Sample) -> Option<Digest> {
        Some(self.digest(sample.answer.as_ref()?.trim_ascii_end()))
    }

    fn digest(&self, text: &[u8]) -> Digest {
        (self.hasher.hash_one(text), text.len())
    }
}

/// `name` as one visible file's name, on any system.
fn file_name(name: &str) -> String {
    let name = name.strip_suffix(".txt").unwrap_or(name);
    let words = name.split(|c: char| !c.is_alphanumeric() && c != '_');
    let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
    match words.join("-") {
        name if name.is_empty() => "case".to_owned(),
        name => name.chars().take(LONGEST_NAME).collect(),
    }
}

/// Whether `problem` came with examples of a dialogue, as an interactive one does.
pub fn has_dialogues(problem: &Problem) -> bool {
    problem.dir.join(DIALOGUES).is_dir()
}
