use proconio::input;

fn hanako_wins(hers: u32, his: u32, heaps: &[u32]) -> bool {
    if hers == his {
        return heaps.iter().fold(0, |sum, heap| sum ^ (heap % (hers + 1))) != 0;
    }
    let (large, small): (Vec<u32>, Vec<u32>) =
        heaps.iter().partition(|&&heap| heap > hers.min(his));
    let nim_sum = small.iter().fold(0, |sum, heap| sum ^ heap);
    match large[..] {
        [] => nim_sum != 0,
        _ if hers > his => true,
        [heap] => nim_sum <= hers && heap - nim_sum <= hers,
        _ => false,
    }
}

fn main() {
    input! { n: usize, hers: u32, his: u32, heaps: [u32; n] }
    let wins = hanako_wins(hers, his, &heaps);
    println!("{}", if wins { "Hanako" } else { "Jiro" });
}
