//! Finding and ordering things by name.

/// The word `name` of `choices`, for settings that are one of a few words.
pub(crate) fn choose<T: Copy>(name: &str, choices: &[(&str, T)]) -> Option<T> {
    let found = choices
        .iter()
        .find(|(word, _)| word.eq_ignore_ascii_case(name));
    found.map(|&(_, choice)| choice)
}

/// A key that sorts `2` before `10`, and `a2` before `a10`.
pub fn natural_key(name: &str) -> Vec<(usize, Vec<u8>)> {
    let runs = name
        .as_bytes()
        .chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    runs.map(|run| {
        let digits = run.iter().skip_while(|&&byte| byte == b'0').count();
        (
            if run[0].is_ascii_digit() {
                digits
            } else {
                usize::MAX
            },
            run.to_vec(),
        )
    })
    .collect()
}
