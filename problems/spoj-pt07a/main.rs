use snippets::{games::hackenbush, io::Reader};

fn main() {
    let mut input = Reader::stdin();
    for _ in 0..input.int::<usize>() {
        let n = input.int();
        let flags: Vec<u8> = input.ints(n);
        // The library's ground is vertex 0.
        let mut end = || match input.int::<usize>() {
            vertex if flags[vertex - 1] == 1 => 0,
            vertex => vertex,
        };
        let edges = Vec::from_iter((1..n).map(|_| (end(), end())));
        println!("{}", hackenbush::outcome(&edges).pick(1, 0));
    }
}
