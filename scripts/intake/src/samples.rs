//! Saving the samples that a problem lacks, under names that are free.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::hash::{BuildHasher, RandomState};
use std::path::Path;

use judge::{Case, text};
use problem::{Problem, Role, whole_file};

use crate::Error;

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

/// Saves each sample whose input `problem` does not have. They are read one at a time.
pub(crate) fn add(
    problem: &Problem,
    samples: impl IntoIterator<Item = Result<Sample, Error>>,
) -> Result<Added, Error> {
    let mut shelf = Shelf::of(problem.cases()?)?;
    let needs_answers = !problem.has(Role::Checker) && !problem.has(Role::Interactor);
    let mut added = Added::default();
    for sample in samples {
        let sample = sample?;
        if sample.is_dialogue {
            save_dialogue(problem, &sample)?;
            added.dialogues += 1;
        } else if let Some((name, answer)) = shelf.twin_of(&sample) {
            added.known += 1;
            if sample.answer.is_some() && *answer != shelf.digest_of_answer(&sample) {
                added.disputed.push(name.clone());
            }
        } else {
            let name = shelf.free_name(&sample.name);
            problem.add_case(&name, &sample.input, sample.answer.as_deref())?;
            shelf.note(&name, &sample);
            added.saved += 1;
            if needs_answers && sample.answer.is_none() {
                added.unanswered.push(name);
            }
        }
    }
    Ok(added)
}

fn save_dialogue(problem: &Problem, sample: &Sample) -> Result<(), Error> {
    let dir = problem.dir.join("dialogues");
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

/// The cases that a problem has.
#[derive(Default)]
struct Shelf {
    /// In lower case, since some file systems tell no difference.
    names: HashSet<String>,
    /// The name and the answer for each input.
    by_input: HashMap<Digest, (String, Option<Digest>)>,
    hasher: RandomState,
}

impl Shelf {
    fn of(cases: Vec<Case>) -> Result<Self, Error> {
        let mut shelf = Self::default();
        for case in cases {
            shelf.names.insert(case.name.to_lowercase());
            if case.input.exists() {
                shelf.note(&case.name, &Sample::read(&case)?);
            }
        }
        Ok(shelf)
    }

    fn note(&mut self, name: &str, sample: &Sample) {
        self.names.insert(name.to_lowercase());
        let entry = (name.to_owned(), self.digest_of_answer(sample));
        self.by_input.insert(self.digest(&sample.input), entry);
    }

    fn twin_of(&self, sample: &Sample) -> Option<&(String, Option<Digest>)> {
        self.by_input.get(&self.digest(&sample.input))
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
