//! Pairing inputs with answers, folder by folder.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use super::listing::{Entries, Listing};
use super::spelling::{self, Half, Side, is_number, without_txt};
use super::{Case, CaseSet, Unused};
use crate::Error;

/// How far below a folder its cases may lie: `data/secret/group/1.in` is three folders down.
const DEPTH: usize = 4;

pub(super) fn below(dir: &Path) -> Result<CaseSet, Error> {
    let mut search = Search::default();
    search.folder(dir, "")?;
    Ok(search.found)
}

#[derive(Default)]
struct Search {
    found: CaseSet,
    names: BTreeSet<String>,
}

impl Search {
    /// `prefix` is the way to `dir`, such as `data/secret/`.
    fn folder(&mut self, dir: &Path, prefix: &str) -> Result<(), Error> {
        let mut listing = Listing::of(dir)?;
        let mut folders = Entries::new();
        for (name, path) in &listing.folders {
            let Some(objection) = listing.objection_to(name) else {
                folders.insert(name.clone(), path.clone());
                continue;
            };
            let mut aside = Self::default();
            aside.descend(path, &format!("{prefix}{name}/"))?;
            if aside.found != CaseSet::default() {
                self.leave(path.clone(), objection);
            }
        }

        self.by_extension(&mut listing.files, prefix);
        self.numbered(&mut listing.files, prefix);
        self.by_word(listing.files, prefix);

        for ((name, inputs), answers) in take_pairs(&mut folders) {
            self.split_folders(&inputs, Some(&answers), prefix, &name)?;
        }
        if let Some(inputs) = folders.remove("in") {
            self.split_folders(&inputs, None, prefix, "in")?;
        }
        (folders.iter()).try_for_each(|(name, dir)| self.descend(dir, &format!("{prefix}{name}/")))
    }

    fn descend(&mut self, dir: &Path, prefix: &str) -> Result<(), Error> {
        if self.may_enter(dir, prefix)? {
            self.folder(dir, prefix)?;
        }
        Ok(())
    }

    fn may_enter(&mut self, dir: &Path, prefix: &str) -> Result<bool, Error> {
        if prefix.matches('/').count() <= DEPTH {
            return Ok(true);
        }
        let Listing { files, folders } = Listing::of(dir)?;
        if !folders.is_empty() || files.keys().any(|name| spelling::resembles_case(name)) {
            self.leave(dir.into(), format!("it is more than {DEPTH} folders down"));
        }
        Ok(false)
    }

    /// Takes `NAME.in`, `NAME.out` and the like from `files`. Half of such a case is still a case.
    fn by_extension(&mut self, files: &mut Entries, prefix: &str) {
        let mut halves = Vec::from_iter(
            (files.keys()).filter_map(|name| Some((name.clone(), Half::by_extension(name)?))),
        );
        halves.sort_by_key(|(name, _)| name.len());
        let mut pairs = BTreeMap::<String, [Option<PathBuf>; 2]>::new();
        for (name, Half { side, key }) in halves {
            let path = files.remove(&name).expect("it was listed");
            match &mut pairs.entry(key).or_default()[side as usize] {
                Some(first) => {
                    let first = first.file_name().unwrap_or_default().display();
                    self.leave(path, format!("{first} is used in its place"));
                }
                free => *free = Some(path),
            }
        }
        for (name, pair) in pairs {
            let (input, answer) = match pair {
                [Some(input), answer] => (input, answer),
                [None, Some(answer)] if !answer.ends_with("a.out") => {
                    let input = files.remove(&format!("{name}.txt"));
                    let missing = || answer.with_file_name(format!("{name}.in"));
                    (input.unwrap_or_else(missing), Some(answer))
                }
                [None, _] => continue,
            };
            self.add(format!("{prefix}{name}"), input, answer);
        }
    }

    /// Takes Polygon's `NAME` and `NAME.a` from `files`.
    fn numbered(&mut self, files: &mut Entries, prefix: &str) {
        let is_answer = |name: &String| {
            let stem = name.strip_suffix(".a")?;
            (is_number(stem) || files.contains_key(stem)).then(|| stem.to_owned())
        };
        let mut names = BTreeSet::from_iter(files.keys().filter_map(is_answer));
        if !names.is_empty() || prefix.ends_with("tests/") {
            names.extend(files.keys().filter(|name| is_number(name)).cloned());
        }
        for name in names {
            let answer = files.remove(&format!("{name}.a"));
            let input = files.remove(&name);
            let input = input.or_else(|| Some(answer.as_ref()?.with_extension("")));
            let input = input.expect("the name came from one of the two");
            self.add(format!("{prefix}{name}"), input, answer);
        }
    }

    /// Pairs `input1.txt` with `output1.txt`, and names what is left.
    fn by_word(&mut self, mut files: Entries, prefix: &str) {
        files.retain(|name, _| spelling::resembles_case(name));
        for ((name, input), answer) in take_pairs(&mut files) {
            let name = format!("{prefix}{}", without_txt(&name));
            self.add(name, input, Some(answer));
        }
        for (name, path) in files {
            let reason = match name.rsplit_once('.') {
                Some((_, "zip")) => "it is an archive, which `nimkit import` can unpack",
                Some((_, "interaction")) => "a dialogue is not an input",
                _ => "to make it a case, name the input NAME.in and the answer NAME.out",
            };
            self.leave(path, reason);
        }
    }

    /// A folder of inputs, which is called `label`, and the folder of their answers.
    fn split_folders(
        &mut self,
        inputs: &Path,
        answers: Option<&Path>,
        prefix: &str,
        label: &str,
    ) -> Result<(), Error> {
        let inputs = Listing::of(inputs)?;
        let mut answers = answers.map(Listing::of).transpose()?.unwrap_or_default();
        let key = |name: &str| {
            let half = Half::by_extension(name).or_else(|| Half::by_word(name));
            half.map_or_else(|| without_txt(name).to_owned(), |half| half.key)
        };
        // An answer with the very name of an input is that input's, whatever the name says.
        let others = (answers.files.keys()).filter(|name| !inputs.files.contains_key(*name));
        let others = BTreeMap::from_iter(others.map(|name| (key(name), name.clone())));
        for (file, input) in &inputs.files {
            let answer = (answers.files.remove(file))
                .or_else(|| answers.files.remove(others.get(&key(file))?));
            let stem = file.strip_suffix(".in").unwrap_or(file);
            let mut name = format!("{prefix}{stem}");
            if self.names.contains(&name) {
                name = format!("{prefix}{label}/{file}");
            }
            self.add(name, input.clone(), answer);
        }
        for (name, inputs) in inputs.folders {
            let (answers, prefix) = (answers.folders.remove(&name), format!("{prefix}{name}/"));
            if self.may_enter(&inputs, &prefix)? {
                self.split_folders(&inputs, answers.as_deref(), &prefix, label)?;
            }
        }
        for (_, path) in answers.files.into_iter().chain(answers.folders) {
            self.leave(path, format!("{label}/ has no input for it"));
        }
        Ok(())
    }

    fn add(&mut self, name: String, input: PathBuf, answer: Option<PathBuf>) {
        self.names.insert(name.clone());
        self.found.cases.push(Case {
            name,
            input,
            answer,
        });
    }

    fn leave(&mut self, path: PathBuf, reason: impl Into<String>) {
        let reason = reason.into();
        self.found.unused.push(Unused { path, reason });
    }
}

/// Removes the entries whose names differ in just a word such as `input` and `output`. Gives each
/// input with its name, and its answer.
fn take_pairs(entries: &mut Entries) -> Vec<((String, PathBuf), PathBuf)> {
    let mut pairs = BTreeMap::<String, [Option<String>; 2]>::new();
    for name in entries.keys() {
        // `1.in.gz` and `1.out.gz` are a pair, but not of texts.
        let (_, extension) = without_txt(name).rsplit_once('.').unwrap_or_default();
        let is_plain = extension.is_empty() || is_number(extension);
        let half = Half::by_word(name).filter(|half| is_plain || half.key.ends_with(".*"));
        if let Some(Half { side, key }) = half {
            pairs.entry(key).or_default()[side as usize].get_or_insert_with(|| name.clone());
        }
    }
    let take = |mut pair: [Option<String>; 2]| {
        let input = pair[Side::Input as usize].take()?;
        let answer = pair[Side::Answer as usize].take()?;
        Some((entries.remove_entry(&input)?, entries.remove(&answer)?))
    };
    pairs.into_values().filter_map(take).collect()
}
