//! Grundy values straight from the rules, sharing no code with the library.

/// The least value that is not among `options`.
fn mex(options: impl Iterator<Item = u16>) -> u16 {
    let mut seen = [false; 1 << 13];
    options.for_each(|option| seen[usize::from(option)] = true);
    seen.iter().position(|seen| !seen).unwrap() as u16
}

/// The values of the splits of `rest` whose smaller part is at most `half`.
fn splits(values: &[u16], rest: usize, half: usize) -> impl Iterator<Item = u16> + '_ {
    let pairs = values[1..=half].iter().zip(values[..rest].iter().rev());
    pairs.map(|(smaller, larger)| smaller ^ larger)
}

/// The value of the heap that follows `values`, in the octal game with this code.
pub fn octal(code: &str, values: &[u16]) -> u16 {
    let heap = values.len();
    let digits = code.chars().filter_map(|digit| digit.to_digit(8));
    let moves = digits.zip((0..=heap).rev()).flat_map(|(digit, rest)| {
        let none = (digit & 1 != 0 && rest == 0).then_some(0);
        let one = (digit & 2 != 0 && rest > 0).then(|| values[rest]);
        let two = (digit & 4 != 0 && rest > 1).then(|| splits(values, rest, rest / 2));
        none.into_iter().chain(one).chain(two.into_iter().flatten())
    });
    mex(moves)
}

/// The value of the heap that follows `values`, in Grundy's game.
pub fn grundys_game(values: &[u16]) -> u16 {
    match values.len() {
        0 => 0,
        heap => mex(splits(values, heap, (heap - 1) / 2)),
    }
}

/// The value of the heap that follows `values`, in a subtraction game.
pub fn subtraction(amounts: &[u64], values: &[u16]) -> u16 {
    let rests = amounts
        .iter()
        .filter_map(|&take| values.len().checked_sub(take as usize));
    mex(rests.map(|rest| values[rest]))
}

/// The first `len` values, each from those before it.
pub fn table(len: usize, next: impl Fn(&[u16]) -> u16) -> Vec<u16> {
    let mut values = Vec::new();
    while values.len() < len {
        values.push(next(&values));
    }
    values
}
