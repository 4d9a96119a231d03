//! The quotient of the heaps up to some size, which grows one heap at a time.
//!
//! Most heaps play like a smaller one, which then stands in for them. Only the others are kinds, for
//! which the lost positions are worked out.

use super::error::{Limited, Meter, QuotientLimit, MOST_GENERATORS};
use super::losses::{KindMoves, Losses};
use super::monoid::{Bits, Element, Monoid};
use crate::tables::Rules;

/// What it costs, in steps, to list one move.
const STEPS_PER_MOVE: usize = 15;

#[derive(Clone, Debug)]
pub(super) struct Partial {
    pub(super) monoid: Monoid,
    /// The kind that stands in for each heap. A heap with no move needs none.
    kinds: Vec<Option<usize>>,
    /// The heap that each kind is.
    generators: Vec<usize>,
    /// For each kind, the elements beside which it loses, and those beside which a move in it wins.
    traits: Vec<(Bits, Bits)>,
}

impl Partial {
    /// The quotient of the empty heap.
    pub(super) fn new() -> Self {
        Self {
            monoid: Monoid::trivial(),
            kinds: vec![None],
            generators: Vec::new(),
            traits: Vec::new(),
        }
    }

    /// The number of heaps, from heap 0 on.
    pub(super) fn heaps(&self) -> usize {
        self.kinds.len()
    }

    /// `element` with one more of `heap`.
    pub(super) fn with_heap(&self, element: Element, heap: usize) -> Element {
        self.monoid.with(element, self.kinds[heap])
    }

    /// Takes in the next heap, and says whether the elements have new numbers. Past a limit, nothing
    /// changes.
    pub(super) fn add_heap(&mut self, rules: &impl Rules, losses: &mut Losses) -> Limited<bool> {
        let heap = self.heaps();
        if rules.options(heap as u64, 1).next().is_none() {
            losses.sets.meter.spend(STEPS_PER_MOVE)?;
            self.kinds.push(None);
            return Ok(false);
        }
        let wins = self.wins(rules, heap, &mut losses.sets.meter)?;
        if let Some(kind) = (0..self.traits.len()).find(|&kind| self.stands_in(kind, &wins)) {
            self.kinds.push(Some(kind));
            return Ok(false);
        }
        let own_heap = |kind: &Option<usize>| kind.map(|kind| self.generators[kind]);
        let mut stand_ins = self.kinds.iter().map(own_heap).collect::<Vec<_>>();
        stand_ins.push(Some(heap));
        let mut larger = Self::solve(rules, &stand_ins, losses)?;
        // New elements may tell a heap from its stand-in. Then that heap becomes a kind too.
        let mut is_in_doubt = larger.monoid.is_losing.len() != self.monoid.is_losing.len();
        while is_in_doubt {
            is_in_doubt = false;
            for (heap, stand_in) in stand_ins.iter_mut().enumerate() {
                if let Some(kind) = larger.kinds[heap].filter(|_| *stand_in != Some(heap)) {
                    let wins = larger.wins(rules, heap, &mut losses.sets.meter)?;
                    if !larger.stands_in(kind, &wins) {
                        (*stand_in, is_in_doubt) = (Some(heap), true);
                    }
                }
            }
            if is_in_doubt {
                larger = Self::solve(rules, &stand_ins, losses)?;
            }
        }
        *self = larger;
        Ok(true)
    }

    /// The quotient of the game in which each heap is replaced by its stand-in.
    fn solve(
        rules: &impl Rules,
        stand_ins: &[Option<usize>],
        losses: &mut Losses,
    ) -> Limited<Self> {
        let is_own = |&heap: &usize| stand_ins[heap] == Some(heap);
        let generators = (0..stand_ins.len()).filter(is_own).collect::<Vec<_>>();
        if generators.len() > MOST_GENERATORS {
            return Err(QuotientLimit::Generators);
        }
        let kind_of = |stand_in: &Option<usize>| generators.binary_search(&(*stand_in)?).ok();
        let kinds = stand_ins.iter().map(kind_of).collect::<Vec<_>>();
        let mut all_moves = Vec::new();
        for &heap in &generators {
            let left = |(to, split_off): (u64, Option<u64>)| {
                let mut parts = [to, split_off.unwrap_or(0)].map(|part| kinds[part as usize]);
                parts.sort_unstable();
                parts.into_iter().flatten().collect()
            };
            let mut moves: KindMoves = rules.options(heap as u64, u64::MAX).map(left).collect();
            losses.sets.meter.spend(10 * STEPS_PER_MOVE * moves.len())?;
            moves.sort_unstable();
            moves.dedup();
            all_moves.push(moves);
        }
        let lost = losses.of(all_moves)?;
        let mut solved = Self {
            monoid: Monoid::of(&mut losses.sets, lost, generators.len())?,
            kinds,
            generators,
            traits: Vec::new(),
        };
        for heap in solved.generators.clone() {
            let loses = solved.monoid.losing_partners(&[solved.with_heap(0, heap)]);
            let wins = solved.wins(rules, heap, &mut losses.sets.meter)?;
            solved.traits.push((loses, wins));
        }
        Ok(solved)
    }

    /// The elements beside which some move in `heap` wins.
    fn wins(&mut self, rules: &impl Rules, heap: usize, meter: &mut Meter) -> Limited<Bits> {
        let (mut is_option, mut moves) = (vec![false; self.monoid.is_losing.len()], 0);
        rules
            .options(heap as u64, u64::MAX)
            .for_each(|(to, split_off)| {
                let rest = self.with_heap(0, to as usize);
                is_option[usize::from(self.with_heap(rest, split_off.unwrap_or(0) as usize))] =
                    true;
                moves += 1;
            });
        let options = (0..is_option.len()).filter(|&element| is_option[element]);
        let options = options
            .map(|element| element as Element)
            .collect::<Vec<_>>();
        meter.spend(STEPS_PER_MOVE * moves + (options.len() / 8 + 4) * is_option.len())?;
        Ok(self.monoid.losing_partners(&options))
    }

    /// Whether a heap whose moves win beside `wins` plays like `kind` in every sum.
    ///
    /// It does if it keeps each winning move of that kind, and has none where that kind loses. This
    /// is the mex rule of misere play (Plambeck and Siegel).
    fn stands_in(&self, kind: usize, wins: &Bits) -> bool {
        let (its_losses, its_wins) = &self.traits[kind];
        (0..wins.len()).all(|at| its_wins[at] & !wins[at] == 0 && its_losses[at] & wins[at] == 0)
    }
}
