//! Arithmetic on values that stops with an error, where the operators would panic or run long.

use super::store::{with_store, Limit, Limited, Store, MOST_NESTED};
use super::{NumberUpStar, Value};
use crate::solve::SolveError;
use crate::Side;

/// An allowance of work on values. A step takes about 10 ns and keeps at most about 4 bytes.
///
/// What was found before an error is kept, and every value stays valid.
///
/// ```
/// use snippets::partisan::{Budget, Value};
/// let switch = Value::switch(1, -1);
/// assert_eq!(Budget::new(10_000).sum_of(switch, switch), Ok(Value::ZERO));
/// assert!(Budget::new(10_000).sum_of(switch, Value::star(100_000)).is_err());
/// ```
///
/// # Errors
///
/// [`SolveError::BudgetExhausted`] past the steps, and [`SolveError::DeepValue`] or
/// [`SolveError::LargeValue`] past the [limits](super#limits) of a value.
#[derive(Clone, Debug)]
pub struct Budget {
    whole: u64,
    left: u64,
}

impl Budget {
    /// An allowance of so many steps, over all calls.
    pub fn new(steps: u64) -> Self {
        Self {
            whole: steps,
            left: steps,
        }
    }

    /// An allowance that never runs out.
    pub fn unlimited() -> Self {
        Self::new(u64::MAX)
    }

    /// Pays for other work.
    #[inline]
    pub fn spend(&mut self, steps: u64) -> Result<(), SolveError> {
        let left = self.left.checked_sub(steps);
        self.left = left.ok_or_else(|| self.error(Limit::Budget))?;
        Ok(())
    }

    /// `{left | right}`.
    pub fn value_of(
        &mut self,
        left: impl IntoIterator<Item = Value>,
        right: impl IntoIterator<Item = Value>,
    ) -> Result<Value, SolveError> {
        let left = left.into_iter().map(|option| option.0).collect();
        let right = right.into_iter().map(|option| option.0).collect();
        self.run(|store| store.canonical([left, right]).map(Value::of))
    }

    /// `plain` as a value.
    pub fn number_up_star(&mut self, plain: NumberUpStar) -> Result<Value, SolveError> {
        self.run(|store| store.plain_id(plain).map(Value::of))
    }

    /// `a + b`.
    #[inline]
    pub fn sum_of(&mut self, a: Value, b: Value) -> Result<Value, SolveError> {
        self.run(|store| store.sum_of(a.0, b.0).map(Value::of))
    }

    /// The sum of all `values`.
    #[inline]
    pub fn total_of(&mut self, values: &[Value]) -> Result<Value, SolveError> {
        let (&first, rest) = values.split_first().unwrap_or((&Value::ZERO, &[]));
        let add = |sum, &value: &Value| self.sum_of(sum, value);
        rest.iter().try_fold(first, add)
    }

    /// `-value`.
    pub fn negative_of(&mut self, value: Value) -> Result<Value, SolveError> {
        self.run(|store| store.negative_of(value.0).map(Value::of))
    }

    /// Whether `side` likes `a` at least as much as `b`: `a >= b` for Left, and `a <= b` for Right.
    pub fn is_as_good(&mut self, side: Side, a: Value, b: Value) -> Result<bool, SolveError> {
        self.run(|store| store.is_as_good(side, a.0, b.0))
    }

    /// The options of `side` in the canonical form of `value`.
    pub fn options_of(&mut self, value: Value, side: Side) -> Result<Vec<Value>, SolveError> {
        let options = self.run(|store| store.options_of(value.0))?;
        Ok(options.of(side).iter().map(|&id| Value::of(id)).collect())
    }

    #[inline]
    pub(super) fn run<T>(
        &mut self,
        work: impl FnOnce(&mut Store) -> Limited<T>,
    ) -> Result<T, SolveError> {
        let result = with_store(|store| {
            store.steps = self.left;
            let result = work(store);
            self.left = store.steps;
            result
        });
        result.map_err(|limit| self.error(limit))
    }

    fn error(&self, limit: Limit) -> SolveError {
        match limit {
            Limit::Budget => SolveError::BudgetExhausted { budget: self.whole },
            Limit::Depth => SolveError::DeepValue { limit: MOST_NESTED },
            Limit::Size => SolveError::LargeValue,
        }
    }
}
