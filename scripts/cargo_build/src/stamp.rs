//! A record of the text that went into a compiled file.

use std::collections::BTreeMap;
use std::fs;
use std::hash::{DefaultHasher, Hasher};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// The contents of a product's sources, as hashes. It is saved beside the product.
#[derive(Debug, PartialEq)]
pub struct Stamp {
    file: PathBuf,
    /// Whatever else the product depends on, such as the compiler's flags.
    recipe: String,
    /// With the size, this tells one build of the product from another.
    built: SystemTime,
    size: u64,
    /// From the root where they are below it, so that a workspace can be moved.
    sources: BTreeMap<PathBuf, u64>,
}

impl Stamp {
    /// Reads `sources` as they are now. `None` if there is no `product`.
    pub fn take(product: &Path, sources: &[PathBuf], root: &Path, recipe: &str) -> Option<Self> {
        let hashed = |source: &PathBuf| {
            let mut hasher = DefaultHasher::new();
            hasher.write(&fs::read(root.join(source)).ok()?);
            let name = source.strip_prefix(root).unwrap_or(source);
            Some((name.to_owned(), hasher.finish()))
        };
        let entry = product.metadata().ok()?;
        Some(Self {
            file: file_beside(product),
            recipe: recipe.to_owned(),
            built: entry.modified().ok()?,
            size: entry.len(),
            sources: sources.iter().filter_map(hashed).collect(),
        })
    }

    /// Whether `product` has a saved stamp for this `recipe`, and all is still as that says.
    pub fn holds(product: &Path, root: &Path, recipe: &str) -> bool {
        Self::load(file_beside(product)).is_some_and(|saved| {
            let sources = Vec::from_iter(saved.sources.keys().cloned());
            Self::take(product, &sources, root, recipe) == Some(saved)
        })
    }

    /// Saves it if it can. A product without a stamp is only checked more slowly.
    pub fn save(&self) {
        let saved = (&self.recipe, self.built, self.size, &self.sources);
        if let Ok(json) = serde_json::to_vec(&saved) {
            _ = fs::write(&self.file, json);
        }
    }

    pub(crate) fn built(&self) -> SystemTime {
        self.built
    }

    pub(crate) fn sources(&self) -> impl Iterator<Item = &PathBuf> {
        self.sources.keys()
    }

    /// The sources that differ from the saved stamp. `None` if this build of the product has none.
    pub(crate) fn changes(&self) -> Option<Vec<&PathBuf>> {
        let saved = Self::load(self.file.clone())?;
        let differs = |source: &&PathBuf| saved.sources.get(*source) != self.sources.get(*source);
        ((saved.built, saved.size) == (self.built, self.size))
            .then(|| self.sources().filter(differs).collect())
    }

    fn load(file: PathBuf) -> Option<Self> {
        let (recipe, built, size, sources) = serde_json::from_slice(&fs::read(&file).ok()?).ok()?;
        Some(Self {
            file,
            recipe,
            built,
            size,
            sources,
        })
    }
}

fn file_beside(product: &Path) -> PathBuf {
    product.with_extension("stamp")
}

/// The sources that a `.d` file of cargo's or rustc's lists. The compiler was run in `root`.
pub fn sources_in(dep_info: &Path, root: &Path) -> Option<Vec<PathBuf>> {
    // The first rule is `PRODUCT: SOURCE...`, with a backslash before each space in a source's name.
    let rules = fs::read_to_string(dep_info).ok()?;
    let (_, sources) = rules.lines().next()?.rsplit_once(": ")?;
    let sources = sources.replace("\\ ", "\0");
    let path = |name: &str| root.join(name.replace('\0', " "));
    Some(sources.split(' ').map(path).collect())
}
