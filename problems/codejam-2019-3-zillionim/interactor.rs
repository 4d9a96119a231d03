//! Plays at random against the solution, and counts its wins. A case is `T W SEED`.

use std::ops::Range;
use std::{env, fs, io, process};

use snippets::{io::Reader, math::random::Rng};

const COINS: u64 = 1_000_000_000_000;
const TAKEN: u64 = 10_000_000_000;

/// The legal moves, as ranges of first coins. None of the ranges is empty.
struct Moves(Vec<Range<u64>>);

impl Moves {
    fn take(&mut self, first: u64) -> Result<(), String> {
        let row = self.0.iter().position(|row| row.contains(&first));
        let row = row.ok_or(format!("{first} is not a legal move"))?;
        let Range { start, end } = self.0.swap_remove(row);
        let sides = [start..(first + 1).saturating_sub(TAKEN), first + TAKEN..end];
        self.0
            .extend(sides.into_iter().filter(|side| !side.is_empty()));
        Ok(())
    }

    fn random(&self, rng: &mut Rng) -> u64 {
        let mut index = rng.range(0..self.0.iter().map(|row| row.end - row.start).sum::<u64>());
        for row in &self.0 {
            match index.checked_sub(row.end - row.start) {
                Some(later) => index = later,
                None => return row.start + index,
            }
        }
        unreachable!("the index is below the number of moves")
    }
}

/// Whether the solution wins one game.
fn play(rng: &mut Rng) -> Result<bool, String> {
    let mut moves = Moves(Vec::from([1..COINS - TAKEN + 2; 1]));
    while !moves.0.is_empty() {
        let first = moves.random(rng);
        moves.take(first)?;
        if moves.0.is_empty() {
            return Ok(false);
        }
        println!("{first}");
        moves.take(hear()?)?;
    }
    Ok(true)
}

fn hear() -> Result<u64, String> {
    let line = io::stdin().lines().next().and_then(Result::ok);
    let line = line.ok_or("the solution said no more")?;
    let number = line.trim().parse();
    number.map_err(|_| format!("expected a move, found {line:?}"))
}

fn judge(mut case: Reader<fs::File>) -> Result<(), String> {
    let (games, needed): (u32, u32) = (case.int(), case.int());
    let mut rng = Rng::new(case.int());
    println!("{games} {needed}");
    let mut wins = 0;
    for _ in 0..games {
        let is_won = play(&mut rng)?;
        wins += u32::from(is_won);
        println!("{}", if is_won { -2 } else { -3 });
    }
    if wins < needed {
        return Err(format!("won {wins} of {games} games, and needed {needed}"));
    }
    Ok(())
}

fn main() {
    let path = env::args_os()
        .nth(1)
        .expect("usage: interactor INPUT RESULT_FILE");
    if let Err(reason) = judge(Reader::new(fs::File::open(path).unwrap())) {
        eprintln!("{reason}");
        // The solution may be gone already, and `println!` would then panic.
        _ = io::Write::write_all(&mut io::stdout(), b"-1\n");
        process::exit(1);
    }
}
