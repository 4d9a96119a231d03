//! What a package says beside its cases: limits, comparison and validators.

use std::collections::BTreeSet;
use std::fmt::Display;
use std::path::{Path, PathBuf};

use judge::{Protocol, Tolerance, Unused};
use problem::Role;
use toml_edit::Array;

use crate::draft::{Attachment, Draft};
use crate::samples::Sample;
use crate::setting::{Setting, one_line};

/// All that has been read from the files of one package.
#[derive(Debug, Default)]
pub(super) struct Terms {
    /// It has no id.
    pub(super) draft: Draft,
    /// Cases that are written inside a file of settings.
    pub(super) samples: Vec<Sample>,
    /// More folders of cases that such a file points to.
    pub(super) folders: Vec<PathBuf>,
    /// The files and folders that have been used or named.
    pub(super) seen: BTreeSet<PathBuf>,
    pub(super) left_out: Vec<Unused>,
}

/// Reads the file at a path into the terms, or says what is wrong with it.
pub(super) type Reader = fn(&Path, &mut Terms) -> Result<(), String>;

impl Terms {
    /// Runs `reader` on `path`, if that exists. A file that is wrong is named, and stops nothing.
    pub(super) fn read(&mut self, path: &Path, reader: Reader) {
        if path.is_file() {
            self.seen.insert(path.to_owned());
            if let Err(reason) = reader(path, self) {
                self.leave_out(path, reason);
            }
        }
    }

    pub(super) fn leave_out(&mut self, path: &Path, reason: impl Display) {
        self.seen.insert(path.to_owned());
        self.left_out.push(Unused {
            path: path.to_owned(),
            reason: one_line(&reason.to_string()),
        });
    }

    pub(super) fn set(&mut self, setting: Setting) {
        self.draft.others.retain(|old| old.key != setting.key);
        self.draft.others.push(setting);
    }

    pub(super) fn title(&mut self, title: Option<&str>) {
        self.draft.title = title.map(one_line).filter(|title| !title.is_empty());
    }

    /// `text` is a number and a unit, from the file at `path`. So it is for the memory limit.
    pub(super) fn time_limit(&mut self, path: &Path, text: &str) {
        match text.parse() {
            Ok(limit) => self.draft.time_limit = Some(limit),
            Err(error) => self.leave_out(path, format!("its time limit is `{text}`: {error}")),
        }
    }

    pub(super) fn memory_limit(&mut self, path: &Path, text: &str) {
        match text.parse() {
            Ok(limit) => self.draft.memory_limit = Some(limit),
            Err(error) => self.leave_out(path, format!("its memory limit is `{text}`: {error}")),
        }
    }

    /// Ours is one figure, and a number passes on either error.
    pub(super) fn tolerance(&mut self, path: &Path, [absolute, relative]: [Option<&str>; 2]) {
        let mut errors = Vec::new();
        for text in [absolute, relative].into_iter().flatten() {
            match text.parse::<Tolerance>() {
                Ok(tolerance) => errors.push(f64::from(tolerance)),
                Err(error) => self.leave_out(path, format!("its tolerance is `{text}`: {error}")),
            }
        }
        let Some(least) = errors.iter().copied().reduce(f64::min) else {
            return;
        };
        self.draft.tolerance = Some(least);
        if errors != [least; 2] {
            let rule =
                format!("here a number passes on an absolute or relative error of {least:e}");
            self.leave_out(path, format!("its two kinds of error differ; {rule}"));
        }
    }

    /// Takes the checker or interactor whose main file is `source`, with the files `beside` it.
    ///
    /// One in Python or for a shell is ready to run. For any other the user is told what to do.
    pub(super) fn referee(
        &mut self,
        (role, protocol): (Role, Protocol),
        source: &Path,
        beside: Vec<PathBuf>,
        flags: &[String],
    ) {
        let name_of = |path: &Path| path.file_name().unwrap_or_default().display().to_string();
        self.draft.interactive |= role == Role::Interactor;
        if !source.is_file() {
            return self.leave_out(source, format!("it is the {role}, and it is missing"));
        }
        for source in beside.into_iter().chain([source.to_owned()]) {
            self.seen.insert(source.clone());
            let within = Path::new(role.stem()).join(name_of(&source));
            self.draft.attachments.push(Attachment { within, source });
        }
        let (key, copy) = (role.stem(), format!("{role}/{}", name_of(source)));
        let python = if cfg!(windows) { "python" } else { "python3" };
        let mut words = match source.extension().and_then(|end| end.to_str()) {
            Some("py" | "py3") => vec![python.to_owned(), copy.clone()],
            Some("sh") => vec!["sh".to_owned(), copy.clone()],
            None => vec![copy.clone()],
            Some(_) => vec![format!("{role}/run")],
        };
        let is_ready = words.contains(&copy);
        if !flags.is_empty() {
            words.extend(["{input}", "{answer}", "{feedback}"].map(String::from));
            words.extend_from_slice(flags);
        }
        let command = Array::from_iter(words);
        if is_ready {
            self.set(Setting::new(key, command));
            self.set(Setting::new("protocol", protocol.name()));
            return;
        }
        let lines = format!(
            "`{key} = {command}` and `protocol = \"{}\"`",
            protocol.name()
        );
        let how = format!("compile {copy} to {role}/run, and put {lines} in Cargo.toml");
        self.leave_out(
            source,
            format!("this {role} was copied, but verdicts may be wrong until you {how}"),
        );
        let caution = format!("The judge has its own {role}. To use it, {how}.");
        self.draft.cautions.push(one_line(&caution));
    }
}
