//! All of `nimkit` under another name, for a `nimkit` without the game commands to build beside itself.

fn main() -> std::process::ExitCode {
    nimkit::main()
}
