use snippets::games::euclid;

fn main() {
    for line in std::io::stdin().lines() {
        let line = line.unwrap();
        let mut numbers = line.split_whitespace().map(|word| word.parse().unwrap());
        match (numbers.next(), numbers.next()) {
            (Some(0), Some(0)) | (None, _) | (_, None) => break,
            (Some(a), Some(b)) => println!("{}", euclid::outcome(a, b).pick("A wins", "B wins")),
        }
    }
}
