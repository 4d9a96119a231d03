use proconio::input_interactive;
use snippets::games::octal;

const COINS: u64 = 1_000_000_000_000;
const TAKEN: u64 = 10_000_000_000;

/// The first coin of a row, and its length.
type Row = (u64, u64);

fn take(rows: &mut Vec<Row>, first: u64) {
    let row = rows.partition_point(|&(start, _)| start <= first) - 1;
    let (start, length) = rows[row];
    let before = first - start;
    rows.splice(
        row..=row,
        [(start, before), (first + TAKEN, length - before - TAKEN)],
    );
}

/// How many coins to leave before a move, for each way to knock down one pin or two.
fn offsets(length: u64) -> impl Iterator<Item = u64> {
    let two_pins = (length % TAKEN + TAKEN) / 2;
    let all = (0..length / TAKEN).flat_map(move |pins| [pins * TAKEN, pins * TAKEN + two_pins]);
    all.filter(move |before| before + TAKEN <= length)
}

fn choose(rows: &[Row], value: impl Fn(u64) -> u64) -> u64 {
    let total = rows.iter().fold(0, |total, row| total ^ value(row.1));
    let moves = rows
        .iter()
        .flat_map(|&row| offsets(row.1).map(move |before| (row, before)));
    let best = moves.min_by_key(|&((_, length), before)| {
        total ^ value(length) ^ value(before) ^ value(length - before - TAKEN)
    });
    let ((start, _), before) = best.expect("the judge leaves a move");
    start + before
}

fn main() {
    input_interactive! { games: usize, _wins_needed: usize }
    let kayles = octal::small("0.77").table(100).to_vec();
    for _ in 0..games {
        let mut rows = vec![(1, COINS)];
        loop {
            input_interactive! { reply: i64 }
            match reply {
                -1 => return,
                ..=0 => break,
                first => take(&mut rows, first as u64),
            }
            let first = choose(&rows, |length| kayles[(length / TAKEN) as usize].into());
            println!("{first}");
            take(&mut rows, first);
        }
    }
}
