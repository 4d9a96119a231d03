// The server words its moves and reasons in English. This puts them into Korean.

/**
 * All are applied in turn.
 * @type {[RegExp, string][]}
 */
const MOVES = [
  [/^in part (\d+) (\(\S+\)),/, "부분 $1 $2:"],
  [/take (\d+) from every heap/, "모든 더미에서 $1개 가져가기"],
  [/take (\S+) from the left/, "왼쪽 끝의 $1 가져가기"],
  [/take (\S+) from the right/, "오른쪽 끝의 $1 가져가기"],
  [/(\d+) from (heap|row|ring|step) (\d+)/g, "$2 $3에서 $1개"],
  [/take (.+), leaving (.+)/, "$1 가져가고 $2 남기기"],
  [/split (.+) into (.+)/, "$1 나누기: $2"],
  [/put a token on (.+)/, "$1에 돌 놓기"],
  [/bite row (\d+), column (\d+)/, "$1행 $2열 먹기"],
  [/move to (\d+), leaving (\d+) of (\d+)/, "정점 $1 쪽으로 건너기 (가중치 $3 → $2)"],
  [/cut (\d+) columns? from piece (\d+)/, "조각 $2에서 $1열 자르기"],
  [/cut (\d+) rows? from piece (\d+)/, "조각 $2에서 $1행 자르기"],
  [/cover (\S+) and (\S+)/, "$1 · $2 덮기"],
  [/take (.+)/, "$1 가져가기"],
  [/remove (.+)/, "$1 지우기"],
  [/move (.+)/, "$1 옮기기"],
  [/turn (.+)/, "$1 뒤집기"],
  [/cut (.+)/, "$1 자르기"],
  [/add (.+)/, "$1 더하기"],
  [/ to /, " → "],
  [/heap /g, "더미 "],
  [/row /g, "줄 "],
  [/ring /g, "고리 "],
  [/step /g, "계단 "],
];

/**
 * The reasons that the first lessons meet. Each pattern is a whole line.
 * @type {[RegExp, string][]}
 */
const REASONS = [
  [/^(.+) is 0, and every move changes it$/, "$1: 0. 어떤 수를 두어도 이 값이 바뀝니다."],
  [/^(the .+) is (\d+), and the move makes it 0$/, "$1: $2. 이 수를 두면 0이 됩니다."],
  [
    /^no heap exceeds 1, .+ they number (\d+)$/,
    "1보다 큰 더미가 없습니다. 이때는 1인 더미가 홀수 개면 지는데, 지금은 $1개입니다.",
  ],
  [/^only one heap exceeds 1, .+$/, "1보다 큰 더미가 하나뿐이므로, 1인 더미만 홀수 개 남길 수 있습니다."],
  [/^after that move, whatever .+$/, "이 수를 두면 상대가 무엇을 하든 이기는 응수가 있습니다."],
  [/^every move leaves the opponent .+$/, "어떤 수를 두어도 상대에게 이기는 응수가 있습니다."],
];

/** @param {string} text */
export function koreanMove(text) {
  return MOVES.reduce((said, [pattern, korean]) => said.replace(pattern, korean), text);
}

/**
 * Nothing, unless all of the line can be translated.
 * @param {string} line
 */
export function koreanReason(line) {
  const found = REASONS.find(([pattern]) => pattern.test(line));
  const korean = (found ? line.replace(...found) : line)
    .replace("the nim-sum of the odd steps", "홀수 번 계단의 님 합")
    .replace("the nim-sum", "님 합")
    .replace("the XOR of the Grundy values", "그런디 수의 XOR")
    .replace("the Grundy value", "그런디 수");
  return /[a-z]/.test(korean) ? undefined : korean;
}
