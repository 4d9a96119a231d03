//! Reading a struct from a TOML table.
//!
//! serde's derive would do this, but building it takes a fifth of a newcomer's first `cargo test`.

use serde_core::de::{DeserializeSeed, Error};
use serde_core::{Deserialize, Deserializer};

/// Implements `Deserialize` for a struct, which starts as its `Default`.
///
/// Each line is `"key" => field`, and may end in `by reader`. A table is `closed` if any other key
/// is an error, and `open` if it is passed over.
macro_rules! from_table {
    ($kind:ident $record:ident $(needs $needed:literal)? { $($key:literal => $field:ident $(by $reader:path)?,)+ }) => {
        const _: () = {
            use serde_core::de::{Deserialize, Deserializer, IgnoredAny, MapAccess, Visitor};
            use $crate::from_table::Key;

            struct Fields;

            impl<'de> Visitor<'de> for Fields {
                type Value = $record;

                fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                    f.write_str("a table")
                }

                fn visit_map<A: MapAccess<'de>>(self, mut table: A) -> Result<$record, A::Error> {
                    let (mut record, mut seen) = ($record::default(), Vec::new());
                    while let Some(key) = table.next_key_seed(Key::$kind(&[$($key),+]))? {
                        match key.as_str() {
                            $($key => record.$field = from_table!(@value table $($reader)?)?,)+
                            _ => drop(table.next_value::<IgnoredAny>()?),
                        }
                        seen.push(key);
                    }
                    $crate::from_table::require(&[$($needed)?], &seen).map(|()| record)
                }
            }

            impl<'de> Deserialize<'de> for $record {
                fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                    deserializer.deserialize_map(Fields)
                }
            }
        };
    };
    (@value $table:ident) => { $table.next_value() };
    (@value $table:ident $reader:path) => { $table.next_value_seed($crate::from_table::By($reader)) };
}
pub(crate) use from_table;

/// Reads a key. An error that is raised here points at the key's own line.
pub(crate) struct Key {
    only: Option<&'static [&'static str]>,
}

impl Key {
    pub(crate) fn closed(known: &'static [&'static str]) -> Self {
        Self { only: Some(known) }
    }

    pub(crate) fn open(_known: &[&str]) -> Self {
        Self { only: None }
    }
}

impl<'de> DeserializeSeed<'de> for Key {
    type Value = String;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<String, D::Error> {
        let key = String::deserialize(deserializer)?;
        match self.only {
            Some(known) if !known.contains(&key.as_str()) => Err(Error::unknown_field(&key, known)),
            _ => Ok(key),
        }
    }
}

/// Reads a value with a function.
pub(crate) struct By<T>(pub(crate) fn(toml::Value) -> Result<T, toml::de::Error>);

impl<'de, T> DeserializeSeed<'de> for By<T> {
    type Value = T;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<T, D::Error> {
        self.0(toml::Value::deserialize(deserializer)?)
            .map_err(|error| Error::custom(error.message()))
    }
}

pub(crate) fn require<E: Error>(needed: &[&'static str], seen: &[String]) -> Result<(), E> {
    let is_missing = |key: &&&str| seen.iter().all(|other| other != **key);
    needed
        .iter()
        .find(is_missing)
        .map_or(Ok(()), |key| Err(E::missing_field(key)))
}
