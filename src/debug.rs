//! Printing values while testing.

// Only nimkit sets `nimkit_bundle`, as it makes a bundle.
#![allow(unexpected_cfgs)]

/// Prints its file and line, and each expression with its value, to stderr. In a bundle it is nothing.
///
/// It borrows the values, which must be `Debug`. A bundle does not evaluate the expressions, so
/// they must not change anything. A string literal in front is a label.
///
/// ```
/// use snippets::debug;
/// let heaps = vec![3, 4];
/// debug!(heaps, heaps.len()); // [main.rs:3] heaps = [3, 4], heaps.len() = 2
/// debug!("sorted", heaps[0]); // [main.rs:4] sorted: heaps[0] = 3
/// ```
#[cfg(not(nimkit_bundle))]
#[macro_export]
macro_rules! debug {
    ($($value:expr),* $(,)?) => {{
        let mut line = ::std::format!("[{}:{}]", ::std::file!(), ::std::line!());
        $(
            let (name, value) = (::std::stringify!($value), ::std::format!("{:?}", &$value));
            line += &match name.strip_prefix('"').and_then(|label| label.strip_suffix('"')) {
                ::std::option::Option::Some(label) => ::std::format!(" {label}:"),
                ::std::option::Option::None => ::std::format!(" {name} = {value},"),
            };
        )*
        line.truncate(line.trim_end_matches([',', ':']).len());
        ::std::eprintln!("{line}");
    }};
}

#[cfg(nimkit_bundle)]
#[macro_export]
macro_rules! debug {
    ($($value:tt)*) => {
        ()
    };
}
