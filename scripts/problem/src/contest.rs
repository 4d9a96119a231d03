//! Which contest a problem belongs to, and under which letter.

use crate::{Problem, Settings, attempt};

impl Problem {
    /// Its letter in its contest, in lower case.
    pub fn letter(&self) -> Option<String> {
        Placing::of(&self.id, &self.settings).letter
    }
}

/// A problem's place in a contest.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Placing {
    /// As its ids start: `atcoder-abc350`, `codeforces-1527`.
    pub(crate) contest: Option<String>,
    /// In lower case: `c`, `b2`.
    pub(crate) letter: Option<String>,
}

impl Placing {
    /// The title comes first, since AtCoder names a task that two contests share after just one
    /// of them: problem C of ABC042 is the task `arc058_a`.
    pub(crate) fn of(id: &str, settings: &Settings) -> Self {
        let id = id.to_lowercase();
        let id = id.strip_suffix(attempt::SUFFIX).unwrap_or(&id);
        let in_title = settings.title.as_deref().and_then(letter_in_title);
        let (mut contest, mut in_id) = match split_letter(id) {
            Some((contest, letter)) => (Some(contest.to_owned()), Some(letter)),
            None => {
                let start = id.rsplit_once('-').map(|(start, _)| start.to_owned());
                let is_numbered = |start: &String| start.contains(|c: char| c.is_ascii_digit());
                (in_title.and(start).filter(is_numbered), None)
            }
        };
        if let Some(held) = settings.url.as_deref().and_then(atcoder_contest) {
            let is_another = |own: &String| own.starts_with("atcoder-") && !held.starts_with(own);
            if contest.as_ref().is_some_and(is_another) {
                in_id = None;
            }
            contest = Some(held);
        }
        Self {
            contest,
            letter: in_title.or(in_id).map(str::to_lowercase),
        }
    }
}

/// Whether `name` has the form of a contest letter: `c`, `C` or `c2`.
pub fn is_letter(name: &str) -> bool {
    match name.as_bytes() {
        [letter] | [letter, b'0'..=b'9'] => letter.is_ascii_alphabetic(),
        _ => false,
    }
}

/// The `C` of `C. Circus`, `C - Grid` or `C: Cactus`.
pub fn letter_in_title(title: &str) -> Option<&str> {
    let marks = [". ", " - ", ": "].map(|mark| title.find(mark));
    let letter = &title[..marks.into_iter().flatten().min()?];
    (is_letter(letter) && letter.starts_with(char::is_uppercase)).then_some(letter)
}

/// The two parts of `atcoder-abc206-f`, `codeforces-15c` or `codeforces-1527b2`.
fn split_letter(id: &str) -> Option<(&str, &str)> {
    let without_part = id.strip_suffix(|c: char| c.is_ascii_digit()).unwrap_or(id);
    let contest = without_part.strip_suffix(|c: char| c.is_ascii_alphabetic())?;
    contest
        .ends_with(|c: char| c == '-' || c.is_ascii_digit())
        .then(|| (contest.trim_end_matches('-'), &id[contest.len()..]))
}

fn atcoder_contest(url: &str) -> Option<String> {
    let (name, _) = url.split_once("atcoder.jp/contests/")?.1.split_once('/')?;
    Some(format!("atcoder-{}", name.to_lowercase().replace('_', "-")))
}
