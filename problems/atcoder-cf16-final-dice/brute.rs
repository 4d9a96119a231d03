use proconio::input;

fn main() {
    input! { first: [f64; 6], second: [f64; 6] }
    let percent_guessed = |x: f64| -> f64 {
        let faces = first.iter().zip(&second);
        faces.map(|(p, q)| (x * p).max((1.0 - x) * q)).sum()
    };
    let mut range = [0.0, 1.0];
    for _ in 0..100 {
        let [left, right] =
            [1.0, 2.0].map(|thirds| range[0] + thirds * (range[1] - range[0]) / 3.0);
        range = if percent_guessed(left) < percent_guessed(right) {
            [range[0], right]
        } else {
            [left, range[1]]
        };
    }
    println!("{:.12}", percent_guessed(range[0]) / 100.0);
}
