use itertools::{iproduct, Itertools};
use proconio::{input, marker::Chars};
use snippets::{solve::RetrogradeSolver, Play};

/// A row, a column and a colour.
type Soldier = (usize, usize, char);

/// The ways in which one soldier can stand after an attack or a retreat, staying put among them.
fn places(soldier: Soldier, all: &[Soldier], width: usize, attacks: bool) -> Vec<Soldier> {
    let (row, from, colour) = soldier;
    let other = all.iter().find(|other| other.0 == row && other.1 != from);
    let can_reach = |&to: &usize| match other {
        Some(&(_, at, _)) if (from.min(to)..=from.max(to)).contains(&at) => false,
        Some(&(_, at, theirs)) if theirs != colour && to != from => {
            ((to > from) == (at > from)) == attacks
        }
        _ => true,
    };
    (0..width)
        .filter(can_reach)
        .map(|to| (row, to, colour))
        .collect()
}

fn main() {
    input! { n: usize, m: usize, k: usize, rows: [Chars; n] }
    let cells = iproduct!(0..n, 0..m).map(|(row, column)| (row, column, rows[row][column]));
    let start = (cells.filter(|cell| cell.2 != '-').collect_vec(), 'G');
    let game = RetrogradeSolver::new(
        Play::Normal,
        |(all, mover): &(Vec<Soldier>, char), moves| {
            for attacks in [true, false] {
                let choices = all.iter().map(|&soldier| {
                    if soldier.2 == *mover {
                        places(soldier, all, m, attacks)
                    } else {
                        vec![soldier]
                    }
                });
                for next in choices.multi_cartesian_product() {
                    let moved = next.iter().zip(all).filter(|(now, before)| now != before);
                    let keeps_order = next
                        .iter()
                        .tuple_windows()
                        .all(|(a, b)| (a.0, a.1) < (b.0, b.1));
                    if (1..=k).contains(&moved.count()) && keeps_order {
                        moves.to((next, if *mover == 'G' { 'R' } else { 'G' }));
                    }
                }
            }
        },
    )
    .solve([start.clone()]);
    println!("{}", game.verdict(start).pick("First", "Second", "Draw"));
}
