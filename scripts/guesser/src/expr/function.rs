//! Functions of a few numbers.

use super::Expr;

/// The most arguments of a [`Function`].
pub(super) const MAX_CALL: usize = 4;

/// A function with all three of its forms.
///
/// In a template, `#0` is the first argument, and `$0` is that in brackets if it needs them.
/// `@surd` is `(#1 + sqrt(#2)) / #3`, written plainly.
#[derive(Debug)]
pub(crate) struct Function {
    pub text: &'static str,
    /// Takes `u64`, and gives `u64` or `bool`. A comparison must end in `== #0`, to be negated.
    pub rust: &'static str,
    /// The files of `pasted/` that `rust` calls.
    pub sources: &'static [&'static str],
    pub is_condition: bool,
    /// Whether it gives no more than a few thousand. Others give about as much as they take.
    pub is_small: bool,
    /// For one that works with primes, the largest argument at which it is quick.
    pub quick_up_to: Option<u64>,
    /// `None` where the Rust would panic.
    pub value: fn(&[i128]) -> Option<i128>,
}

impl Function {
    pub(crate) const fn number(
        text: &'static str,
        rust: &'static str,
        value: fn(&[i128]) -> Option<i128>,
    ) -> Self {
        Self {
            text,
            rust,
            sources: &[],
            is_condition: false,
            is_small: false,
            quick_up_to: None,
            value,
        }
    }

    /// Makes this a condition, whose value is 1 or 0.
    pub(crate) const fn condition(mut self) -> Self {
        self.is_condition = true;
        self
    }

    pub(crate) const fn small(mut self) -> Self {
        self.is_small = true;
        self
    }

    pub(crate) const fn slow_beyond(mut self, largest: u64) -> Self {
        self.quick_up_to = Some(largest);
        self
    }

    pub(crate) const fn pasting(mut self, sources: &'static [&'static str]) -> Self {
        self.sources = sources;
        self
    }

    pub(crate) fn of<const N: usize>(&'static self, arguments: [Expr; N]) -> Expr {
        const { assert!(N <= MAX_CALL) };
        Expr::Call(self, arguments.into())
    }
}

impl PartialEq for Function {
    fn eq(&self, other: &Self) -> bool {
        self.rust == other.rust
    }
}

/// `value` as the printed Rust would hold it.
pub(crate) fn natural(value: i128) -> Option<u64> {
    value.try_into().ok()
}
