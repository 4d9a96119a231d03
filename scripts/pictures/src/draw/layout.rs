//! The rows, legend, notes and title that both media lay out.

use super::scale::Scale;
use crate::picture::{Layer, Mark, Panel, Picture};

impl Picture {
    /// Square panels stand in pairs, and a wide one has a row to itself.
    pub(super) fn rows(&self) -> std::slice::Chunks<'_, Panel> {
        self.panels
            .chunks(if self.panels[0].is_square { 2 } else { 1 })
    }

    /// The first layer with each label. A map's are listed from its least value up.
    pub(super) fn legend(&self) -> Vec<&Layer> {
        let mut entries: Vec<&Layer> = Vec::new();
        for layer in self.panels.iter().flat_map(|panel| &panel.layers) {
            if entries.iter().all(|entry| entry.label != layer.label) {
                let is_cells = matches!(layer.mark, Mark::Cells(_));
                entries.insert(if is_cells { 0 } else { entries.len() }, layer);
            }
        }
        entries
    }

    /// The notes in lines of up to `width` characters. `cells` tells how a map is cut up.
    pub(super) fn note_lines(
        &self,
        width: usize,
        cells: impl Fn(&Panel) -> [Scale; 2],
    ) -> Vec<String> {
        let map = self.panels.first().filter(|panel| panel.is_map());
        let sizes = map.map(|map| cells(map).map(|scale| scale.unit.recip().round()));
        let merged = sizes.filter(|[x, y]| x * y > 1.0);
        let merged = merged.map(|[x, y]| format!("A square shows the least of {x} × {y} values."));
        let words = self
            .notes
            .iter()
            .chain(&merged)
            .flat_map(|note| note.split(' '));
        let lines = wrap(words, width + 1, |word| word.chars().count() + 1);
        lines.iter().map(|words| words.join(" ")).collect()
    }

    /// The title on one line of up to `width` characters, with none that would steer a terminal or
    /// is forbidden in XML.
    pub(super) fn title_line(&self, width: usize) -> String {
        let is_unsafe = |c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}');
        let title = self.title.replace(is_unsafe, " ");
        match title.chars().nth(width) {
            Some(_) => title.chars().take(width - 1).chain(['…']).collect(),
            None => title,
        }
    }
}

/// Fills lines of `width` with `items`, in order.
pub(super) fn wrap<T>(
    items: impl IntoIterator<Item = T>,
    width: usize,
    size: impl Fn(&T) -> usize,
) -> Vec<Vec<T>> {
    let (mut lines, mut used) = (Vec::<Vec<T>>::new(), 0);
    for item in items {
        used += size(&item);
        match lines.last_mut() {
            Some(line) if used <= width => line.push(item),
            _ => {
                used = size(&item);
                lines.push(vec![item]);
            }
        }
    }
    lines
}
