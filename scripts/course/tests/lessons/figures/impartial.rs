//! The lessons from games that split to Fibonacci Nim.

use snippets::games::{euclid, octal, wythoff};

use super::mex_row;
use crate::brute::{Game, Position};
use crate::statements::Statements;

/// A move takes one of `amounts` of neighbours from one row. Mirror images are listed once.
fn rows_of_pins(amounts: &'static [u64]) -> Game {
    Game::new(move |rows| {
        let mut moves = Vec::new();
        for (index, &row) in rows.iter().enumerate() {
            for rest in amounts.iter().filter_map(|&take| row.checked_sub(take)) {
                let with = |parts: &[u64]| [&rows[..index], parts, &rows[index + 1..]].concat();
                moves.push(with(&[rest]));
                moves.extend((1..=rest / 2).map(|left| with(&[left, rest - left])));
            }
        }
        moves
    })
}

pub(super) fn splitting(lesson: &mut Statements) {
    let kayles = rows_of_pins(&[1, 2]);
    lesson.claims(
        "We write @ for a row of # beside a row of #",
        |[a, b, c, d]| (a, b) == (c, d),
    );
    lesson.rows(|row| mex_row(&kayles, row));
    lesson.claims("@ is worth # ^ # = #", |[a, b, _, _, value]| {
        kayles.value(&[a, b]) == value
    });
    lesson.says("the row is worth mex@", kayles.values_reached(&[5]));

    // A digit's meaning shows in the least row that a move of one pin can be made in.
    for (pattern, least) in [
        ("# if the move", 1),
        ("# if it may take from an", 2),
        ("# if it may take from the", 3),
    ] {
        lesson.claims(pattern, |[digit]| {
            let mut game = octal::small(&format!("0.{digit}"));
            digit.is_power_of_two()
                && game.table(3).iter().position(|&value| value > 0) == Some(least)
        });
    }
    let is_code_of = |game: &Game, code: String| {
        let mut octal = octal::small(&code);
        (0..=10).all(|row| octal.grundy([row]).0 == game.value(&[row]))
    };
    lesson.claims("its code is #.#", |[_, digits]| {
        is_code_of(&kayles, format!("0.{digits:02}"))
    });
    let dominoes = rows_of_pins(&[2]);
    lesson.claims("The code is #.#", |[_, digits]| {
        is_code_of(&dominoes, format!("0.{digits:02}"))
    });

    let row: [_; 1] = lesson.given("a Kayles row of #");
    lesson.says(
        "leaves @, @ or @. Taking two leaves @, @ or @. So the value is mex@",
        (kayles.moves(&row), kayles.values_reached(&row)),
    );
}

pub(super) fn staircase(lesson: &mut Statements) {
    let game = Game::new(|steps| {
        let mut moves = Vec::new();
        for (step, &coins) in steps.iter().enumerate() {
            moves.extend((1..=coins).map(|moved| {
                let mut next = steps.to_vec();
                next[step] -= moved;
                next[..step]
                    .iter_mut()
                    .rev()
                    .take(1)
                    .for_each(|below| *below += moved);
                next
            }));
        }
        moves
    });
    let top = lesson.games[0].clone();
    lesson.says(
        "So in @, step # has two coins and step # has one",
        (&top, 1, 3),
    );
    lesson.says("on step #, the game is one Nim heap", 2);
    lesson.claims_of("Now try @. The only move leads to @", |[from, to]| {
        game.moves(from) == [&to[..]]
    });
    lesson.claims_of("@ is lost", |[steps]| game.is_lost(steps));
    lesson.says("each column is a number on step #", 2);
    lesson.grid(|first, second| game.value(&[first, second]));
    lesson.claims_of(
        "@ can move to @ or to @, so it is worth mex@",
        |[from, a, b, values]| {
            game.moves(from) == [&a[..], b] && game.values_reached(from) == *values
        },
    );
    lesson.says("The coins on step # make no difference", 2);
    lesson.claims("on steps #, #, # and so on", |odd: [_; 3]| {
        let one_coin_wins =
            |step| !game.is_lost(&Vec::from_iter((1..=step).map(|at| u64::from(at == step))));
        (1..=6).filter(|&step| one_coin_wins(step)).eq(odd)
    });
    lesson.claims_of("by moving to @", |[next]| game.wins_by(&top, next));

    let strip = Game::new(|cells| {
        let slides = (0..cells.len()).flat_map(|token| {
            let free = cells[..token].last().map_or(0, |left| left + 1)..cells[token];
            free.map(move |cell| [&cells[..token], &[cell], &cells[token + 1..]].concat())
        });
        slides.collect()
    });
    let [a, b, c] = lesson.given("on the cells #, # and #");
    let mut tokens = [(a, a, 3), (b, b - a - 1, 2), (c, c - b - 1, 1)].into_iter();
    lesson.columns(|shown| {
        let (cell, gap, step) = tokens.next().unwrap();
        assert_eq!(shown, [cell]);
        format!("{gap} | {step}")
    });
    lesson.says(
        "# ^ # = #, so the position is won",
        (c - b - 1, a, strip.value(&[a, b, c])),
    );
    lesson.claims("from cell # to cell #", |[from, to]| {
        from == c && strip.wins_by(&[a, b, c], &[a, b, to])
    });

    let [a, b, c] = lesson.given("You have left @");
    assert!(game.is_lost(&[a, b, c]));
    lesson.says(
        "two coins down from step #, and leaves @",
        (2, a + 2, b - 2, c),
    );
    lesson.says("to the ground, and leave @", (a, b - 2, c));
    let [a, b, c] = lesson.given("Look at @");
    assert!(game.wins_by(&[a, b, c], &[a + 1, b - 1, c]));
    lesson.says(
        "one coin down from step #, and leave @",
        (2, a + 1, b - 1, c),
    );
}

const GOLDEN_RATIO: f64 = 1.618_033_988_749_895;

pub(super) fn euclid(lesson: &mut Statements) {
    let game = Game::new(|pair| {
        let (a, b) = (pair[0], pair[1]);
        let left = (1..=b.checked_div(a).unwrap_or(0)).map(|times| b - times * a);
        left.map(|left| vec![left.min(a), left.max(a)]).collect()
    });
    let top = lesson.games[0].clone();
    lesson.says("From @ you can move to @, @ or @", (&top, game.moves(&top)));
    lesson.rows(|pair| format!("{:?} | {}", game.moves(pair), game.result(pair)));
    lesson.says("To win, move to @", game.winning_moves(&top));
    lesson.columns(|smaller| {
        let lost = Vec::from_iter((smaller[0]..30).filter(|&b| game.is_lost(&[smaller[0], b])));
        let (first, last) = (lost[0], lost[lost.len() - 1]);
        assert!((first..=last).eq(lost));
        format!("{first} | {last}")
    });
    lesson.says("which is about #.#", format!("{GOLDEN_RATIO:.3}"));
    lesson.claims("The pair @ is lost", |[a, b]| {
        euclid::outcome(a, b).is_loss() && b as f64 / a as f64 >= GOLDEN_RATIO
    });

    let pair: [_; 2] = lesson.given("Who wins @");
    assert!(game.is_lost(&pair));
    lesson.says("The only move leads to @", game.moves(&pair));
    lesson.says("So @ is lost", pair);
    let closeness = |[a, b]: [u64; 2]| [b, b, a, a, a];
    lesson.says("agrees, because # * (# - #) < # * #", closeness(pair));
    let [a, b] = lesson.given("the winning move from @");
    lesson.says("The two candidates are @ and @", (b % a, a, a, a + b % a));
    lesson.says(
        "is close, because # * (# - #) < # * #",
        closeness([b % a, a]),
    );
    lesson.says("So move to @", game.winning_moves(&[a, b]));
}

pub(super) fn wythoff_and_fibonacci(lesson: &mut Statements) {
    let game = Game::new(|pair| {
        let from_both = (1..=pair[0].min(pair[1])).map(|take| vec![pair[0] - take, pair[1] - take]);
        from_both.chain(Game::nim().moves(pair)).collect()
    });
    lesson.claims_of("Mark @ as lost", |[pair]| game.moves(pair).is_empty());
    lesson.grid(|a, b| game.result(&[a, b]));
    lesson.columns(|difference| {
        let pair = |a| [a, a + difference[0]];
        let [a, b] = (0..).map(pair).find(|pair| game.is_lost(pair)).unwrap();
        format!("{a} | {b}")
    });
    let pattern = "With the difference #, f# gives #, and the truth is #";
    lesson.claims(pattern, |[d, _, rounded, exact]| {
        (d as f64 * GOLDEN_RATIO) as u64 == rounded
            && wythoff::losing_pair(d) == Some((exact, exact + d))
    });
    let [a, b] = lesson.given("win Wythoff's game from @");
    lesson.says("The difference is #", b - a);
    lesson.claims("and move to @", |[c, d]| {
        d - c == b - a && game.wins_by(&[a, b], &[c, d])
    });

    let after = |heap: u64, take: u64| -> Position { vec![heap - take, 2 * take] };
    let fibonacci = Game::new(move |at| {
        (1..=at[0].min(at[1]))
            .map(|take| after(at[0], take))
            .collect()
    });
    let least_take = |heap| {
        (1..)
            .find(|&take| fibonacci.is_lost(&after(heap, take)))
            .unwrap()
    };
    let pattern =
        "For a heap of #, taking # wins: the rest needs a take of #, and the limit is only #";
    lesson.claims(pattern, |[heap, take, needed, limit]| {
        (least_take(heap), least_take(heap - take), 2 * take) == (take, needed, limit)
    });
    lesson.columns(|heap| least_take(heap[0]).to_string());
    let whole = (1..=20).filter(|&heap| least_take(heap) == heap);
    lesson.says("taken whole are #, #, #, #, #, #", Vec::from_iter(whole));
    let [heap] = lesson.given("starts with # stones");
    lesson.says("Take #, because # =", (least_take(heap), heap));
}
