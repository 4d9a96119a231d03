//! What the name of a file or folder says of it.

/// Which half of a case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Side {
    Input,
    Answer,
}

/// A name, read as half of a case.
pub(super) struct Half {
    pub(super) side: Side,
    /// What the other half's name has too.
    pub(super) key: String,
}

impl Half {
    /// `1.in`, `1.ans.txt` or `task.out.1a`: names that mean nothing else.
    pub(super) fn by_extension(name: &str) -> Option<Self> {
        let half = |extension: &str, key| {
            let side = match extension.to_ascii_lowercase().as_str() {
                "in" => Side::Input,
                "out" | "ans" => Side::Answer,
                _ => return None,
            };
            Some(Self { side, key })
        };
        let (stem, last) = without_txt(name).rsplit_once('.')?;
        if !last.starts_with(|c: char| c.is_ascii_digit()) {
            return half(last, stem.to_owned());
        }
        let (stem, extension) = stem.rsplit_once('.')?;
        half(extension, format!("{stem}.{last}"))
    }

    /// `input00.txt`, `sample_output.txt` or `test_in`: names that count only in pairs.
    pub(super) fn by_word(name: &str) -> Option<Self> {
        let name = without_txt(name);
        let mut end = name.len();
        for word in name.rsplit(|c: char| !c.is_ascii_alphabetic()) {
            let start = end - word.len();
            if let Some(side) = side_of(word) {
                let key = format!("{}*{}", &name[..start], &name[end..]);
                return Some(Self { side, key });
            }
            end = start - name[..start].chars().next_back().map_or(0, char::len_utf8);
        }
        None
    }
}

fn side_of(word: &str) -> Option<Side> {
    match word.to_ascii_lowercase().as_str() {
        "in" | "inp" | "input" | "inputs" => Some(Side::Input),
        "out" | "output" | "outputs" | "ans" | "answer" | "answers" | "expected" => {
            Some(Side::Answer)
        }
        _ => None,
    }
}

/// Notepad and browsers add `.txt`, and Explorer hides it.
pub(super) fn without_txt(name: &str) -> &str {
    match name.rsplit_once('.') {
        Some((stem, extension)) if extension.eq_ignore_ascii_case("txt") => without_txt(stem),
        _ => name,
    }
}

pub(super) fn is_number(name: &str) -> bool {
    !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether it is a program, a document or a picture, whatever else its name says.
pub(super) fn is_other_kind(name: &str) -> bool {
    const KINDS: &str = "c cc class cpp desc exe go gif h hint html java jpeg jpg js json kt md o \
        pas pdf png py rs sh svg tex toml xml yaml yml";
    let (_, extension) = name.rsplit_once('.').unwrap_or_default();
    // A lone `a.out` is a C compiler's.
    name == "a.out" || (KINDS.split(' ')).any(|kind| kind.eq_ignore_ascii_case(extension))
}

/// Whether a person might have meant it as a case, or as an archive of them.
pub(super) fn resembles_case(name: &str) -> bool {
    let lower = name.to_ascii_lowercase();
    let stem = lower.split('.').next().unwrap_or_default();
    let label = stem.trim_end_matches(|c: char| !c.is_alphabetic());
    let is_numbered = stem.ends_with(|c: char| c.is_ascii_digit())
        && ["", "case", "example", "sample", "test"].contains(&label);
    let is_bundle = lower.ends_with(".zip") || lower.ends_with(".interaction");
    !is_other_kind(name) && (is_numbered || is_bundle || Half::by_word(name).is_some())
}
