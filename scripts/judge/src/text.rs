//! Text files as people save them.

use std::borrow::Cow;

/// The text as a judge would hold it: no byte-order mark, and `\n` at the end of every line.
///
/// UTF-16, which PowerShell's `>` writes, becomes UTF-8.
///
/// ```
/// assert_eq!(*judge::text::clean(b"\xEF\xBB\xBF1 2\r\n3"), *b"1 2\n3\n");
/// ```
pub fn clean(saved: &[u8]) -> Cow<'_, [u8]> {
    let mut text = typed::decode(saved);
    if text.contains(&b'\r') {
        text = with_line_feeds(&text);
    }
    if text.last().is_some_and(|&last| last != b'\n') {
        text.push(b'\n');
    }
    text.into()
}

/// A carriage return ends a line by itself only in a file that has no line feed.
fn with_line_feeds(text: &[u8]) -> Vec<u8> {
    let end = if text.contains(&b'\n') { b'\n' } else { b'\r' };
    let mut fixed = Vec::with_capacity(text.len());
    for line in text.split_inclusive(|&byte| byte == end) {
        let kept = line.iter().rposition(|byte| !b"\r\n".contains(byte));
        fixed.extend_from_slice(&line[..kept.map_or(0, |last| last + 1)]);
        fixed.push(b'\n');
    }
    fixed
}
