use proconio::input;
use snippets::games::nim;

fn main() {
    input! { lengths: [u64], starter: String }
    let other = if starter == "Whiteking" {
        "Blackking"
    } else {
        "Whiteking"
    };
    let outcome = nim::outcome(lengths.iter().map(|length| length - 2));
    println!("{}", outcome.pick(starter.as_str(), other));
}
