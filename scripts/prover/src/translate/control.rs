//! Blocks, choices and jumps.

use automata::Formula;
use syn::{Arm, BinOp, Block, Expr, ExprIf, Local, Pat, Stmt};

use super::interpreter::{Interpreter, Target};
use super::scope;
use super::source::{Read, mentions};
use super::value::Value;

impl Interpreter {
    pub(super) fn block(&mut self, block: &'static Block) -> Read<Value> {
        let items = block.stmts.iter().filter_map(|statement| match statement {
            Stmt::Item(item) => Some(item),
            _ => None,
        });
        self.within(self.scope.with_items(items), |this| {
            let mut last = Value::UNIT;
            for statement in &block.stmts {
                last = match this.is_in_main {
                    true => this.statement_of_main(statement)?,
                    false => this.statement(statement)?,
                };
                if this.is_dead() {
                    return Ok(Value::Never);
                }
            }
            Ok(last)
        })
    }

    fn statement(&mut self, statement: &'static Stmt) -> Read<Value> {
        let (value, is_ended) = match statement {
            Stmt::Item(_) => (Value::UNIT, true),
            Stmt::Local(local) => (self.local(local)?, true),
            Stmt::Expr(expr, end) => (self.evaluate(expr)?, end.is_some()),
            Stmt::Macro(call) => (self.expand(&call.mac)?, call.semi_token.is_some()),
        };
        Ok(if is_ended { Value::UNIT } else { value })
    }

    /// `main` may make its rows in any way. What cannot be read there leaves every variable that it
    /// could have set unknown, which matters only if the rules use one.
    fn statement_of_main(&mut self, statement: &'static Stmt) -> Read<Value> {
        const UNKNOWN: Value =
            Value::Unknown("uses a value of `main` that the prover could not follow");
        let (before, tables) = (self.checkpoint(), self.tables.len());
        let result = self.statement(statement);
        let matters = || {
            mentions(
                statement,
                &[
                    "Survey",
                    "table",
                    "table_from",
                    "break",
                    "continue",
                    "return",
                ],
            )
        };
        if result.is_ok() || self.tables.len() != tables || matters() {
            return result;
        }
        self.roll_back(&before);
        self.state
            .cells
            .values_mut()
            .for_each(|value| *value = UNKNOWN);
        match statement {
            Stmt::Local(local) => self.bind(&local.pat, &UNKNOWN).map(|_| Value::UNIT),
            _ => Ok(UNKNOWN),
        }
    }

    fn local(&mut self, local: &'static Local) -> Read<Value> {
        let Some(init) = &local.init else {
            let pattern = if let Pat::Type(typed) = &local.pat {
                &typed.pat
            } else {
                &local.pat
            };
            let Pat::Ident(name) = pattern else {
                return self.refuse("declares several variables without values");
            };
            let cell = self.new_cell(Value::Unknown("reads a variable that may have no value"));
            self.scope = self
                .scope
                .with_local(&name.ident, scope::Local::Mutable(cell));
            return Ok(Value::UNIT);
        };
        let (value, outer) = (self.evaluate(&init.expr)?, self.scope.clone());
        let fits = self.bind(&local.pat, &value)?;
        match &init.diverge {
            Some((_, otherwise)) => self.within(outer, |this| {
                this.when(!fits, |this| this.evaluate(otherwise))
            }),
            None => Ok(Value::UNIT),
        }
    }

    pub(super) fn if_else(&mut self, choice: &'static ExprIf) -> Read<Value> {
        let (test, inner) = self.within(self.scope.clone(), |this| {
            Ok((this.condition(&choice.cond)?, this.scope.clone()))
        })?;
        self.branch(
            test,
            |this| this.within(inner, |this| this.block(&choice.then_branch)),
            |this| {
                choice
                    .else_branch
                    .as_ref()
                    .map_or(Ok(Value::UNIT), |(_, other)| this.evaluate(other))
            },
        )
    }

    /// Whether the condition of an `if` or a `while` holds. Its `let`s add to the scope.
    pub(super) fn condition(&mut self, expr: &'static Expr) -> Read<Formula> {
        match expr {
            Expr::Let(test) => {
                let value = self.evaluate(&test.expr)?;
                self.bind(&test.pat, &value)
            }
            Expr::Binary(both) if matches!(both.op, BinOp::And(_)) => {
                let first = self.condition(&both.left)?;
                self.and_then(first, |this| this.condition(&both.right))
            }
            _ => self.evaluate(expr).and_then(|value| self.truth(&value)),
        }
    }

    /// `first && second`, where `second` runs only if need be.
    pub(super) fn and_then(
        &mut self,
        first: Formula,
        second: impl FnOnce(&mut Self) -> Read<Formula>,
    ) -> Read<Formula> {
        let both = self.branch(
            first,
            |this| second(this).map(Value::Bool),
            |_| Ok(Value::Bool(false.into())),
        )?;
        self.truth(&both)
    }

    /// Whether `value` fits `pattern` and passes `guard`. The pattern's names add to the scope.
    pub(super) fn guarded(
        &mut self,
        pattern: &'static Pat,
        guard: Option<&'static Expr>,
        value: &Value,
    ) -> Read<Formula> {
        let fits = self.bind(pattern, value)?;
        guard.map_or(Ok(fits), |guard| {
            self.and_then(fits, |this| this.condition(guard))
        })
    }

    pub(super) fn arms(&mut self, value: &Value, arms: &'static [Arm]) -> Read<Value> {
        let Some((arm, rest)) = arms.split_first() else {
            return self.refuse("has a `match` with no arms");
        };
        let (test, inner) = self.within(self.scope.clone(), |this| {
            Ok((this.bind(&arm.pat, value)?, this.scope.clone()))
        })?;
        let run = |this: &mut Self| this.within(inner, |this| this.evaluate(&arm.body));
        // The compiler has checked that some arm fits.
        match rest {
            [] => run(self),
            _ => self.branch(test, run, |this| this.arms(value, rest)),
        }
    }

    /// A `return`, `break` or `continue`.
    pub(super) fn leave(&mut self, wanted: Target, value: Option<&'static Expr>) -> Read<Value> {
        let value = value.map_or(Ok(Value::UNIT), |value| self.evaluate(value))?;
        // A closure that an iterator calls has a frame of its own, so the search never passes that.
        let frame = self
            .frames
            .iter()
            .rposition(|frame| match (wanted, frame.target) {
                (Target::Break(None), Target::Break(_))
                | (Target::Continue(None), Target::Continue(_)) => true,
                _ => wanted == frame.target,
            });
        match frame {
            Some(frame) => self.jump(frame, value),
            None => self.refuse("jumps out of a block"),
        }
    }
}
