use proconio::input_interactive;
use snippets::solve::GrundySolver;

/// The judge's move as its first card and its length, or `None` once the game is over.
fn hear() -> Option<(u64, u64)> {
    input_interactive! { first: i64, length: i64 }
    (first > 0).then_some((first as u64, length as u64))
}

fn play_mirrored(n: u64, centre: u64) {
    println!("First\n{} {centre}", (n - centre) / 2 + 1);
    while let Some((first, length)) = hear() {
        println!("{} {length}", n + 2 - first - length);
    }
}

fn play_by_values(n: u64, length: u64) {
    let mut solver = GrundySolver::new(|&row: &u64, moves| {
        if let Some(left) = row.checked_sub(length) {
            (0..=left / 2).for_each(|before| moves.label(before).split([before, left - before]));
        }
    });
    let mut is_my_turn = solver.outcome(n).is_win();
    println!("{}", if is_my_turn { "First" } else { "Second" });
    // The rows of cards that are left, in order: where each starts, and how long it is.
    let (mut starts, mut rows) = (vec![1], vec![n]);
    loop {
        let first = if is_my_turn {
            let best = &solver.winning_moves_in_sum(&rows)[0];
            let first = starts[best.component] + best.label;
            println!("{first} {length}");
            first
        } else {
            let Some((first, _)) = hear() else { return };
            first
        };
        let row = starts.partition_point(|&start| start <= first) - 1;
        let before = first - starts[row];
        starts.insert(row + 1, first + length);
        rows.insert(row + 1, rows[row] - before - length);
        rows[row] = before;
        is_my_turn = !is_my_turn;
    }
}

fn main() {
    input_interactive! { n: u64, least: u64, most: u64 }
    if least < most {
        play_mirrored(n, least + (n - least) % 2);
    } else {
        play_by_values(n, least);
    }
}
