//! What people type and save: the text in a file, and the name that they meant.

use std::io::Read;

use encoding_rs_io::DecodeReaderBytesBuilder;

/// The saved text without its byte-order mark. UTF-16, which PowerShell's `>` writes, becomes UTF-8.
///
/// A file with no mark is left as it is, so the result need not be UTF-8.
///
/// ```
/// assert_eq!(typed::decode(b"\xEF\xBB\xBF1 2"), b"1 2");
/// assert_eq!(typed::decode(b"\xFF\xFE1\0 \0\x00\xAC"), "1 가".as_bytes());
/// assert_eq!(typed::decode(b"\xFE\xFF\x001"), b"1");
/// assert_eq!(typed::decode(b"caf\xE9"), b"caf\xE9");
/// ```
pub fn decode(saved: &[u8]) -> Vec<u8> {
    let mut text = Vec::with_capacity(saved.len());
    DecodeReaderBytesBuilder::new()
        .utf8_passthru(true)
        .strip_bom(true)
        .build(saved)
        .read_to_end(&mut text)
        .expect("reading from memory does not fail");
    text
}

/// Up to three of the `known` names that `typed` may be a slip for, the likeliest first.
///
/// A name is also known by what follows each `-` in it, and by each of its parts between `:`.
///
/// ```
/// let known = ["boj-4342", "boj-9655", "moore:K"];
/// assert_eq!(typed::nearest("4432", known), ["boj-4342"]);
/// assert_eq!(typed::nearest("More", known), ["moore:K"]);
/// assert!(typed::nearest("chess", known).is_empty());
/// ```
pub fn nearest<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Vec<&'a str> {
    let typed = typed.to_lowercase();
    let likeness = |name: &str| {
        let tails = name.match_indices('-').map(|(dash, _)| &name[dash + 1..]);
        let scores = (tails.chain(name.split(':')))
            .map(|part| strsim::normalized_damerau_levenshtein(&typed, part));
        scores.fold(0.0, f64::max)
    };
    let mut scored = Vec::from_iter(known.into_iter().map(|name| (likeness(name), name)));
    scored.retain(|&(score, _)| score >= 0.5);
    scored.sort_by(|a, b| b.0.total_cmp(&a.0));
    scored.iter().take(3).map(|&(_, name)| name).collect()
}
