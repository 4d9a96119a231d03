//! Putting what is known of a problem into the template's manifest.

use judge::Bytes;
use problem::Role;
use toml_edit::{DocumentMut, Item, Table, value};

use crate::Draft;

/// `template` with the problem's settings, and with a target for each of `roles`.
///
/// An attempt is judged as its model answer is, so it takes the settings in that one's manifest.
pub(crate) fn fill(
    template: &str,
    id: &str,
    draft: &Draft,
    model: Option<&str>,
    roles: impl Iterator<Item = Role>,
) -> Result<String, String> {
    let mut manifest = parse(template)?;
    let ours = settings(&mut manifest)?;
    if let Some(model) = model {
        let mut model = parse(model)?;
        ours.clear();
        ours.extend(settings(&mut model)?.clone());
        ours.remove("topics");
    } else {
        let known = [
            ("title", draft.title.clone()),
            ("url", draft.url.clone()),
            ("time-limit", draft.time_limit.map(|time| time.to_string())),
            ("memory-limit", draft.memory_limit.map(unrounded)),
        ];
        ours.extend(
            known
                .into_iter()
                .filter_map(|(key, text)| Some((key, value(text?)))),
        );
        let rank = |key: &str| (key != "title", key != "url");
        ours.sort_values_by(|a, _, b, _| rank(a).cmp(&rank(b)));
    }
    // It is what marks a model answer.
    ours.remove("difficulty");

    let mut text = manifest.to_string();
    for role in roles.filter(|role| !template.contains(&format!("{}.rs", role.stem()))) {
        text = format!("{text}\n{}", role.manifest_entry(id));
    }
    Ok(text)
}

fn parse(text: &str) -> Result<DocumentMut, String> {
    let explain = |error: toml_edit::TomlError| error.to_string().trim_end().to_owned();
    text.parse().map_err(explain)
}

/// `[package.metadata.problem]`, which is added if it is missing.
fn settings(manifest: &mut DocumentMut) -> Result<&mut Table, String> {
    let mut table = manifest.as_table_mut();
    for key in ["package", "metadata", "problem"] {
        let item = table.entry(key).or_insert_with(|| {
            let mut empty = Table::new();
            empty.set_implicit(true);
            Item::Table(empty)
        });
        let spelt_out = std::mem::take(item).into_table();
        *item = Item::Table(spelt_out.map_err(|_| format!("`{key}` must be a table"))?);
        table = item.as_table_mut().expect("it was just made one");
    }
    Ok(table)
}

fn unrounded(Bytes(bytes): Bytes) -> String {
    format!("{}MB", bytes as f64 / Bytes::mb(1).0 as f64)
}
