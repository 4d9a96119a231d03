//! A problem's URL, and the words that it offers for an id.

use std::fmt::Write;

/// Words of a URL that tell no problem from another.
const FILLER: &str = "c challenge challenges com contest contests description en html htm index \
    aspx p pdf php problem problems problemset show showproblem statement task tasks view";
/// Keys of a query whose values tell no problem from another.
const FILLER_KEYS: [&str; 7] = [
    "hl", "itemid", "lang", "language", "locale", "option", "tab",
];
/// Labels of a host that come after the site's name, as in `luogu.com.cn`.
const SUFFIXES: [&str; 7] = ["ac", "co", "com", "edu", "gov", "net", "org"];

/// Other hosts of a judge, and what stands for each.
const MIRRORS: [(&str, &str); 6] = [
    ("boj.kr", "www.acmicpc.net/problem"),
    ("icpc.me", "www.acmicpc.net/problem"),
    ("codeforc.es", "codeforces.com"),
    ("codeforces.ml", "codeforces.com"),
    ("codeforces.net", "codeforces.com"),
    ("luogu.org", "www.luogu.com.cn"),
];

/// An `http` or `https` URL.
#[derive(Clone, Debug)]
pub(crate) struct Address {
    /// All of it. Nothing in it can end a string or a comment that it is written into.
    pub(crate) url: String,
    /// In lower case, without a port.
    pub(crate) host: String,
    /// All that follows the host.
    pub(crate) rest: String,
}

impl Address {
    /// Also takes a URL with no scheme, such as `cses.fi/problemset/task/1094`. A page on a
    /// mirror becomes that on the judge's own host.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let address = Self::as_written(text)?;
        match MIRRORS.iter().find(|(mirror, _)| address.is_on(mirror)) {
            Some((_, home)) => Self::as_written(&format!("https://{home}{}", address.rest)),
            None => Some(address),
        }
    }

    fn as_written(text: &str) -> Option<Self> {
        let text = escaped(text.trim());
        let (scheme, tail) = match text.split_once("://") {
            Some((scheme, tail)) => (scheme.to_ascii_lowercase(), tail),
            None if text.split_once('/')?.0.contains('.') => ("https".to_owned(), &*text),
            None => return None,
        };
        let (authority, rest) = tail.split_at(tail.find(['/', '?', '#']).unwrap_or(tail.len()));
        let host = authority.split(':').next()?.to_ascii_lowercase();
        let is_host = host.starts_with(char::is_alphanumeric) && !authority.contains('@');
        (is_host && matches!(&*scheme, "http" | "https")).then(|| Self {
            url: format!("{scheme}://{tail}"),
            host,
            rest: rest.to_owned(),
        })
    }

    pub(crate) fn is_on(&self, domain: &str) -> bool {
        let subdomain = self.host.strip_suffix(domain);
        subdomain.is_some_and(|start| start.is_empty() || start.ends_with('.'))
    }

    /// `kilonova` for `www.kilonova.ro`.
    pub(crate) fn site_name(&self) -> String {
        let mut labels = self.host.rsplit('.').skip(1);
        let name = labels.find(|label| !SUFFIXES.contains(label));
        let name = slug(name.unwrap_or(&self.host));
        if name.starts_with(|c: char| c.is_ascii_alphabetic()) {
            name
        } else {
            slug(&format!("site-{name}"))
        }
    }

    /// What follows the host, without the words that all of a site's problems share.
    pub(crate) fn telling_words(&self) -> String {
        let (page, fragment) = self.rest.split_once('#').unwrap_or((&self.rest, ""));
        let (path, query) = page.split_once('?').unwrap_or((page, ""));
        let values = query.split('&').filter_map(|pair| {
            let (key, value) = pair.split_once('=').unwrap_or(("", pair));
            let key = key.to_ascii_lowercase();
            (!FILLER_KEYS.contains(&&*key) && !key.starts_with("utm_")).then_some(value)
        });
        // A fragment with no slash is a place on the page, not a route.
        let route = fragment.contains('/').then_some(fragment);
        let parts: Vec<_> = [path].into_iter().chain(values).chain(route).collect();
        let all = slug(&without_escapes(&parts.join("/")));
        let words: Vec<_> = all.split('-').collect();
        let tells = |&(index, word): &(usize, &&str)| {
            let is_final_letter = word.len() == 1 && index + 1 == words.len();
            is_final_letter || !FILLER.split(' ').any(|filler| filler == *word)
        };
        let telling = words.iter().enumerate().filter(tells);
        telling.map(|(_, word)| *word).collect::<Vec<_>>().join("-")
    }
}

/// The English letters and digits of `text` in lower case, with one `-` for each gap.
pub(crate) fn slug(text: &str) -> String {
    let words = text.split(|c: char| !c.is_ascii_alphanumeric());
    let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
    words.join("-").to_ascii_lowercase()
}

fn escaped(url: &str) -> String {
    let mut text = String::new();
    for byte in url.bytes() {
        if byte.is_ascii_graphic() && !br#""'*<>\^`{|}"#.contains(&byte) {
            text.push(byte.into());
        } else {
            _ = write!(text, "%{byte:02X}");
        }
    }
    text
}

fn without_escapes(text: &str) -> String {
    let mut pieces = text.split('%');
    let first = pieces.next().into_iter();
    let pieces: Vec<_> = first
        .chain(pieces.map(|piece| piece.get(2..).unwrap_or("")))
        .collect();
    pieces.join("-")
}
