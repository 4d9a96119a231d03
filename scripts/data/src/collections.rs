//! Lists of pairs and maps, as Rust and Python print them: each entry stands for a line.

use crate::table::MAX_ARGUMENTS;
use crate::tokens;

/// `text` with each entry of its collections on a line of its own, and the number that each line
/// had. `None` unless the text is such collections, with at most headings before them.
pub(crate) fn unfolded(text: &str) -> Option<Vec<(usize, String)>> {
    let (mut start, mut end, mut entries) = (None, 0, Vec::new());
    for group in groups(text) {
        let Some(found) = entries_of_group(group) else {
            continue;
        };
        let at = offset(text, group);
        if start.is_some() && has_fields(&text[end..at]) {
            return None;
        }
        (start, end) = (start.or(Some(at)), at + group.len());
        entries.extend(found);
    }
    if start.is_none() {
        // One line of entries with no brackets around it, as `print(*pairs)` writes.
        let line = Some(text.trim()).filter(|line| !line.contains(['\n', '\r']))?;
        let tuples = Vec::from_iter(groups(line));
        let is_all_tuples = line.starts_with(OPENING) && !has_fields(&outside(line, &tuples));
        let items = if is_all_tuples { tuples } else { items(line) };
        (entries, end) = (entries_of(items, 0)?, text.len());
    }
    if has_fields(&text[end..]) {
        return None;
    }
    // What names the collection on its own line, such as `g = `, is no heading.
    let before = &text[..start.unwrap_or(0)];
    let mut lines = Vec::from_iter(tokens::lines(before).map(|(at, line)| (at, line.to_owned())));
    lines.pop();
    let (mut number, mut counted) = (1, 0);
    for pieces in entries {
        let at = offset(text, pieces[pieces.len() - 1]);
        number += text[counted..at].matches('\n').count();
        counted = at;
        let fields = Vec::from_iter(pieces.into_iter().flat_map(fields));
        lines.push((number, fields.join(" ")));
    }
    Some(lines)
}

const OPENING: [char; 3] = ['(', '[', '{'];
const CLOSING: [char; 3] = [')', ']', '}'];

/// The texts that make one row: the keys of the maps around an entry, and then the entry.
type Entry<'a> = Vec<&'a str>;

/// A collection may be the last thing in a wrapper, as in `defaultdict(<class 'int'>, {...})`.
fn entries_of_group(group: &str) -> Option<Vec<Entry<'_>>> {
    let own = items(inside(group));
    let wrapped = || {
        let (last, others) = own.split_last()?;
        let has_data = |item: &&str| item.contains(|c: char| c.is_ascii_digit());
        let is_wrapped = !others.iter().any(has_data) && last.starts_with(OPENING);
        entries_of(
            items(inside(groups(last).next().filter(|_| is_wrapped)?)),
            0,
        )
    };
    wrapped().or_else(|| entries_of(own.clone(), 0))
}

/// The entries, if each of `items` holds arguments and a value. `depth` counts the maps around them.
fn entries_of(items: Vec<&str>, depth: usize) -> Option<Vec<Entry<'_>>> {
    if depth > MAX_ARGUMENTS || (depth == 0 && items.len() < 2) {
        return None;
    }
    let mut entries = Vec::new();
    for item in items {
        let has_structure = item.ends_with(CLOSING) || item.contains([':', '=']);
        fields(item).nth(1).filter(|_| has_structure)?;
        let inner = groups(item).last().filter(|group| group.starts_with('{'));
        let inner = inner.filter(|map| has_fields(&item[..offset(item, map)]));
        match inner.and_then(|map| Some((map, entries_of(self::items(inside(map)), depth + 1)?))) {
            Some((map, inner)) => {
                let key = &item[..offset(item, map)];
                entries.extend(inner.iter().map(|entry| [&[key], &entry[..]].concat()));
            }
            None => entries.push(vec![item]),
        }
    }
    Some(entries)
}

/// Each character's place, and how many brackets are open around it. A bracket is outside itself.
fn depths(text: &str) -> impl Iterator<Item = (usize, char, usize)> {
    text.char_indices().scan(0usize, |depth, (at, c)| {
        *depth = depth.saturating_sub(usize::from(CLOSING.contains(&c)));
        let here = *depth;
        *depth += usize::from(OPENING.contains(&c));
        Some((at, c, here))
    })
}

/// The outermost brackets, each with what it holds.
fn groups(text: &str) -> impl Iterator<Item = &str> {
    let mut start = None;
    let outermost = depths(text).filter(|&(.., depth)| depth == 0);
    outermost.filter_map(move |(at, c, _)| {
        let group = start.take().map(|start| &text[start..=at]);
        start = OPENING.contains(&c).then_some(at);
        group
    })
}

/// What stands between the outermost commas, but for gaps such as `...`.
fn items(text: &str) -> Vec<&str> {
    let commas = depths(text).filter(|&(_, c, depth)| c == ',' && depth == 0);
    let ends = commas.map(|(at, ..)| at).chain([text.len()]);
    let items = ends.scan(0, |start, end| {
        Some(text[std::mem::replace(start, end + 1)..end].trim())
    });
    items.filter(|item| has_fields(item)).collect()
}

fn inside(group: &str) -> &str {
    &group[1..group.len() - 1]
}

/// `text` without `groups`, which are parts of it in order.
fn outside(text: &str, groups: &[&str]) -> String {
    let (mut rest, mut from) = (String::new(), 0);
    for group in groups {
        rest += &text[from..offset(text, group)];
        from = offset(text, group) + group.len();
    }
    rest + &text[from..]
}

/// Where `part`, which is a slice of `text`, starts in it.
fn offset(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

fn fields(text: &str) -> impl Iterator<Item = &str> {
    tokens::lines(text).flat_map(|(_, line)| tokens::fields(line))
}

fn has_fields(text: &str) -> bool {
    fields(text).next().is_some()
}
