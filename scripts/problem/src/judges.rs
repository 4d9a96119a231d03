//! The known judges: the built-in profiles, and a workspace's changes to them.

use std::collections::BTreeMap;
use std::path::Path;

use crate::{Error, Problem, Profile, Unknown, toml_file};

const BUILT_IN: &str = include_str!("../judges.toml");
const PORTABLE: &str = "portable";

/// Every judge's profile.
#[derive(Clone, Debug)]
pub struct Judges {
    by_name: BTreeMap<String, Profile>,
    /// The names in the user's file, whose hosts are tried first.
    overridden: Vec<String>,
}

impl Judges {
    /// The profiles that nimkit comes with, for use outside a workspace.
    pub fn built_in() -> Self {
        Self::merge("").expect("the built-in judges.toml is valid")
    }

    pub(crate) fn with_overrides(path: &Path) -> Result<Self, Error> {
        toml_file::read_optional(path, Self::merge)
    }

    fn merge(overrides: &str) -> Result<Self, String> {
        type Tables = BTreeMap<String, toml::Table>;
        // Merged tables have no line numbers, so the user's file is checked by itself first.
        toml_file::parse::<BTreeMap<String, Profile>>(overrides)?;
        let mut tables = toml_file::parse::<Tables>(BUILT_IN)?;
        let mut overridden = Tables::new();
        for (spelling, keys) in toml_file::parse::<Tables>(overrides)? {
            // `--judge` ignores letter case, so two spellings are one judge.
            let mut known = tables.keys().chain(overridden.keys());
            let name = known.find(|name| name.eq_ignore_ascii_case(&spelling));
            let name = name.unwrap_or(&spelling).clone();
            let table = overridden.entry(name.clone()).or_default();
            let differs = |key: &&String| table.get(*key).is_some_and(|old| *old != keys[*key]);
            if let Some(key) = keys.keys().find(differs) {
                return Err(format!(
                    "`{key}` of {name} is set twice, in tables whose names differ only in letter case: keep one"
                ));
            }
            table.extend(keys);
        }
        for (name, keys) in overridden.clone() {
            let table = tables.entry(name).or_default();
            if let Some(toml::Value::Array(assumed)) = table.get_mut("assumed") {
                assumed.retain(|key| key.as_str().is_none_or(|key| !keys.contains_key(key)));
            }
            table.extend(keys);
        }
        let mut by_name = BTreeMap::new();
        for (name, keys) in &tables {
            let mut table = tables[PORTABLE].clone();
            table.extend(keys.clone());
            let profile: Profile = table.try_into().map_err(|error| error.to_string())?;
            by_name.insert(
                name.clone(),
                Profile {
                    name: name.clone(),
                    ..profile
                },
            );
        }
        Ok(Self {
            by_name,
            overridden: overridden.into_keys().collect(),
        })
    }

    /// All of them, by name.
    pub fn iter(&self) -> impl Iterator<Item = &Profile> {
        self.by_name.values()
    }

    /// The cautious profile for a judge that is not known.
    pub fn portable(&self) -> &Profile {
        &self.by_name[PORTABLE]
    }

    /// The judge of this name.
    pub fn named(&self, name: &str) -> Result<&Profile, Error> {
        let found = self
            .iter()
            .find(|profile| profile.name.eq_ignore_ascii_case(name));
        found.ok_or_else(|| {
            Unknown::among_few("judge", name, self.by_name.keys().map(String::as_str)).into()
        })
    }

    /// The judge that `url` belongs to, if it is known.
    pub fn for_url(&self, url: &str) -> Option<&Profile> {
        let own = self.overridden.iter().map(|name| &self.by_name[name]);
        own.chain(self.iter()).find(|profile| profile.serves(url))
    }

    /// The judge that a problem names, else that of its URL, else the portable one.
    pub fn of(&self, problem: &Problem) -> Result<&Profile, Error> {
        let bad = |error: Error| Error::Manifest {
            dir: problem.dir.clone(),
            reason: error.to_string(),
        };
        if let Some(name) = &problem.settings.judge {
            return self.named(name).map_err(bad);
        }
        let by_url = problem
            .settings
            .url
            .as_deref()
            .and_then(|url| self.for_url(url));
        Ok(by_url.unwrap_or(self.portable()))
    }
}
