//! Putting the user's and the release's changes to one file together, line by line.
//!
//! Every line of the result is in one of the two new versions, so the hashes of the old lines are
//! all that is needed of the version that both started from.

use std::ops::Range;

use judge::text;
use problem::whole_file::with_line_ends_of;
use toml_edit::DocumentMut;

use crate::record::line_hash;

/// Some old lines, and what stands in their place. With no old lines it is an insertion.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Hunk<'a> {
    old: Range<usize>,
    new: Vec<&'a str>,
}

/// The file at `path` with both sets of changes, or `None` if the two change the same lines.
pub(crate) fn merge(path: &str, old: &[u32], users: &[u8], releases: &[u8]) -> Option<Vec<u8>> {
    let (users_text, releases_text) = (text::clean(users), text::clean(releases));
    let lines = |text| {
        Some(Vec::from_iter(
            str::from_utf8(text).ok()?.split_inclusive('\n'),
        ))
    };
    let (users_lines, releases_lines) = (lines(&users_text)?, lines(&releases_text)?);
    let (kept, mine) = compare(old, &users_lines);
    let (_, mut theirs) = compare(old, &releases_lines);
    theirs.retain(|hunk| !mine.contains(hunk));

    let is_valid = |text: &String| !path.ends_with(".toml") || text.parse::<DocumentMut>().is_ok();
    let merged = combine(&kept, &mine, &theirs)
        .filter(is_valid)
        .or_else(|| {
            // Both may have added one crate, or changed one setting. The user's line stays.
            let added = Vec::from_iter(mine.iter().flat_map(|hunk| &hunk.new).map(|it| key(it)));
            for hunk in &mut theirs {
                (hunk.new).retain(|line| key(line).is_none() || !added.contains(&key(line)));
            }
            combine(&kept, &mine, &theirs).filter(is_valid)
        })?;
    Some(with_line_ends_of(users, merged).into())
}

/// The text of each old line that is still in `new`, and the hunks that lead to `new`.
fn compare<'a>(old: &[u32], new: &[&'a str]) -> (Vec<Option<&'a str>>, Vec<Hunk<'a>>) {
    let hashes = Vec::from_iter(new.iter().map(|line| line_hash(line.as_bytes())));
    let (mut kept, mut hunks, mut new) = (Vec::new(), Vec::new(), new.iter().copied());
    let mut open = None;
    for step in diff::slice(old, &hashes) {
        if let diff::Result::Both(..) = step {
            hunks.extend(open.take());
            kept.push(new.next());
            continue;
        }
        let hunk = open.get_or_insert(Hunk {
            old: kept.len()..kept.len(),
            new: Vec::new(),
        });
        if let diff::Result::Left(_) = step {
            kept.push(None);
            hunk.old.end += 1;
        } else {
            hunk.new.extend(new.next());
        }
    }
    hunks.extend(open);
    (kept, hunks)
}

/// An insertion clashes with nothing: the user's goes after whatever the release has in that place.
fn combine(kept: &[Option<&str>], mine: &[Hunk], theirs: &[Hunk]) -> Option<String> {
    let mut hunks = Vec::from_iter(theirs.iter().chain(mine));
    hunks.sort_by_key(|hunk| (hunk.old.start, hunk.old.end));
    let (mut text, mut done) = (String::new(), 0);
    for Hunk { old, new } in hunks {
        if old.start < done && !old.is_empty() {
            return None;
        }
        text.extend(kept[done..old.start.max(done)].iter().flatten().copied());
        text.extend(new.iter().copied());
        done = done.max(old.end);
    }
    text.extend(kept[done..].iter().flatten().copied());
    Some(text)
}

/// The `rand` of `rand = "0.8"` or `rand.workspace = true`.
fn key(line: &str) -> Option<&str> {
    line.split_once('=')?.0.split('.').next().map(str::trim)
}

#[cfg(test)]
mod tests {
    use crate::record::Fingerprint;

    /// Each word is a line.
    fn merged(path: &str, [old, users, releases]: [&str; 3]) -> Option<String> {
        let file = |words: &str| words.replace(' ', "\n").into_bytes();
        let old = Fingerprint::of(path, &file(old)).lines;
        let merged = super::merge(path, &old, &file(users), &file(releases))?;
        Some(String::from_utf8(merged).unwrap().trim().replace('\n', " "))
    }

    #[test]
    fn both_changes_are_kept_unless_they_are_to_the_same_line() {
        for (users, releases, both) in [
            ("a b c mine", "a b c new", Some("a b c new mine")),
            ("mine a b c", "a c", Some("mine a c")),
            ("a b mine c", "a x", Some("a x mine")),
            ("a B c", "a b C", Some("a B C")),
            ("a B c", "a new b c", Some("a new B c")),
            ("a same b c", "a same b c d", Some("a same b c d")),
            ("a\r b\r c\r m\r ", "a b", Some("a\r b\r m")),
            ("a B c", "a x c", None),
            ("a c", "a x c", None),
        ] {
            let merged = merged("src/lib.rs", ["a b c", users, releases]);
            assert_eq!(merged.as_deref(), both, "{users} with {releases}");
        }
    }

    #[test]
    fn a_key_that_both_added_is_the_users() {
        let versions = ["[t] a=1", "[t] a=1 b=2", "[t] b=3 c=4 a=1"];
        assert_eq!(merged("Cargo.toml", versions).unwrap(), "[t] c=4 a=1 b=2");
    }
}
