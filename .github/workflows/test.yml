name: test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - name: Install Rust
        run: rustup toolchain install stable --profile minimal --no-self-update
      - name: Test the samples and the library
        run: cargo +stable test --locked
      - name: Bundle a solution
        run: cargo +stable nimkit bundle boj-4342
      - name: Test the judge and the commands on Windows
        if: runner.os == 'Windows'
        run: cargo +stable test --locked --manifest-path scripts/Cargo.toml -p judge --test judge -p nimkit --test windows
      # Many of these judge shell scripts, and limits that only Linux has been seen to enforce.
      - name: Test the tools
        if: runner.os == 'Linux'
        run: cargo +stable test --locked --manifest-path scripts/Cargo.toml
