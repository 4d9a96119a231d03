//! The lessons from games with a score to the end.

use std::collections::BTreeSet;

use snippets::games::{hackenbush, row_ends, turning_corners};
use snippets::partisan::Value;
use snippets::solve::{
    CanonicalSolver, GeneralMatching, MatrixGame, MinimaxSolver, Retrograde, Verdict,
};
use snippets::{Play, Side};

use crate::statements::{Statements, numbers_in, same_figures};

fn lead(row: &[u64]) -> i64 {
    row_ends::lead(&Vec::from_iter(row.iter().map(|&points| points as i64)))
}

pub(super) fn scoring(lesson: &mut Statements) {
    let [a, b] = lesson.given("Take the row @");
    lesson.says(
        "If you take the #, the opponent moves in @ and leads by #",
        (b, a, lead(&[a])),
    );
    lesson.says("If you take the #, it is # - #", (a, a, b));
    lesson.rows(|row| {
        let last = row.len() - 1;
        let [left, right] = [(row[0], &row[1..]), (row[last], &row[..last])]
            .map(|(end, rest)| format!("{end} {} {}", lead(rest), end as i64 - lead(rest)));
        format!("{left} | {right} | {}", lead(row))
    });
    let top = lesson.games[0].clone();
    assert_eq!(top[3] as i64 - lead(&top[..3]), lead(&top));
    lesson.says("So take the #, and you lead by #", (top[3], lead(&top)));
    lesson.says(
        "the larger end is the #, but taking it gives the opponent the #",
        &top[..2],
    );
    lesson.says("you then lose by #", lead(&top[1..]) - top[0] as i64);

    let [a, b, c, behind] = lesson.given("The row @ has the lead -#");
    assert_eq!(lead(&[a, b, c]), -(behind as i64));
    let row = [a, b, c].map(|points| points as i64);
    let mut beside_zero =
        MinimaxSolver::new(|&(start, end, has_zero): &(usize, usize, bool), moves| {
            if has_zero {
                moves.to((start, end, false), 0);
            }
            if start < end {
                moves.to((start + 1, end, has_zero), row[start]);
                moves.to((start, end - 1, has_zero), row[end - 1]);
            }
        });
    assert_eq!(beside_zero.lead((0, 3, true)), behind as i64);
    lesson.says("and your lead is #", behind);

    let row: [_; 3] = lesson.given("the lead of the row @");
    lesson.claims("So the lead is #", |[shown]| lead(&row) == shown as i64);
}

/// The edges whose ends are listed in turn.
fn edges(ends: &[u64]) -> Vec<(usize, usize)> {
    ends.chunks(2)
        .map(|edge| (edge[0] as usize, edge[1] as usize))
        .collect()
}

/// Every subset of `items`.
fn subsets<T: Copy>(items: &[T]) -> impl Iterator<Item = Vec<T>> {
    let chosen = |mask: usize| (0..items.len()).filter(move |index| mask >> index & 1 == 1);
    (0..1 << items.len()).map(move |mask| chosen(mask).map(|index| items[index]).collect())
}

pub(super) fn graphs(lesson: &mut Statements) {
    let table = lesson.table();
    let mut arrows = Vec::new();
    for (vertex, row) in table.iter().enumerate() {
        assert_eq!(row[0], vertex.to_string());
        arrows.extend(numbers_in(row[1]).iter().map(|&to| (vertex, to as usize)));
    }
    let game = Retrograde::from_edges(Play::Normal, table.len(), arrows.clone());
    for (vertex, row) in table.iter().enumerate() {
        let result = game.verdict(vertex).pick('W', 'L', 'D');
        same_figures(
            &row[1..],
            &format!("{result} | {:?}", game.distance(vertex)),
        );
    }
    let at_distance = |moves| (0..table.len()).find(|&vertex| game.distance(vertex) == Some(moves));
    lesson.says("The only move of vertex #", at_distance(2));
    lesson.says("That makes vertex # won", at_distance(3));
    let [won, lost] = lesson
        .given("Start it at vertex #, and let it try vertex #")
        .map(|at| at as usize);
    assert!(arrows.contains(&(won, lost)) && game.best_move(lost) == Some(won));
    lesson.says("a draw for vertex #, which is really lost", lost);
    lesson.says("From vertex # you could move to vertex #", (won, lost));

    let arrow = edges(&lesson.given::<2>("add an arrow from vertex # to vertex #"));
    let changed = Retrograde::from_edges(Play::Normal, table.len(), [arrows, arrow].concat());
    let drawn_until_then = |verdict| {
        (0..table.len())
            .find(|&at| (game.verdict(at), changed.verdict(at)) == (Verdict::Draw, verdict))
    };
    lesson.says("Vertex # becomes won", drawn_until_then(Verdict::Win));
    lesson.says("both moves of vertex #", drawn_until_then(Verdict::Loss));

    let tree = edges(&lesson.games[0]);
    let vertices = 0..=tree.len();
    let left_out = |matching: &[(usize, usize)]| {
        Vec::from_iter(
            vertices
                .clone()
                .filter(|&at| matching.iter().all(|&(a, b)| a != at && b != at)),
        )
    };
    let maximum = subsets(&tree).filter(|set| set.len() == 3 && left_out(set).len() == 1);
    let table = lesson.table();
    assert_eq!(
        Vec::from_iter(table.iter().map(|row| edges(&numbers_in(row[0])))),
        Vec::from_iter(maximum)
    );
    for row in table {
        same_figures(
            &row,
            &format!("{:?}", left_out(&edges(&numbers_in(row[0])))),
        );
    }
    let game = GeneralMatching::new(tree.len() + 1, tree.clone());
    lesson.claims("the token on vertex #", |[start]| {
        game.outcome(start as usize).is_win()
    });
    let lost = vertices.filter(|&start| game.outcome(start).is_loss());
    lesson.says("the lost starts are #, # and #", Vec::from_iter(lost));
}

pub(super) fn hackenbush(lesson: &mut Statements) {
    let value = |edges: &[(usize, usize)]| hackenbush::grundy(edges).0;
    let drawing = edges(&lesson.games[0]);
    let tree = &drawing[..4];
    let without = |edges: &[(usize, usize)], cut| {
        Vec::from_iter(edges.iter().copied().filter(|&edge| edge != cut))
    };
    lesson.says("leaves a stalk of #", value(&tree[..2]));
    lesson.rows(|cut| format!("| {}", value(&without(tree, edges(cut)[0]))));
    lesson.claims("The tree is worth mex@ = #", |[_, _, _, _, shown]| {
        value(tree) == shown
    });

    let children = |vertex| {
        drawing
            .iter()
            .filter(move |edge| edge.0 == vertex)
            .map(|edge| edge.1)
    };
    // With the edges below it cut away, a vertex is the ground of what stands on it.
    let standing_on = |vertex| {
        let above = drawing.iter().filter(|edge| edge.0 >= vertex);
        value(&Vec::from_iter(
            above.map(|&(a, b)| (a - vertex, b - vertex)),
        ))
    };
    lesson.rows(|vertex| {
        let children = Vec::from_iter(children(vertex[0] as usize));
        let branches = Vec::from_iter(children.iter().map(|&child| standing_on(child) + 1));
        format!(
            "{children:?} | {branches:?} | {}",
            standing_on(vertex[0] as usize)
        )
    });
    let winning = drawing
        .iter()
        .filter(|&&cut| value(&without(&drawing, cut)) == 0);
    lesson.says("cut the edge @", Vec::from_iter(winning));

    lesson.columns(|length| {
        let length = length[0] as usize;
        value(&Vec::from_iter(
            (0..length).map(|at| (at, (at + 1) % length)),
        ))
        .to_string()
    });
    lesson.says(
        "adds one. The value is #",
        value(&[(0, 1), (1, 2), (1, 3), (1, 4)]),
    );
    lesson.says(
        "With the trunk, the value is #",
        value(&[(0, 1), (1, 2), (2, 3), (3, 4), (4, 1)]),
    );
}

fn nim_sums(heaps: &[u64]) -> impl Iterator<Item = u64> {
    subsets(heaps).map(|subset| subset.iter().fold(0, |sum, heap| sum ^ heap))
}

pub(super) fn xor_algebra(lesson: &mut Statements) {
    let top = lesson.games[0].clone();
    lesson.says(
        "Take the heap of #, because the others cancel: # ^ # ^ #",
        (top[3], &top[..3]),
    );
    let table = lesson.table();
    for (index, row) in table.iter().enumerate() {
        let was_in_list = nim_sums(&top[..index]).any(|sum| sum == top[index]);
        assert_eq!(
            (numbers_in(row[0]), row[1] == "yes"),
            (vec![top[index]], was_in_list)
        );
        same_figures(
            &row[1..],
            &format!("{:?}", BTreeSet::from_iter(nim_sums(&top[..=index]))),
        );
    }
    lesson.says("has at most # members", u64::BITS);

    let sizes: [_; 3] = lesson.given("may have #, # or # stones");
    let one_more =
        |sums: &[u64]| Vec::from_iter(sums.iter().flat_map(|sum| sizes.map(|size| sum ^ size)));
    let lists = [
        sizes.to_vec(),
        one_more(&sizes),
        one_more(&one_more(&sizes)),
    ];
    let count = |sums: &[u64], wanted| sums.iter().filter(|&&sum| sum == wanted).count();
    let mut sums = 0..;
    lesson.columns(|sum| {
        assert_eq!(sums.next(), Some(sum[0]));
        lists
            .each_ref()
            .map(|sums| count(sums, sum[0]).to_string())
            .join("|")
    });
    lesson.says("So # lists are lost", count(&lists[2], 0));

    lesson.claims_of(
        "The head at @ has four moves, and is worth mex@",
        |[head, shown]| {
            let mut values = Vec::new();
            turning_corners::moves(&[(head[0], head[1])], |next| {
                values.push(turning_corners::grundy(next).0);
            });
            values == *shown
        },
    );
    lesson.grid(|row, column| turning_corners::grundy(&[(row, column)]).0);
    lesson.claims("with heads at @ and @", |[a, b, c, d]| {
        turning_corners::outcome(&[(a, b), (c, d)]).is_loss()
    });

    let heaps: [_; 5] = lesson.given("subsets of the heaps @");
    lesson.says(
        "There are #.",
        nim_sums(&heaps).filter(|&sum| sum == 0).count(),
    );
    lesson.claims("The heaps #, # and # are a basis", |basis: [_; 3]| {
        BTreeSet::from_iter(nim_sums(&basis)) == BTreeSet::from_iter(nim_sums(&heaps))
    });
}

pub(super) fn partisan(lesson: &mut Statements) {
    let mut stalks = CanonicalSolver::new(|&stalk: &&str, moves| {
        for (side, colour) in [(Side::Left, 'B'), (Side::Right, 'R')] {
            stalk
                .match_indices(colour)
                .for_each(|(height, _)| moves.to(side, &stalk[..height]));
        }
    });
    for row in lesson.table() {
        let stalk = row[0];
        let [left, right] = ['B', 'R'].map(|colour| {
            let cuts = stalk.match_indices(colour);
            Vec::from_iter(cuts.map(|(height, _)| stalks.value(&stalk[..height]).to_string()))
        });
        same_figures(
            &row,
            &format!("{left:?} | {right:?} | {}", stalks.value(stalk)),
        );
    }
    let top = ["BRB", "BR", "R"];
    let values = top.map(|stalk| stalks.value(stalk).to_string());
    lesson.says("the total is #/# + #/# - #", values);
    assert_eq!(stalks.winning_moves_in_sum(Side::Left, top).len(), 1);
    assert_eq!(stalks.sum(["BR", "BR", "R"]), Value::ZERO);

    let options: [_; 3] = lesson.given("leads to #/#, and Right's best move leads to #");
    lesson.says("nearer to zero: {#/#|#}", options);
    let [a, b, c, d] = lesson
        .given("in the sum of {#|#} and {#|-#}")
        .map(|n| n as i64);
    let sum = Value::switch(a, b) + Value::switch(c, -d);
    assert_eq!(sum.stop(Side::Left), (a - d).into());
    lesson.says("and the total is # - #", (a, d));
    lesson.says("it is only # + #", (c, b));
}

/// The cells after a quarter turn, shifted to start at row and column 0, and sorted.
fn turned(cells: &[(usize, usize)]) -> Vec<(usize, usize)> {
    let last_row = cells.iter().map(|cell| cell.0).max().unwrap();
    let mut cells = Vec::from_iter(cells.iter().map(|&(row, column)| (column, last_row - row)));
    cells.sort_unstable();
    cells
}

pub(super) fn symmetry_and_bluffing(lesson: &mut Statements) {
    let mut images = Vec::new();
    for (turns, row) in lesson.table().iter().enumerate() {
        assert_eq!(row[0], turns.to_string());
        images.push(edges(&numbers_in(row[1])));
    }
    assert!((0..4).all(|turns| turned(&images[turns]) == images[(turns + 1) % 4]));
    assert_eq!(images.iter().min(), images.last());

    let [stake] = lesson.given("puts # coins");
    let [raised] = lesson.given("raise your bet to # coins");
    lesson.says("give up too, and lose # coins", stake);
    lesson.says("you win # coins with a high card, and lose #", [raised; 2]);
    let (stake, raised) = (stake as f64, raised as f64);
    let average = |high: f64, low: f64| (high + low) / 2.0;
    let honest = [average(raised, -stake), average(stake, -stake)];
    let bluff = [average(raised, -raised), average(stake, stake)];
    for (row, [call, fold]) in lesson.table().iter().zip([honest, bluff]) {
        same_figures(row, &format!("{call} | {fold}"));
    }
    lesson.rows(|chance| {
        let (bluffs, games) = (chance[0] as f64, *chance.get(1).unwrap_or(&1) as f64);
        let [call, fold] =
            [0, 1].map(|reply| (bluff[reply] * bluffs + honest[reply] * (games - bluffs)) / games);
        format!("{call} | {fold} | {}", call.min(fold))
    });
    let is =
        |value: f64, above: u64, below: u64| (value * below as f64 - above as f64).abs() < 1e-9;
    let poker = MatrixGame::new([honest, bluff]);
    assert!(is(poker.rows[1], 1, 3) && is(poker.columns[0], 2, 3));
    for pattern in ["make sure of # coins", "and the value is #"] {
        lesson.claims(pattern, |[value]| is(poker.value, value, 1));
    }

    let [heads, tails] = lesson
        .given("You gain # if both show heads, # if")
        .map(|n| n as f64);
    let coins = MatrixGame::new([[heads, 0.0], [0.0, tails]]);
    lesson.claims("with the chance #/#", |[above, below]| {
        is(coins.rows[0], above, below)
    });
    lesson.claims("You then gain #/#", |[above, below]| {
        is(coins.value, above, below)
    });

    let plans = ["first plan gains # or #", "second plan gains # or #"];
    let [first, second] = plans.map(|pattern| lesson.given::<2>(pattern).map(|n| n as f64));
    lesson.claims("The value is #", |[value]| {
        is(MatrixGame::new([first, second]).value, value, 1)
    });
    lesson.claims("but at only #/#", |[above, below]| {
        (0..2).all(|reply| is(average(first[reply], second[reply]), above, below))
    });
}
