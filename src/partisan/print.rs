//! Values as text.

use std::fmt;

use super::store::SIDES;
use super::Value;

impl Value {
    /// The text that `to_string` gives, unless it is longer than `most_bytes`.
    ///
    /// A value is stored with its options shared, so its text can be exponentially longer.
    pub fn to_text_within(self, most_bytes: usize) -> Option<String> {
        let text = match self.as_number_up_star() {
            Some(plain) => plain.to_string(),
            None => self.with_braces(most_bytes)?,
        };
        (text.len() <= most_bytes).then_some(text)
    }

    fn with_braces(self, mut room: usize) -> Option<String> {
        let mut text = String::from("{");
        for side in SIDES {
            let mut options = Vec::new();
            for option in self.options(side) {
                let written = option.to_text_within(room.checked_sub(1)?)?;
                room -= written.len() + 1;
                options.push((option.birthday(), written));
            }
            // The oldest first, in an order that does not depend on which was met first.
            options.sort_unstable();
            for (_, written) in options {
                text += &written;
                text.push(',');
            }
            text.pop();
            text.push(side.pick('|', '}'));
        }
        Some(text)
    }
}

/// As in `3/4`, `*2`, `^^*`, `v3` and `{{2|0}|0,*}`, which [`Value::from_notation`] reads back.
impl fmt::Display for Value {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(&self.to_text_within(usize::MAX).ok_or(fmt::Error)?)
    }
}

impl fmt::Debug for Value {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}
