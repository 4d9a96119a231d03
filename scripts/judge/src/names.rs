//! Finding, checking and ordering things by name.

/// The word `name` of `choices`, for settings that are one of a few words.
pub(crate) fn choose<T: Copy>(name: &str, choices: &[(&str, T)]) -> Option<T> {
    let found = choices
        .iter()
        .find(|(word, _)| word.eq_ignore_ascii_case(name));
    found.map(|&(_, choice)| choice)
}

/// Whether Windows takes a file of this name for a device, as it does `nul` and `COM1.txt`.
pub fn is_windows_device(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or_default();
    matches!(
        stem.trim_end().to_ascii_lowercase().as_bytes(),
        b"aux"
            | b"con"
            | b"nul"
            | b"prn"
            | b"conin$"
            | b"conout$"
            | [b'c', b'o', b'm', b'1'..=b'9']
            | [b'l', b'p', b't', b'1'..=b'9']
    )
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
