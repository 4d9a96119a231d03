//! Moves that lower or split heaps: `2 from 1`, `heap 1 to 3`, `split 1 into 2 + 3`, `2 from all`.
//!
//! Heaps are typed and shown from 1.

use super::text::{NOT_ALLOWED, joined, move_words, not_a_move};
use crate::games::error::Read;
use crate::number::whole_number;

/// The most heaps on which a move that names none is tried, each at the cost of all the heaps.
const MOST_TRIED: usize = 10_000;

/// What a move makes of one heap.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::games) struct Change {
    pub(in crate::games) heap: usize,
    pub(in crate::games) taken: u64,
    /// The heaps that are left in its place: none, one or two, and none of them empty.
    pub(in crate::games) parts: Vec<u64>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Token {
    Number(u64),
    From,
    To,
    Leaving,
    All,
}

/// One heap's share of a move, as far as it was typed.
#[derive(Clone, Default)]
struct Clause {
    heap: Option<u64>,
    taken: Option<u64>,
    left: Option<Vec<u64>>,
}

/// The position after the move in `text`. `after` is given its changes, by heap, and makes that
/// position if they are legal.
///
/// The heap may go unsaid where only one fits, as in a bare `3`. Errors call it a `noun`.
pub(in crate::games) fn read<P>(
    noun: &str,
    heaps: &[u64],
    text: &str,
    after: impl Fn(&[Change]) -> Option<P>,
) -> Read<P> {
    let tokens = move_words(text).into_iter().map(|word| token(&word));
    let tokens: Option<Vec<_>> = tokens.collect();
    let clauses = tokens.and_then(|tokens| clauses(&tokens, heaps.len()));
    let clauses = clauses.ok_or_else(not_a_move)?;
    let checked = |clauses: &[Clause]| {
        let changes = clauses.iter().map(|clause| change(noun, heaps, clause));
        let mut changes = changes.collect::<Read<Vec<_>>>()?;
        changes.sort_by_key(|change| change.heap);
        if changes.windows(2).any(|two| two[0].heap == two[1].heap) {
            return Err(format!("a {noun} is named twice"));
        }
        let does_something = |change: &Change| change.taken > 0 || change.parts.len() == 2;
        let next = after(&changes).filter(|_| changes.iter().all(does_something));
        next.ok_or_else(|| NOT_ALLOWED.to_owned())
    };
    let [clause @ Clause { heap: None, .. }] = &clauses[..] else {
        return checked(&clauses);
    };
    if heaps.len() > MOST_TRIED {
        return Err("say which one to take from".to_owned());
    }
    let on_heap = |heap| {
        let heap = Some(heap);
        checked(&[Clause {
            heap,
            ..clause.clone()
        }])
    };
    let mut readings = (1..=heaps.len() as u64).flat_map(on_heap);
    match (readings.next(), readings.next()) {
        (Some(only), None) => Ok(only),
        (Some(_), Some(_)) => Err("say which one to take from".to_owned()),
        _ if heaps.len() == 1 => on_heap(1),
        _ => Err(format!("{NOT_ALLOWED} on any one {noun}")),
    }
}

/// `heaps` after `changes`. An emptied heap stays, as 0.
pub(in crate::games) fn applied(heaps: &[u64], changes: &[Change]) -> Vec<u64> {
    let mut next = heaps.to_vec();
    for Change { heap, parts, .. } in changes.iter().rev() {
        let parts = if parts.is_empty() { &[0] } else { &parts[..] };
        next.splice(heap..=heap, parts.iter().copied());
    }
    next
}

/// The move between two positions, whose heaps are each called a `noun`.
pub(in crate::games) fn write(noun: &str, from: &[u64], to: &[u64]) -> String {
    let changed = Vec::from_iter((0..from.len()).filter(|&heap| from[heap] != to[heap]));
    if to.len() > from.len() {
        let heap = changed[0];
        return write_one(noun, heap, from[heap], &to[heap..heap + 2]);
    }
    let taken = |heap: usize| from[heap] - to[heap];
    if from.len() > 1 && (0..from.len()).all(|heap| taken(heap) == taken(0)) {
        return format!("take {} from every {noun}", taken(0));
    }
    let clause = |&heap: &usize| format!("{} from {noun} {}", taken(heap), heap + 1);
    format!("take {}", joined(changed.iter().map(clause), ", "))
}

/// The move that leaves `parts` of the heap at index `heap`.
pub(in crate::games) fn write_one(noun: &str, heap: usize, size: u64, parts: &[u64]) -> String {
    let (heap, left) = (heap + 1, joined(parts, " + "));
    match (size - parts.iter().sum::<u64>(), parts.len()) {
        (0, _) => format!("split {noun} {heap} into {left}"),
        (taken, 2) => format!("take {taken} from {noun} {heap}, leaving {left}"),
        (taken, _) => format!("take {taken} from {noun} {heap}"),
    }
}

fn token(word: &str) -> Option<Token> {
    Some(match word {
        "from" | "off" => Token::From,
        "to" | "into" => Token::To,
        "leaving" | "leave" => Token::Leaving,
        "all" | "both" | "each" | "every" => Token::All,
        _ => Token::Number(whole_number(word).ok()?),
    })
}

fn clauses(mut tokens: &[Token], heap_count: usize) -> Option<Vec<Clause>> {
    use Token::{All, From, Leaving, Number, To};
    let clause = |heap, taken| Clause {
        heap,
        taken,
        left: None,
    };
    if let [Number(taken), From, All] = *tokens {
        let heaps = 1..=heap_count as u64;
        return Some(heaps.map(|heap| clause(Some(heap), Some(taken))).collect());
    }
    let mut found = Vec::new();
    while found.is_empty() || !tokens.is_empty() {
        let (mut next, length) = match *tokens {
            [Number(taken), From, Number(heap), ..] => (clause(Some(heap), Some(taken)), 3),
            [All, From, Number(heap), ..] => {
                let left = Some(Vec::new());
                let heap = Some(heap);
                (
                    Clause {
                        heap,
                        taken: None,
                        left,
                    },
                    3,
                )
            }
            [Number(heap), To, ..] => (clause(Some(heap), None), 1),
            [Number(taken)] | [Number(taken), Leaving, ..] => (clause(None, Some(taken)), 1),
            [To | Leaving, ..] => (Clause::default(), 0),
            _ => return None,
        };
        tokens = &tokens[length..];
        if let [To | Leaving, rest @ ..] = tokens {
            let mut left = Vec::new();
            tokens = rest;
            while let [Number(part), rest @ ..] = tokens
                && !matches!(rest, [From | To, ..])
            {
                left.push(*part);
                tokens = rest;
            }
            next.left = Some(matches!(left.len(), 1 | 2).then_some(left)?);
        }
        found.push(next);
    }
    Some(found)
}

fn change(noun: &str, heaps: &[u64], clause: &Clause) -> Read<Change> {
    let number = clause.heap.ok_or("say which one to take from")?;
    let heap = super::heaps::index(noun, heaps, number)?;
    let size = heaps[heap];
    let less = |rest: u64, &part: &u64| rest.checked_sub(part);
    let rest_after = |parts: &[u64]| {
        let rest = parts.iter().try_fold(size, less);
        rest.ok_or_else(|| format!("{noun} {number} has only {size}"))
    };
    let mut parts = match &clause.left {
        Some(left) => left.clone(),
        None => vec![rest_after(clause.taken.as_slice())?],
    };
    let taken = rest_after(&parts)?;
    if clause.taken.is_some_and(|typed| typed != taken) {
        return Err(format!("that does not add up to {size}"));
    }
    parts.retain(|&part| part > 0);
    Ok(Change { heap, taken, parts })
}
