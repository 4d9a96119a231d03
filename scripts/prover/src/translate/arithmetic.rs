//! Operators. Each gives the exact result, and notes where the machine's would differ.

use automata::{Function, Range, Ranges, Term};
use syn::spanned::Spanned;
use syn::{BinOp, ExprBinary, ExprUnary, UnOp};

use super::interpreter::{Interpreter, Limit};
use super::recursion::odd_part;
use super::source::Read;
use super::types::{Integer, LARGEST, Type};
use super::value::Value;

/// An operand with no more values than this is taken case by case, where a constant is needed.
const MOST_CASES: i128 = 16;
/// The largest quotient of two variables that is taken case by case.
const LARGEST_QUOTIENT: i128 = 2;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Operator {
    Add,
    Sub,
    Mul,
    Div,
    Rem,
    And,
    Or,
    Xor,
    Shl,
    Shr,
}

impl Operator {
    /// With whether it assigns, as `+=` does.
    fn of(op: &BinOp) -> Option<(Self, bool)> {
        Some(match op {
            BinOp::Add(_) => (Self::Add, false),
            BinOp::Sub(_) => (Self::Sub, false),
            BinOp::Mul(_) => (Self::Mul, false),
            BinOp::Div(_) => (Self::Div, false),
            BinOp::Rem(_) => (Self::Rem, false),
            BinOp::BitAnd(_) => (Self::And, false),
            BinOp::BitOr(_) => (Self::Or, false),
            BinOp::BitXor(_) => (Self::Xor, false),
            BinOp::Shl(_) => (Self::Shl, false),
            BinOp::Shr(_) => (Self::Shr, false),
            BinOp::AddAssign(_) => (Self::Add, true),
            BinOp::SubAssign(_) => (Self::Sub, true),
            BinOp::MulAssign(_) => (Self::Mul, true),
            BinOp::DivAssign(_) => (Self::Div, true),
            BinOp::RemAssign(_) => (Self::Rem, true),
            BinOp::BitAndAssign(_) => (Self::And, true),
            BinOp::BitOrAssign(_) => (Self::Or, true),
            BinOp::BitXorAssign(_) => (Self::Xor, true),
            BinOp::ShlAssign(_) => (Self::Shl, true),
            BinOp::ShrAssign(_) => (Self::Shr, true),
            _ => return None,
        })
    }
}

impl Interpreter {
    pub(super) fn binary(&mut self, binary: &'static ExprBinary) -> Read<Value> {
        let operator = Operator::of(&binary.op);
        if let Some((operator, true)) = operator {
            let (right, place) = (self.evaluate(&binary.right)?, self.place(&binary.left)?);
            self.span = binary.op.span();
            let value = self.operate(operator, &self.read(&place), &right)?;
            return self.write(&place, value);
        }
        let left = self.evaluate(&binary.left)?;
        let right = |this: &mut Self| {
            this.evaluate(&binary.right)
                .and_then(|right| this.truth(&right))
        };
        match binary.op {
            BinOp::And(_) => return self.and_then(self.truth(&left)?, right).map(Value::Bool),
            BinOp::Or(_) => {
                return Ok(Value::Bool(
                    !self.and_then(!self.truth(&left)?, |this| Ok(!right(this)?))?,
                ));
            }
            _ => {}
        }
        let right = self.evaluate(&binary.right)?;
        self.span = binary.op.span();
        Ok(Value::Bool(match (operator, &binary.op) {
            _ if self.is_dead() => return Ok(Value::Never),
            (Some((operator, _)), _) => return self.operate(operator, &left, &right),
            (_, BinOp::Eq(_)) => self.equal(&left, &right)?,
            (_, BinOp::Ne(_)) => !self.equal(&left, &right)?,
            (_, BinOp::Lt(_)) => self.less(&left, &right)?,
            (_, BinOp::Ge(_)) => !self.less(&left, &right)?,
            (_, BinOp::Gt(_)) => self.less(&right, &left)?,
            (_, BinOp::Le(_)) => !self.less(&right, &left)?,
            _ => return self.refuse("has an operator that the prover does not read"),
        }))
    }

    pub(super) fn unary(&mut self, unary: &'static ExprUnary) -> Read<Value> {
        let value = self.evaluate(&unary.expr)?;
        self.span = unary.op.span();
        match (&unary.op, self.plain(&value)?) {
            (UnOp::Deref(_), value) | (_, value @ Value::Never) => Ok(value),
            (UnOp::Not(_), Value::Bool(truth)) => Ok(Value::Bool(!truth)),
            (UnOp::Not(_), Value::Int(term, of)) => {
                let (least, most) = self.ends(of)?;
                Ok(Value::Int(-term + (least + most), of))
            }
            (UnOp::Neg(_), Value::Int(term, of)) => {
                self.types.note_negated(of);
                self.fitted(-term, of)
            }
            (_, other) => self.misfit(&other),
        }
    }

    /// The least and the greatest value of a type, for what depends on them.
    pub(super) fn ends(&self, of: Type) -> Read<(i128, i128)> {
        match self.types.known(of).and_then(Integer::ends) {
            Some(ends) => Ok(ends),
            None => self
                .refuse("works on the bits of a number that has 128 of them, or no written type"),
        }
    }

    /// A result that must fit its type.
    pub(super) fn fitted(&mut self, term: Term, of: Type) -> Read<Value> {
        if term.magnitude() > 4 * LARGEST as u128 {
            return self.refuse("has a number above 2^100");
        }
        self.require(
            term,
            Limit::Holds(of),
            "leaves the range of its integer type",
        );
        Ok(Value::Int(term, of))
    }

    /// A cast, which must lose nothing.
    pub(super) fn convert(&mut self, value: &Value, to: Type) -> Read<Value> {
        match self.plain(value)? {
            Value::Bool(truth) => Ok(Value::Int(truth.indicator(), to)),
            Value::Int(term, _) => {
                self.require(term, Limit::Holds(to), "casts to a type that is too small");
                Ok(Value::Int(term, to))
            }
            other => self.misfit(&other),
        }
    }

    pub(super) fn operate(
        &mut self,
        operator: Operator,
        left: &Value,
        right: &Value,
    ) -> Read<Value> {
        let ((a, of), (b, other)) = match (self.plain(left)?, self.plain(right)?, operator) {
            _ if self.is_dead() => return Ok(Value::Never),
            (Value::Bool(a), Value::Bool(b), Operator::And) => return Ok(Value::Bool(a & b)),
            (Value::Bool(a), Value::Bool(b), Operator::Or) => return Ok(Value::Bool(a | b)),
            (Value::Bool(a), Value::Bool(b), Operator::Xor) => {
                return Ok(Value::Bool(a.select(!b, b)));
            }
            _ => (self.integer(left)?, self.integer(right)?),
        };
        match operator {
            Operator::Shl | Operator::Shr => {
                self.require(b, Limit::ShiftOf(of), "shifts by too many bits");
            }
            _ => self.unify_types(of, other)?,
        }
        let exact = match operator {
            _ if self.is_dead() => return Ok(Value::Never),
            Operator::Add => a + b,
            Operator::Sub => a - b,
            Operator::Mul => self.product(a, b)?,
            Operator::Div => self
                .divide(operator, a, b, of)
                .map(|quotient| self.or_zero(quotient))?,
            Operator::Rem => self.divide(operator, a, b, of)?,
            Operator::And | Operator::Or | Operator::Xor => {
                return self.bitwise(operator, a, b, of);
            }
            Operator::Shl => self.power(2, b).and_then(|power| self.product(a, power))?,
            Operator::Shr => {
                return self
                    .shift_right(a, b, of)
                    .map(|rest| Value::Int(self.or_zero(rest), of));
            }
        };
        self.fitted(exact, of)
    }

    /// What the path shows of `term`.
    pub(super) fn range_here(&self, term: Term) -> Range {
        let mut ranges = Ranges::default();
        if term.as_constant().is_none() {
            self.inputs
                .iter()
                .for_each(|&var| ranges.limit(var, u64::MAX.into()));
            ranges.assume(self.state.path);
        }
        ranges.of(term)
    }

    /// A number that is halved often enough is 0, which ends a loop over its digits.
    fn or_zero(&self, term: Term) -> Term {
        let Range { low, high } = self.range_here(term);
        if (low, high) == (Some(0), Some(0)) {
            0.into()
        } else {
            term
        }
    }

    /// `case` of the value of `term`, if that has only a few.
    fn by_cases(&self, term: Term, mut case: impl FnMut(i128) -> Option<Term>) -> Option<Term> {
        let Range { low, high } = self.range_here(term);
        let (low, high) = low
            .zip(high)
            .filter(|&(low, high)| high.checked_sub(low).is_some_and(|gap| gap < MOST_CASES))?;
        (low..high).try_fold(case(high)?, |others, value| {
            Some(term.equals(value).choose(case(value)?, others))
        })
    }

    pub(super) fn product(&self, a: Term, b: Term) -> Read<Term> {
        let times = |term: Term| {
            move |factor: i128| {
                (term.magnitude().checked_mul(factor.unsigned_abs())? <= 4 * LARGEST as u128)
                    .then(|| term * factor)
            }
        };
        let (a, b) = if a.as_constant().is_some() {
            (b, a)
        } else {
            (a, b)
        };
        match self
            .by_cases(b, times(a))
            .or_else(|| self.by_cases(a, times(b)))
        {
            Some(product) => Ok(product),
            None if b.as_constant().is_some() => self.refuse("has a number above 2^100"),
            None => self.refuse("multiplies two variables"),
        }
    }

    pub(super) fn power(&mut self, base: i128, exponent: Term) -> Read<Term> {
        let power = |exponent: i128| {
            base.checked_pow(exponent.try_into().ok()?)
                .filter(|power| power.abs() <= LARGEST)
        };
        if let Some(exponent) = exponent.as_constant() {
            return power(exponent).map_or_else(
                || self.refuse("has a number above 2^100"),
                |power| Ok(power.into()),
            );
        }
        let powers =
            Vec::from_iter((0..64).map_while(|exponent| u64::try_from(power(exponent)?).ok()));
        self.ensure(
            exponent.below(powers.len() as i128),
            "makes a power that is too large",
        );
        Ok(Function::lookup(powers).at(&[exponent]))
    }

    /// Whether `term`, of this type, cannot be negative unless an earlier hazard was met.
    fn is_natural(&self, term: Term, of: Type) -> bool {
        self.types.known(of).is_some_and(|known| !known.is_signed)
            || self.range_here(term).low >= Some(0)
    }

    /// Rust rounds a quotient towards zero, and gives a remainder the sign of `a`.
    fn divide(&mut self, operator: Operator, a: Term, b: Term, of: Type) -> Read<Term> {
        self.ensure(!b.equals(0), "divides by zero");
        if operator == Operator::Div && b == Function::lowest_bit().at(&[a]) {
            return Ok(odd_part(a));
        }
        let is_natural = self.is_natural(a, of);
        if !is_natural {
            let least = self.types.range(of).low.unwrap_or(0);
            self.ensure(
                !(b.equals(-1) & a.equals(least)),
                "leaves the range of its integer type",
            );
        }
        let by = |divisor: i128| {
            let of_natural = |a: Term| match operator {
                Operator::Div => a.quotient(divisor.abs().max(1)) * divisor.signum(),
                _ => a.residue(divisor.abs().max(1)),
            };
            Some(if is_natural {
                of_natural(a)
            } else {
                a.at_least(0).choose(of_natural(a), -of_natural(-a))
            })
        };
        if let Some(exact) = self.by_cases(b, by) {
            return Ok(exact);
        }
        // A formula may divide by a variable where the quotient is small. Rules that do so never keep to that.
        if !is_natural || self.position.is_some() {
            return self.refuse("divides by a variable");
        }
        self.ensure(a.below(b * (LARGEST_QUOTIENT + 1)), "divides by a variable");
        let with = |quotient: i128| {
            if operator == Operator::Div {
                quotient.into()
            } else {
                a - b * quotient
            }
        };
        let cases =
            (1..=LARGEST_QUOTIENT).map(|quotient| (a.at_least(b * quotient), with(quotient)));
        Ok(cases.fold(with(0), |less, (reaches, exact)| {
            reaches.choose(exact, less)
        }))
    }

    fn needs_natural(&mut self, term: Term, of: Type) {
        if !self.is_natural(term, of) {
            self.require(
                term,
                Limit::Natural,
                "works on the bits of a negative number",
            );
        }
    }

    fn bitwise(&mut self, operator: Operator, a: Term, b: Term, of: Type) -> Read<Value> {
        let ends = self.ends(of).ok();
        for (x, y) in [(a, b), (b, a)]
            .into_iter()
            .filter(|_| operator == Operator::And)
        {
            let negated = ends.map(|(least, most)| if least == 0 { wrapped(-x, most) } else { -x });
            let complement = ends
                .map(|(least, most)| -y + (least + most))
                .filter(|inner| inner.is_plainly_natural() && inner.magnitude() < y.magnitude());
            let exact = match (y.as_constant(), complement) {
                // In two's complement, this holds for a negative number too.
                (Some(mask @ 0..=255), _) if (mask + 1).count_ones() == 1 => {
                    return Ok(Value::Int(x.residue(mask + 1), of));
                }
                _ if Some(y) == negated
                    && (ends.is_some_and(|ends| ends.0 == 0) || x.is_plainly_natural()) =>
                {
                    Function::lowest_bit().at(&[x])
                }
                (_, Some(inner)) => x - Function::and().at(&[x, inner]),
                _ => continue,
            };
            self.needs_natural(x, of);
            return Ok(Value::Int(exact, of));
        }
        self.needs_natural(a, of);
        self.needs_natural(b, of);
        let exact = match operator {
            Operator::And => Function::and().at(&[a, b]),
            _ if a.as_constant() == Some(0) || b.as_constant() == Some(0) => a + b,
            Operator::Or => Function::or().at(&[a, b]),
            _ => Function::xor().at(&[a, b]),
        };
        Ok(Value::Int(exact, of))
    }

    /// The result where `by` is less than the number of bits.
    pub(super) fn shift_right(&mut self, whole: Term, by: Term, of: Type) -> Read<Term> {
        self.needs_natural(whole, of);
        // Dropping the zeros or the ones at the end, and perhaps some more bits.
        for ones in [0, 1].into_iter().filter(|_| by.as_constant().is_none()) {
            if let Some(more @ 0..64) =
                (by - Function::trailing_zeros().at(&[whole + ones])).as_constant()
            {
                let mut odd = odd_part(whole + ones);
                // A narrower type cannot shift 0 by all its zeros, so only here is that result needed.
                if self.ends(of).is_err() {
                    odd = (whole + ones).equals(0).choose(0.into(), odd);
                }
                return Ok(if more == 0 {
                    odd - ones
                } else {
                    odd.quotient(1 << more)
                });
            }
        }
        let shifted = self.by_cases(by, |by| Some(whole.quotient(1 << by.clamp(0, 126))));
        shifted.map_or_else(|| self.refuse("shifts a variable by a variable"), Ok)
    }
}

/// The unsigned result of a subtraction that may have wrapped round.
pub(super) fn wrapped(difference: Term, most: i128) -> Term {
    difference
        .at_least(0)
        .choose(difference, difference + (most + 1))
}
