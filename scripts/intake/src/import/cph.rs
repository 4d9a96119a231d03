//! The `.prob` file of cph, an extension of VS Code. It is Competitive Companion's JSON.

use std::fs;
use std::path::Path;

use super::terms::Terms;
use crate::companion::Delivery;

pub(super) fn read(path: &Path, terms: &mut Terms) -> Result<(), String> {
    let saved = fs::read(path).map_err(|error| error.to_string())?;
    let Delivery { draft, samples, .. } = Delivery::parse(&saved)?;
    (terms.draft, terms.samples) = (draft, samples);
    Ok(())
}
