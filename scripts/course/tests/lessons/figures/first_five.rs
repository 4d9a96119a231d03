//! The lessons from Nim to finding patterns.

use std::ops::BitXor;

use super::mex_row;
use crate::brute::Game;
use crate::statements::{Statements, numbers_in};

fn nim_sum(heaps: &[u64]) -> u64 {
    heaps.iter().fold(0, u64::bitxor)
}

fn multiples(of: u64, end: u64) -> Vec<u64> {
    (0..end).filter(|n| n % of == 0).collect()
}

/// The shortest period of `values`, if it starts at once.
fn period<T: PartialEq>(values: &[T]) -> usize {
    (1..)
        .find(|&shift| values.starts_with(&values[shift..]))
        .unwrap()
}

pub(super) fn nim(lesson: &mut Statements) {
    let (nim, top) = (Game::nim(), lesson.games[0].clone());
    lesson.says("We write @ for a heap of # and a heap of #", (&top, &top));
    lesson.claims_of("@ is lost", |[heaps]| nim.is_lost(heaps));
    lesson.claims_of("@ is won, because you can move to @", |[from, to]| {
        nim.wins_by(from, to)
    });
    lesson.grid(|a, b| nim.result(&[a, b]));
    lesson.says("by moving to @", nim.winning_moves(&top));

    let three: [_; 3] = lesson.given("@ is lost too");
    let mut moves = nim.moves(&three);
    moves.sort();
    let table = lesson.table();
    assert_eq!(
        Vec::from_iter(table.iter().map(|row| numbers_in(row[0]))),
        moves
    );
    assert!(
        table
            .iter()
            .all(|row| nim.wins_by(&numbers_in(row[0]), &numbers_in(row[1])))
    );

    let [a, b, c] = lesson.given("Write the heaps @");
    let sum = nim_sum(&[a, b, c]);
    assert_eq!(nim.winning_moves(&[a, b, c]), [[a ^ sum, b, c]]);
    let pattern = "The heap of # has a one there, so change that heap to # ^ # = #. Now # ^ # ^ #";
    lesson.says(pattern, [a, a, sum, a ^ sum, a ^ sum, b, c]);
    lesson.says(
        "In @, the largest heap would have to become # ^ #",
        [a, b, c, c, sum],
    );

    let [a, b, c] = lesson.given("Who wins @");
    lesson.says(
        "because # ^ # ^ # = #. Only the heap of #",
        [a, b, c, nim.value(&[a, b, c]), b],
    );
    lesson.claims("Lower it to # ^ # = #", |[_, _, left]| {
        nim.wins_by(&[a, b, c], &[a, left, c])
    });
}

pub(super) fn subtraction(lesson: &mut Statements) {
    let amounts: [_; 2] = lesson.given("exactly # or exactly #");
    let (game, top) = (Game::subtraction(amounts), lesson.games[0][0]);
    lesson.says("Try it with # stones", top);
    lesson.rows(|heap| {
        let moves = game.moves(heap);
        let results = Vec::from_iter(moves.iter().map(|next| game.result(next)));
        format!("{moves:?} | {results:?} | {}", game.result(heap))
    });
    lesson.claims("Look at the heap of #", |heap: [_; 1]| {
        (game.moves(&heap).len(), game.winning_moves(&heap).len()) == (2, 1)
    });
    lesson.columns(|heap| game.result(heap).into());
    let best = game.winning_moves(&[top]);
    lesson.says("From #, take # and leave #", (top, top - best[0][0], best));

    let results = Vec::from_iter((0..50).map(|heap| game.result(&[heap])));
    lesson.says("the **period** #", period(&results));
    lesson.claims("% # = #, so that heap is lost", |[length, remainder]| {
        length == period(&results) as u64 && game.is_lost(&[remainder])
    });
    lesson.says("takes at most # stones", amounts[1]);
    lesson.says("only on the # results", amounts[1]);
    lesson.claims("The window at the heaps #, #, # is L L W", |[a, b, c]| {
        [b, c] == [a + 1, a + 2] && results[a as usize..].starts_with(&['L', 'L', 'W'])
    });

    let late = Game::subtraction::<3>(lesson.given("Here a move takes #, # or #"));
    lesson.columns(|heap| late.result(heap).into());
    let [start, step] =
        lesson.given("From the heap of # on, the lost heaps are the multiples of #");
    let exceptions = (0..50).filter(|&heap| late.is_lost(&[heap]) != (heap % step == 0));
    let exceptions = Vec::from_iter(exceptions);
    assert_eq!(exceptions.last(), Some(&(start - 1)));
    lesson.says("the heap of # is lost and the heap of # is won", exceptions);

    let amounts: [_; 2] = lesson.given("A move takes # or # stones");
    let [end] = lesson.given("Which heaps below #");
    lesson.says(
        "The lost heaps are #, #, # and #",
        Game::subtraction(amounts).lost_heaps(end),
    );
    lesson.says("If you also marked #", amounts[1]);

    let [step, heap] = lesson.given("not a multiple of #. Who wins a heap of #");
    let game = Game::taking(move |_, take| take % step != 0);
    assert!(game.is_lost(&[heap]));
    lesson.claims("The lost heaps are the multiples of #", |[of]| {
        game.lost_heaps(heap) == multiples(of, heap)
    });
}

pub(super) fn misere(lesson: &mut Statements) {
    let amounts: [_; 2] = lesson.given("a move takes # or # stones");
    let (normal, misere) = (
        Game::subtraction(amounts),
        Game::subtraction(amounts).misere(),
    );
    lesson.says("The heaps of # and # can move only", misere.lost_heaps(5));
    lesson.claims("The heap of # can move to #", |[from, to]| {
        misere.wins_by(&[from], &[to])
    });
    lesson.columns(|heap| format!("{} | {}", normal.result(heap), misere.result(heap)));
    let [heap] = lesson.given("The heap of # is won in both");
    lesson.says(
        "In normal play you take #",
        heap - normal.winning_moves(&[heap])[0][0],
    );
    lesson.says(
        "In misere play you take #",
        heap - misere.winning_moves(&[heap])[0][0],
    );

    // Subtraction games follow the theorem of misere Nim, on their Grundy values.
    let nim = Game::nim().misere();
    for heaps in (0..512).map(|n| [n % 8, n / 8 % 8, n / 64]) {
        assert_eq!(
            misere.result(&heaps),
            nim.result(&heaps.map(|heap| normal.value(&[heap])))
        );
    }

    lesson.claims_of("@ is lost", |[heaps]| nim.is_lost(heaps));
    lesson.claims_of("@ is won", |[heaps]| !nim.is_lost(heaps));
    lesson.claims_of("From @, you can leave @ or @", |[from, a, b]| {
        nim.is_lost(from) && nim.moves(from)[..2] == [&b[..], a]
    });
    lesson.rows(|heaps| {
        let (normal, misere) = (Game::nim().result(heaps), nim.result(heaps));
        format!("{} | {normal} | {misere}", nim_sum(heaps))
    });
    let top = lesson.games[0].clone();
    lesson.says("move from @ to @", (&top, nim.winning_moves(&top)));

    let [a, b, c, d] = lesson.given("the winning move from @? And from @");
    lesson.says("From @, move to @", (a, b, nim.winning_moves(&[a, b])));
    lesson.says("In @ both heaps are big", (c, d));
    lesson.says("and move to @", nim.winning_moves(&[c, d]));

    let [heap, least, most] = lesson.given("one heap of # stones. A move takes from # to #");
    let game = Game::taking(move |_, take| (least..=most).contains(&take)).misere();
    lesson.claims("Take #.", |[take]| game.wins_by(&[heap], &[heap - take]));
    lesson.says("with the other #", heap - 1);
    lesson.says("leave a multiple of #", most + 1);

    lesson.says("heaps of at most # stones", 2);
    lesson.says("drop two heaps of #", 2);
    let heaps = |ones, twos| [vec![1; ones], vec![2; twos]].concat();
    for (ones, twos) in (0..12).map(|n| (n % 3, n / 3)) {
        let result = nim.result(&heaps(ones, twos));
        assert_eq!(nim.result(&heaps(ones + 2, twos)), result);
        assert!(twos == 0 || nim.result(&heaps(ones, twos + 2)) == result);
    }
    let mut reduced = (0..6).map(|n| heaps(n % 2, n / 2));
    lesson.columns(|heaps| {
        assert_eq!(heaps, reduced.next().unwrap());
        nim.result(heaps).into()
    });
}

pub(super) fn grundy(lesson: &mut Statements) {
    let game = Game::subtraction::<2>(lesson.given("takes # or # stones"));
    let values = |heaps: &[u64]| Vec::from_iter(heaps.iter().map(|&heap| game.value(&[heap])));
    lesson.claims("the heaps of #, # and # are all won", |heaps: [_; 3]| {
        !values(&heaps).contains(&0)
    });
    lesson.claims_of("@ is lost", |[heaps]| game.is_lost(heaps));
    lesson.claims_of("@ is won: move to @", |[from, to]| game.wins_by(from, to));
    let [size] = lesson.given("a Nim heap of size #");
    lesson.says(
        "the sizes #, # and #, but it cannot stay at #",
        Vec::from_iter(0..=size),
    );
    lesson.says("the smallest of #, #, #", [0, 1, 2]);
    lesson.rows(|heap| mex_row(&game, heap));
    lesson.claims("For @ they give # ^ # = #", |[a, b, first, second, sum]| {
        values(&[a, b]) == [first, second] && game.value(&[a, b]) == sum
    });

    let top = lesson.games[0].clone();
    let [lowering, raising] = game.winning_moves(&top).try_into().unwrap();
    lesson.says("The heaps @ have the values # and #", (&top, values(&top)));
    lesson.says(
        "move to @, where both are #",
        (&lowering, values(&lowering)[0]),
    );
    lesson.says("Move from @ to @", (&top, &raising));
    lesson.says("the second heap from # to #", values(&[top[1], raising[1]]));

    let reached: [_; 4] = lesson.given("lead to the values #, #, # and #");
    let [heap] = lesson.given("together with a Nim heap of #");
    lesson.says("The value is mex@ = #", (reached, heap));
}

pub(super) fn patterns(lesson: &mut Statements) {
    let game = Game::taking(|_, take| take.is_power_of_two());
    lesson.says(
        "one heap: #, #, #, #",
        [0, 1, 2, 3].map(|exponent| 1 << exponent),
    );
    lesson.claims(
        "The heap of # can move to the values # and #",
        |[heap, a, b]| game.values_reached(&[heap]) == [a, b],
    );
    lesson.claims(
        "The heap of # can move to the heaps #, # and #",
        |[heap, a, b, c]| game.moves(&[heap]) == [[a], [b], [c]],
    );
    lesson.columns(|heap| game.value(heap).to_string());
    let [modulus] = lesson.given("has the value n % #");
    assert!((0..100).all(|heap| game.value(&[heap]) == heap % modulus));
    lesson.says("No power of two is a multiple of #", modulus);
    lesson.says("Taking # or # stones", Vec::from_iter(1..modulus));
    let top = lesson.games[0].clone();
    lesson.says("the heaps are @", &top);
    lesson.claims_of("move to @", |[next]| game.wins_by(&top, next));

    let half = Game::taking(|heap, take| take <= heap / 2);
    lesson.columns(|heap| half.value(heap).to_string());
    let every_second = |start: u64| Vec::from_iter((0..7).map(|n| half.value(&[start + 2 * n])));
    lesson.says("The even heaps give #, #, #, #, #, #, #", every_second(0));
    lesson.says("The odd heaps give #, #, #, #, #, #, #", every_second(1));
    lesson.says("The lost heaps are #, #, #, #, #", half.lost_heaps(31));

    let squares = Game::taking(|_, take| take.isqrt().pow(2) == take);
    lesson.rows(|first| {
        let values = (0..5).map(|later| squares.value(&[first[0] + later]));
        format!("{:?}", Vec::from_iter(values))
    });
    let [length, end] = lesson.given("The period # shows five times, and fails at the heap of #");
    let values = Vec::from_iter((0..=end).map(|heap| squares.value(&[heap])));
    assert_eq!(period(&values[..end as usize]) as u64, length);
    assert!(end == 5 * length && period(&values) as u64 != length);
    lesson.says("can take a multiple of #", length);
}
