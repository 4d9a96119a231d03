//! What is known of a problem before it has a folder, and the id that follows from that.

use std::path::PathBuf;

use judge::{Bytes, FileName, Seconds};
use problem::{check_id, letter_in_title};

use crate::address::{Address, slug};
use crate::error::Error;
use crate::setting::Setting;
use crate::sites;

/// An id that is made up is cut to this length, which leaves room for a number and for `-try`.
const LONGEST_ID: usize = 60;

/// What is known of a problem before it has a folder.
#[derive(Clone, Debug, Default)]
pub struct Draft {
    pub(crate) id: String,
    pub(crate) naming: Naming,
    /// Its name on the judge, on one line.
    pub title: Option<String>,
    /// Its page.
    pub url: Option<String>,
    /// CPU time for one case.
    pub time_limit: Option<Seconds>,
    /// Peak memory for one case.
    pub memory_limit: Option<Bytes>,
    /// The error that a number in the output may have.
    pub tolerance: Option<f64>,
    /// The file that the solution reads, in place of stdin.
    pub input_file: Option<FileName>,
    /// The file that the solution writes, in place of stdout.
    pub output_file: Option<FileName>,
    /// Whether the solution talks with the judge.
    pub interactive: bool,
    /// The template that its `main.rs` starts from, such as `count`, if not the usual one.
    pub template: Option<String>,
    /// What its author must know that no setting can say, a line each. They head its `main.rs`.
    pub cautions: Vec<String>,
    /// The keys whose values above are guesses.
    pub(crate) assumed: Vec<&'static str>,
    /// Settings that have no field above.
    pub(crate) others: Vec<Setting>,
    pub(crate) attachments: Vec<Attachment>,
}

/// A file to copy into a problem's folder.
#[derive(Clone, Debug)]
pub(crate) struct Attachment {
    /// Its path there.
    pub(crate) within: PathBuf,
    pub(crate) source: PathBuf,
}

/// Where a draft's id comes from, which tells whether a folder with that id holds its problem.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Naming {
    /// The user gave it.
    #[default]
    Given,
    /// It stands for the page on a known judge.
    Page,
    /// It is made of the words of an unknown site's URL, so another problem may have it.
    MadeUp,
}

impl Draft {
    /// The problem with this id, or at this URL.
    pub fn named(name: &str) -> Result<Self, Error> {
        if Address::parse(name).is_some() {
            return Self::of_page(name, None);
        }
        check_id(name)?;
        let url = sites::page_of(name);
        // The task that an AtCoder contest has under a letter may have any name.
        let is_a_guess = url.as_ref().is_some_and(|url| url.contains("atcoder.jp"));
        Ok(Self {
            id: name.to_owned(),
            url,
            assumed: Vec::from_iter(is_a_guess.then_some("url")),
            ..Self::default()
        })
    }

    /// The problem at `url`. The title tells its letter, and tells apart problems that share a page.
    pub(crate) fn of_page(url: &str, title: Option<String>) -> Result<Self, Error> {
        let letter = title.as_deref().and_then(letter_in_title);
        let address = Address::parse(url).map(|address| {
            let own = letter.and_then(|letter| sites::page_within(&address, letter));
            own.unwrap_or(address)
        });
        let known = address.as_ref().and_then(|address| {
            let lettered = sites::atcoder_contest(address).zip(letter);
            let lettered = lettered.map(|(contest, letter)| format!("atcoder-{contest}-{letter}"));
            lettered.or_else(|| sites::id_of(address))
        });
        let (naming, longest) = match known {
            Some(_) => (Naming::Page, 90),
            None => (Naming::MadeUp, LONGEST_ID),
        };
        let mut id = known
            .or_else(|| made_up_id(address.as_ref(), title.as_deref()))
            .ok_or_else(|| Error::NotAProblem(url.to_owned()))?;
        id.truncate(longest);
        Ok(Self {
            id: slug(&id),
            naming,
            title,
            url: address.map(|address| address.url),
            ..Self::default()
        })
    }

    /// Its id, before any `-try`.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// The keys of its settings whose values are guesses, such as `time-limit`.
    pub fn assumed(&self) -> &[&'static str] {
        &self.assumed
    }

    /// The host of its judge, if Competitive Companion marks no problem there as interactive.
    pub fn host_that_hides_interaction(&self) -> Option<String> {
        let address = self.address().filter(sites::hides_interaction)?;
        Some(address.host)
    }

    pub(crate) fn address(&self) -> Option<Address> {
        Address::parse(self.url.as_deref()?)
    }

    /// All that it has for a manifest.
    pub(crate) fn settings(&self) -> Vec<Setting> {
        let file =
            |key, name: &Option<FileName>| Some(Setting::new(key, name.as_ref()?.to_string()));
        let fields = [
            self.title.as_ref().map(|it| Setting::new("title", it)),
            self.url.as_ref().map(|it| Setting::new("url", it)),
            self.time_limit.map(Setting::time_limit),
            self.memory_limit.map(Setting::memory_limit),
            self.tolerance.map(Setting::tolerance),
            file("input-file", &self.input_file),
            file("output-file", &self.output_file),
        ];
        let marked = |setting: Setting| {
            if self.assumed.contains(&setting.key) {
                setting.assumed()
            } else {
                setting
            }
        };
        let fields = fields.into_iter().flatten().map(marked);
        fields.chain(self.others.iter().cloned()).collect()
    }
}

/// The site's name and what tells the problem from its others, ending in its letter if it has one.
fn made_up_id(address: Option<&Address>, title: Option<&str>) -> Option<String> {
    let site = address.map_or("problem".to_owned(), Address::site_name);
    let words = address.map(Address::telling_words).unwrap_or_default();
    let Some(title) = title else {
        let is_a_problem = !words.is_empty() && address.and_then(sites::contest_at).is_none();
        return is_a_problem.then(|| format!("{site}-{words}"));
    };
    let ends_in = |letter: &str| {
        let start = words.strip_suffix(letter);
        start.is_some_and(|start| !start.ends_with(|c: char| c.is_ascii_alphabetic()))
    };
    let ending = match letter_in_title(title).map(slug) {
        _ if words.is_empty() && slug(title).is_empty() => "unnamed".to_owned(),
        _ if words.is_empty() => slug(title),
        Some(letter) if !ends_in(&letter) => letter,
        _ => String::new(),
    };
    Some(slug(&format!("{site}-{words}-{ending}")))
}
