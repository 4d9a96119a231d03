# For the scripts beside it that work with nimkit as a user would.

set -E
trap 'echo "$0: line $LINENO failed: $BASH_COMMAND" >&2' ERR

# prints TEXT COMMAND...: the command succeeds, and its output holds the text.
prints() {
    local output
    output=$("${@:2}") || { echo "$output" && false; }
    grep -qF -- "$1" <<<"$output" || { echo "$output" && echo "no \"$1\" from ${*:2}" && false; }
}
