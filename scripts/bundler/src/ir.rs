//! Whether two modules of LLVM IR are the same program.
//!
//! The two are walked in step from their entry points. Each pair of definitions must agree token
//! for token, and each pair of symbols in them is compared in turn. So the symbols' names, with
//! their hashes, play no part, and neither does anything that the program cannot reach.

use std::collections::{BTreeSet, HashMap, HashSet};

/// Whether `one` and `other` do the same, apart from the places that their panics name.
pub(crate) fn is_same_program(one: &str, other: &str) -> bool {
    let (one, other) = (Module::parse(one), Module::parse(other));
    if one.entry_points != other.entry_points {
        return false;
    }
    let mut pending: Vec<_> = one.entry_points.iter().map(|&name| (name, name)).collect();
    let mut seen: HashSet<_> = pending.iter().copied().collect();
    // Two variables are not one, however alike they start out.
    let (mut twins_of_one, mut twins_of_other) = (HashMap::new(), HashMap::new());
    while let Some((left, right)) = pending.pop() {
        let (left_text, right_text) = (one.definitions[left], other.definitions[right]);
        if left_text.starts_with("declare") && left != right {
            return false;
        }
        if has_identity(left_text)
            && (twins_of_one.insert(left, right).is_some()
                || twins_of_other.insert(right, left).is_some())
        {
            return false;
        }
        if one.is_source_place(left_text) && other.is_source_place(right_text) {
            continue;
        }
        let (mut lefts, mut rights) = (tokens(left_text), tokens(right_text));
        loop {
            match (lefts.next(), rights.next()) {
                (None, None) => break,
                (Some(left), Some(right)) if one.defines(left) && other.defines(right) => {
                    pending.extend(seen.insert((left, right)).then_some((left, right)));
                }
                (Some(left), Some(right)) if is_label(left) && is_label(right) => {}
                (left, right)
                    if left == right
                        && left
                            .is_some_and(|token| !one.defines(token) && !other.defines(token)) => {}
                _ => return false,
            }
        }
    }
    true
}

struct Module<'a> {
    /// The text of each function, global, type and group of attributes, by its name with its sigil.
    definitions: HashMap<&'a str, &'a str>,
    /// `main`, and all else that the linker or the standard library knows by name.
    entry_points: BTreeSet<&'a str>,
}

impl<'a> Module<'a> {
    fn parse(mut ir: &'a str) -> Self {
        let mut module = Self {
            definitions: HashMap::new(),
            entry_points: BTreeSet::new(),
        };
        while !ir.is_empty() {
            let ending = if ir.starts_with("define ") {
                "\n}\n"
            } else {
                "\n"
            };
            let text;
            (text, ir) = ir.split_once(ending).unwrap_or((ir, ""));
            let mut words = tokens(text);
            let name = match words.next() {
                Some("define" | "declare") => words.find(|word| word.starts_with('@')),
                Some("attributes") => words.next(),
                first => first.filter(|word| word.starts_with(['@', '%'])),
            };
            if let Some(name) = name {
                module.definitions.insert(name, text);
                module
                    .entry_points
                    .extend(is_entry_point(name, text).then_some(name));
            }
        }
        module
    }

    fn defines(&self, token: &str) -> bool {
        token.starts_with(['@', '%', '#']) && self.definitions.contains_key(token)
    }

    /// Whether `text` is a `panic::Location`: the file's name, then its length, a line and a column.
    fn is_source_place(&self, text: &str) -> bool {
        let is_file_name = |name| {
            let content = self
                .definitions
                .get(name)
                .and_then(|text| tokens(text).find(|token| token.starts_with('"')));
            matches!(content, Some("\"main.rs\"" | "\"main.rs\\00\""))
        };
        let Some((_, fields)) =
            text.split_once("= private unnamed_addr constant <{ ptr, [16 x i8] }> <{ ptr ")
        else {
            return false;
        };
        tokens(fields).next().is_some_and(is_file_name)
    }
}

fn is_entry_point(name: &str, text: &str) -> bool {
    let bare = name.trim_start_matches(['@', '"']);
    // The allocator's functions are mangled, but the standard library calls them.
    let has_fixed_name =
        !bare.starts_with("_ZN") && !bare.starts_with("_R") || bare.contains("__rust");
    let is_hidden = |word| matches!(word, "declare" | "external" | "internal" | "private");
    name.starts_with('@') && has_fixed_name && !tokens(text).take(3).any(is_hidden)
}

/// Whether the program could tell the global of `text` from a copy.
fn has_identity(text: &str) -> bool {
    text.starts_with('@') && !tokens(text).any(|word| word == "unnamed_addr")
}

/// Metadata only repeats what the types say, and a comdat only groups for the linker.
fn is_label(token: &str) -> bool {
    token.starts_with('$')
        || token
            .strip_prefix('!')
            .is_some_and(|rest| rest.parse::<u64>().is_ok())
}

/// The tokens of `text`, without its comments. A name includes its sigil.
fn tokens(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        text = text.trim_ascii_start();
        while text.starts_with(';') {
            text = text.split_once('\n')?.1.trim_ascii_start();
        }
        let bytes = text.as_bytes();
        let start = usize::from(b"@%#!$".contains(bytes.first()?));
        let is_in_word = |byte: &&u8| byte.is_ascii_alphanumeric() || b"_.$-".contains(byte);
        let length = match bytes.get(start) {
            // LLVM writes a quote inside a string as `\22`.
            Some(b'"') => start + 2 + text[start + 1..].find('"')?,
            _ => (start + bytes[start..].iter().take_while(is_in_word).count()).max(1),
        };
        let token;
        (token, text) = (length..=text.len()).find_map(|end| text.split_at_checked(end))?;
        Some(token)
    })
}

#[cfg(test)]
mod tests {
    use super::is_same_program;

    const MODULE: &str = r#"%Pair = type { i32, i32 }
@file = private unnamed_addr constant [8 x i8] c"main.rs\00", align 1
@place = private unnamed_addr constant <{ ptr, [16 x i8] }> <{ ptr @file, [16 x i8] c"line 12" }>, align 8
@greeting = private unnamed_addr constant [4 x i8] c"a; b", align 1
@_ZN5first = internal global i32 0
@_ZN6second = internal global i32 0

; work
define internal void @_ZN4work17h01E(%Pair %pair) unnamed_addr #0 {
start:
  store i32 7, ptr @_ZN5first, !noundef !3
  store i32 8, ptr @_ZN6second
  call void @_ZN5print(ptr @greeting, ptr @place)
  call void @_ZN4work17h01E(%Pair %pair)
  ret void
}

define internal i32 @_ZN4idle() {
  ret i32 55
}

define i32 @main() {
  call void @_ZN4work17h01E(%Pair zeroinitializer)
  ret i32 0
}

declare void @_ZN5print(ptr, ptr) #0
attributes #0 = { uwtable }
"#;

    fn survives(old: &str, new: &str) -> bool {
        assert!(MODULE.contains(old));
        let changed = MODULE.replace(old, new);
        assert_eq!(
            is_same_program(MODULE, &changed),
            is_same_program(&changed, MODULE)
        );
        is_same_program(MODULE, &changed)
    }

    #[test]
    fn names_places_and_unreached_code_do_not_matter() {
        for (old, new) in [
            ("17h01E", "17h02E"),
            ("%Pair", "%\"Other.1\""),
            ("#0", "#4"),
            ("!3", "!9"),
            ("line 12", "line 99"),
            ("i32 55", "i32 56"),
            ("; work", "; play"),
        ] {
            assert!(survives(old, new), "{old}");
        }
    }

    #[test]
    fn all_that_is_reached_matters() {
        for (old, new) in [
            ("i32 7", "i32 9"),
            ("a; b", "a; c"),
            ("{ i32, i32 }", "{ i32, i64 }"),
            ("uwtable", "cold"),
            ("@_ZN5print", "@_ZN5abort"),
            ("8, ptr @_ZN6second", "8, ptr @_ZN5first"),
            ("internal i32 @_ZN4idle", "i32 @malloc"),
            ("  ret void\n", "  ret void\n  unreachable\n"),
        ] {
            assert!(!survives(old, new), "{old}");
        }
    }
}
