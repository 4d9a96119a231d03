//! The methods of integers.

use automata::{Function, Term};

use super::arithmetic::{Operator, wrapped};
use super::interpreter::Interpreter;
use super::source::Read;
use super::types::{Integer, Type};
use super::value::Value;

impl Interpreter {
    /// `None` for a method that is not known.
    pub(super) fn integer_method(
        &mut self,
        (a, of): (Term, Type),
        name: &str,
        arguments: &[Value],
    ) -> Read<Option<Value>> {
        let mut others = Vec::new();
        for argument in arguments {
            let (term, own) = self.integer(argument)?;
            self.unify_types(
                own,
                if name.ends_with("pow") || name.ends_with("shr") {
                    Type::U32
                } else {
                    of
                },
            )?;
            others.push(term);
        }
        let this = Value::Int(a, of);
        let exact = match (name, &others[..]) {
            ("min", &[b]) => a.min(b),
            ("max", &[b]) => a.max(b),
            ("clamp", &[low, high]) => {
                self.ensure(low.at_most(high), "clamps to an empty range");
                a.max(low).min(high)
            }
            ("abs", []) => return self.fitted(a.max(-a), of).map(Some),
            ("signum", []) => a.max((-1).into()).min(1.into()),
            ("unsigned_abs", []) => return self.distance(a, 0.into(), of).map(Some),
            ("abs_diff", &[b]) => return self.distance(a, b, of).map(Some),
            ("pow", &[exponent]) => {
                let power = match (a.as_constant(), exponent.as_constant()) {
                    (Some(base), _) => self.power(base, exponent)?,
                    (_, Some(exponent @ 0..64)) => {
                        (0..exponent).try_fold(1.into(), |power, _| self.product(power, a))?
                    }
                    _ => return self.refuse("multiplies two variables"),
                };
                return self.fitted(power, of).map(Some);
            }
            ("rem_euclid" | "div_euclid" | "div_ceil" | "is_multiple_of", &[b]) => {
                match (name, b.as_constant()) {
                    ("rem_euclid", Some(by @ 1..)) => a.residue(by),
                    ("div_euclid", Some(by @ 1..)) => a.quotient(by) - (-a + (by - 1)).quotient(by),
                    ("div_ceil", Some(by @ 1..)) => (a + (by - 1)).quotient(by) - (-a).quotient(by),
                    (_, Some(by @ 1..)) => return Ok(Some(Value::Bool(a.residue(by).equals(0)))),
                    _ => return self.refuse("divides by a variable"),
                }
            }
            ("checked_div", &[b]) => {
                let quotient = |own: &mut Self| {
                    Ok(Value::maybe(Some(own.operate(
                        Operator::Div,
                        &this,
                        &arguments[0],
                    )?)))
                };
                return self
                    .branch(b.equals(0), |_| Ok(Value::maybe(None)), quotient)
                    .map(Some);
            }
            (_, &[b]) => return self.at_the_ends(name, a, b, of),
            (_, []) => return self.of_bits(name, a, of),
            _ => return Ok(None),
        };
        Ok(Some(Value::Int(exact, of)))
    }

    fn distance(&self, a: Term, b: Term, of: Type) -> Read<Value> {
        let Some(known) = self.types.known(of) else {
            return self.refuse("needs a type such as `u64` on a number");
        };
        let unsigned = Type::Known(Integer {
            is_signed: false,
            ..known
        });
        Ok(Value::Int(a.at_least(b).choose(a - b, b - a), unsigned))
    }

    /// `checked_add`, `saturating_sub`, `wrapping_mul` and their like.
    fn at_the_ends(&mut self, name: &str, a: Term, b: Term, of: Type) -> Read<Option<Value>> {
        let Some((manner @ ("checked" | "saturating" | "wrapping"), operation)) =
            name.split_once('_')
        else {
            return Ok(None);
        };
        let (least, most) = self.ends(of)?;
        let exact = match (manner, operation) {
            (_, "add") => a + b,
            (_, "sub") => a - b,
            (_, "mul") => self.product(a, b)?,
            ("checked", "pow") if a.as_constant().is_some() && b.as_constant().is_some() => {
                let power = a
                    .as_constant()
                    .zip(b.as_constant())
                    .and_then(|(a, b)| a.checked_pow(b.try_into().ok()?));
                power
                    .filter(|power| (least..=most).contains(power))
                    .unwrap_or(most + 1)
                    .into()
            }
            ("checked", "shr") => {
                let bits = i128::from((most - least).count_ones());
                return Ok(Some(Value::Maybe(
                    b.below(bits),
                    Box::new(Value::Int(self.shift_right(a, b, of)?, of)),
                )));
            }
            _ => return Ok(None),
        };
        // An unsigned number can leave its type at one end only.
        let (can_fall, can_rise) = (
            least < 0 || operation == "sub",
            least < 0 || operation != "sub",
        );
        let raised = if can_fall {
            exact.max(least.into())
        } else {
            exact
        };
        Ok(Some(match manner {
            "checked" => {
                let fits = (exact.at_least(least) | (!can_fall).into())
                    & (exact.at_most(most) | (!can_rise).into());
                Value::Maybe(fits, Box::new(Value::Int(exact, of)))
            }
            "saturating" => Value::Int(
                if can_rise {
                    raised.min(most.into())
                } else {
                    raised
                },
                of,
            ),
            _ if !can_rise => Value::Int(wrapped(exact, most), of),
            _ => self.fitted(exact, of)?,
        }))
    }

    fn of_bits(&mut self, name: &str, a: Term, of: Type) -> Read<Option<Value>> {
        let count = |function: Function, number: Term| function.at(&[number]);
        let is_power = count(Function::lowest_bit(), a).equals(a) & a.at_least(1);
        let known = [
            "trailing_zeros",
            "trailing_ones",
            "count_ones",
            "count_zeros",
            "leading_zeros",
            "ilog2",
            "checked_ilog2",
            "is_power_of_two",
            "next_power_of_two",
            "wrapping_neg",
        ];
        if !known.contains(&name) {
            return Ok(None);
        }
        let (least, most) = self.ends(of)?;
        let (bits, length) = (
            Term::from(i128::from((most - least).count_ones())),
            count(Function::bit_length(), a),
        );
        if least < 0 {
            self.ensure(a.at_least(0), "works on the bits of a negative number");
        }
        let counted = match name {
            "trailing_zeros" if bits == 64.into() => count(Function::trailing_zeros(), a),
            "trailing_zeros" => count(Function::trailing_zeros(), a).min(bits),
            "trailing_ones" => count(Function::trailing_zeros(), a + 1),
            "count_ones" => count(Function::ones(), a),
            "count_zeros" => bits - count(Function::ones(), a),
            "leading_zeros" => bits - length,
            "ilog2" => {
                self.ensure(a.at_least(1), "takes the logarithm of zero");
                length - 1
            }
            "checked_ilog2" => {
                return Ok(Some(Value::Maybe(
                    a.at_least(1),
                    Box::new(Value::Int(length - 1, Type::U32)),
                )));
            }
            "is_power_of_two" => return Ok(Some(Value::Bool(is_power))),
            "next_power_of_two" => {
                let power = self.power(2, count(Function::bit_length(), a - 1))?;
                return self.fitted(power, of).map(Some);
            }
            _ => {
                return Ok(Some(Value::Int(
                    if least == 0 { wrapped(-a, most) } else { -a },
                    of,
                )));
            }
        };
        Ok(Some(Value::Int(counted, Type::U32)))
    }
}
