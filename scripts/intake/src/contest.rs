//! A whole contest, by its name or page and its letters.

use problem::is_letter;

use crate::address::{Address, slug};
use crate::draft::Draft;
use crate::error::Error;
use crate::sites;

/// AtCoder's regular contests, whose names need no `atcoder-` before them.
const ATCODER_SERIES: [&str; 4] = ["abc", "arc", "agc", "ahc"];

/// A contest whose problems have letters.
#[derive(Clone, Debug)]
pub struct Contest {
    name: String,
    page: Option<Address>,
}

impl Contest {
    /// The contest at this URL, or with this name: `abc350`, `cf1527`, `atcoder-dp`, or any other.
    pub fn named(name: &str) -> Result<Self, Error> {
        let Some(page) = Address::parse(name) else {
            let short = name.to_lowercase();
            let number_after = |series: &str| {
                let rest = short.strip_prefix(series)?;
                let number = rest.strip_prefix('-').unwrap_or(rest);
                number.parse::<u32>().ok()
            };
            let at_atcoder = ATCODER_SERIES
                .into_iter()
                .find_map(|series| Some(format!("atcoder-{series}{:03}", number_after(series)?)));
            // Only Codeforces knows its contests by a bare number.
            let at_codeforces = ["cf", "codeforces", ""].into_iter().find_map(number_after);
            let known = at_atcoder.or(at_codeforces.map(|number| format!("codeforces-{number}")));
            return Ok(Self {
                name: known.unwrap_or(name.to_owned()),
                page: None,
            });
        };
        if sites::id_of(&page).is_some() {
            return Err(Error::NotAContest(name.to_owned()));
        }
        let words = sites::contest_at(&page).map_or_else(|| page.telling_words(), |it| it.1);
        Ok(Self {
            name: slug(&format!("{}-{words}", page.site_name())),
            page: Some(page),
        })
    }

    /// What the ids of its problems start with, such as `atcoder-abc350`.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its problems with these letters. Each word is a letter (`c`, `c2`), a range (`a-g`,
    /// `c1-c3`), or several of those with commas between.
    pub fn drafts(&self, words: &[String]) -> Result<Vec<Draft>, Error> {
        let mut letters = Vec::new();
        for word in words.iter().flat_map(|word| word.split([',', ' '])) {
            let range = expand(&word.to_lowercase());
            for letter in range.ok_or_else(|| Error::Letters(word.to_owned()))? {
                if !letters.contains(&letter) {
                    letters.push(letter);
                }
            }
        }
        if letters.is_empty() {
            return Err(Error::Letters(words.join(" ")));
        }
        letters.iter().map(|letter| self.draft(letter)).collect()
    }

    fn draft(&self, letter: &str) -> Result<Draft, Error> {
        let page = self.page.as_ref();
        if let Some(own) = page.and_then(|page| sites::page_within(page, letter)) {
            return Draft::named(&own.url);
        }
        let number = self.name.strip_prefix("codeforces-");
        let is_codeforces = number.is_some_and(|number| number.parse::<u32>().is_ok());
        let gap = if is_codeforces { "" } else { "-" };
        let mut draft = Draft::named(&format!("{}{gap}{letter}", self.name))?;
        // It is not the problem's own page, but it tells the judge.
        draft.url = draft.url.or(page.map(|page| page.url.clone()));
        Ok(draft)
    }
}

/// The letters that `word` stands for.
fn expand(word: &str) -> Option<Vec<String>> {
    if word.is_empty() {
        return Some(Vec::new());
    }
    let ends = ["..=", "..", "-", "–"].map(|mark| word.split_once(mark));
    let (first, last) = ends.into_iter().flatten().next().unwrap_or((word, word));
    if !is_letter(first) || !is_letter(last) {
        return None;
    }
    let ((start, from), (end, to)) = (
        first.split_at(first.len() - 1),
        last.split_at(last.len() - 1),
    );
    let range = from.chars().next()?..=to.chars().next()?;
    (start == end && !range.is_empty()).then(|| range.map(|c| format!("{start}{c}")).collect())
}
