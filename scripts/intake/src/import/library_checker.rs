//! The `info.toml` of a problem in Library Checker's repository.

use std::path::Path;

use judge::Protocol;
use problem::Role;
use toml_edit::{DocumentMut, Item};

use super::files::{headers_in, text_of};
use super::terms::Terms;

pub(super) fn read(path: &Path, terms: &mut Terms) -> Result<(), String> {
    let root = path.parent().unwrap_or(path);
    let info = text_of(path)?.parse::<DocumentMut>();
    let info = info.map_err(|error| format!("it is not TOML: {}", error.message()))?;
    terms.title(info.get("title").and_then(Item::as_str));
    let checker = root.join("checker.cpp");
    if checker.exists() {
        // All its problems share one testlib.h.
        let headers = [headers_in(root), headers_in(&root.join("../../common"))];
        terms.referee(
            (Role::Checker, Protocol::Testlib),
            &checker,
            headers.concat(),
            &[],
        );
    }
    let limit = info.get("timelimit").ok_or("it has no `timelimit`")?;
    let seconds = (limit.as_float()).or(limit.as_integer().map(|whole| whole as f64));
    let seconds = seconds.ok_or("its `timelimit` is not a number")?;
    terms.time_limit(path, &format!("{seconds}s"));
    Ok(())
}
