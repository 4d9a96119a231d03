use snippets::generate::Generator;

fn main() {
    let mut random = Generator::from_args();
    let length: usize = random.count(1..=5000);
    let (repeats, letters) = (
        random.in_turn(&[0.0, 0.7, 0.98, 1.0]),
        random.in_turn(&["ab", "abcx"]),
    );
    let mut word = random.string(length, letters).into_bytes();
    for at in 2..length {
        if random.chance(repeats) {
            word[at] = word[at - 2];
        }
    }
    // Two copies of a word, with letters between them that cannot be cut, are lost.
    if random.in_turn(&[true, false, false]) && length >= 4 {
        let half = &word[..length / 2 - 1];
        word = [half, b"yz", half].concat();
    }
    println!("{}", String::from_utf8_lossy(&word));
}
