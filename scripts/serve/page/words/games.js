/**
 * By the pattern of a game's name: its title in English and in Korean, and its rule in Korean.
 * A game that is missing here is shown with its name, and with the rule of its entry.
 * @type {Map<string, string[]>}
 */
export const GAMES = new Map(
  Object.entries({
    nim: ["Nim", "님", "한 더미에서 원하는 만큼 가져갑니다."],
    greedy: ["Greedy Nim", "그리디 님", "가장 큰 더미에서 원하는 만큼 가져갑니다."],
    "moore:K": ["Moore's Nim", "무어의 님", "최대 K개의 더미에서 각각 원하는 만큼 가져갑니다."],
    lasker: ["Lasker's Nim", "라스커의 님", "한 더미에서 원하는 만큼 가져가거나, 한 더미를 둘로 나눕니다."],
    wythoff: [
      "Wythoff's game",
      "위토프 게임",
      "한 더미에서 원하는 만큼, 또는 모든 더미에서 같은 개수를 가져갑니다.",
    ],
    candy: [
      "Candy Nim",
      "캔디 님",
      "한 더미에서 원하는 만큼 가져갑니다. 승패가 같다면 많이 가져갈수록 좋습니다.",
    ],
    "scoring:BONUS": [
      "Scoring Nim",
      "점수 님",
      "한 더미에서 원하는 만큼 가져갑니다. 돌 하나는 1점이고, 마지막 돌에는 보너스 BONUS점이 붙습니다.",
    ],
    "sub:AMOUNTS": ["Subtraction game", "빼기 게임", "한 더미에서 AMOUNTS 중 하나만큼 가져갑니다."],
    "sub:squares": ["Subtract a square", "제곱수 빼기", "한 더미에서 제곱수만큼 가져갑니다."],
    "sub:fibonacci": [
      "Subtract a Fibonacci number",
      "피보나치 수 빼기",
      "한 더미에서 피보나치 수만큼 가져갑니다.",
    ],
    "sub:powers:BASE": [
      "Subtract a power",
      "거듭제곱 빼기",
      "한 더미에서 BASE의 거듭제곱(1 포함)만큼 가져갑니다.",
    ],
    "octal:CODE": [
      "Octal game",
      "8진 게임",
      "CODE의 n번째 자리가 허용하는 대로, n개를 가져가고 더미를 0개(1), 1개(2) 또는 2개(4) 남깁니다.",
    ],
    kayles: ["Kayles", "케일스", "한 줄의 어디에서든 핀 하나 또는 이웃한 두 개를 쓰러뜨립니다."],
    dawson: ["Dawson's chess", "도슨의 체스", "핀 하나를 양옆의 핀과 함께 쓰러뜨립니다."],
    grundy: ["Grundy's game", "그런디 게임", "한 더미를 크기가 다른 두 더미로 나눕니다."],
    21: ["The 21 game", "21 게임", "합에 1, 2, 3 중 하나를 더해 21까지 셉니다."],
    100: ["The 100 game", "100 게임", "합에 1부터 10까지의 수를 더해 100까지 셉니다."],
    "count:TARGET:STEP": [
      "Counting game",
      "수 세기 게임",
      "합에 1부터 STEP까지의 수를 더해 TARGET까지 셉니다.",
    ],
    "ring:MOST": [
      "Ring Nim",
      "고리 님",
      "고리에서 이웃한 것을 최대 MOST개 가져갑니다. 빈자리는 그대로 남습니다.",
    ],
    "circular:K": ["Circular Nim", "원형 님", "원을 따라 이어진 K개의 더미에서 각각 원하는 만큼 가져갑니다."],
    "building:TOKENS": [
      "Building Nim",
      "빌딩 님",
      "돌이 TOKENS개가 될 때까지 더미에 하나씩 놓은 뒤, 님을 합니다.",
    ],
    euclid: [
      "Euclid's game",
      "유클리드 게임",
      "한 더미가 빌 때까지, 큰 더미에서 작은 더미의 배수만큼 가져갑니다.",
    ],
    "euclid:equal": [
      "Euclid's game, to equal heaps",
      "유클리드 게임 (같아질 때까지)",
      "두 더미가 같아질 때까지, 큰 더미에서 작은 더미의 배수만큼 가져갑니다.",
    ],
    fibonacci: ["Fibonacci Nim", "피보나치 님", "직전에 가져간 개수의 두 배까지 가져갈 수 있습니다."],
    staircase: [
      "Staircase Nim",
      "계단 님",
      "한 계단의 동전을 원하는 만큼 한 칸 아래로 옮깁니다. 1번 계단에서 옮긴 동전은 사라집니다.",
    ],
    board: ["Nim on a board", "판 위의 님", "한 축을 따라 끊기지 않고 이어진 돌을 가져갑니다."],
    "graph:connected": ["Connected sets", "연결된 정점 지우기", "서로 연결된 정점들을 지웁니다."],
    "graph:arc": ["Arc Kayles", "간선 케일스", "간선 하나의 양 끝 정점을 지웁니다."],
    "graph:node": ["Node Kayles", "정점 케일스", "정점 하나와 그 이웃을 모두 지웁니다."],
    "graph:edge": ["Edge Nim", "간선 님", "한 정점에 붙은 간선을 하나 이상 지웁니다."],
    poset: ["Poset game", "부분 순서 게임", "원소 하나와 그 위의 원소를 모두 지웁니다."],
    "graph:token:VERTEX": [
      "Nim on a graph",
      "그래프 위의 님",
      "말에 닿은 간선의 가중치를 줄이고 그 간선을 건넙니다. 말은 정점 VERTEX에서 시작합니다.",
    ],
    hackenbush: ["Green Hackenbush", "초록 하켄부시", "간선 하나를 자릅니다. 땅과 끊어진 부분은 떨어집니다."],
    chomp: ["Chomp", "촘프", "한 칸과 그 오른쪽 아래의 칸을 모두 먹습니다. 독이 든 칸은 먹을 수 없습니다."],
    "coins:turtles": [
      "Turning Turtles",
      "거북이 뒤집기",
      "앞면 하나와, 그보다 앞선 동전을 최대 하나 뒤집습니다.",
    ],
    "coins:mock": ["Mock Turtles", "가짜 거북이", "앞면 하나와, 그보다 앞선 동전을 최대 두 개 뒤집습니다."],
    "coins:ruler": [
      "Ruler",
      "눈금자 게임",
      "앞면 하나와, 그 바로 앞에 이어진 동전을 원하는 만큼 뒤집습니다.",
    ],
    "coins:twins": ["Twins", "쌍둥이 게임", "앞면 하나와, 그보다 앞선 동전을 꼭 하나 뒤집습니다."],
    turning_corners: [
      "Turning Corners",
      "모서리 뒤집기",
      "오른쪽 아래 모서리가 앞면인 직사각형의 네 모서리를 뒤집습니다.",
    ],
    row_ends: [
      "Coins in a row",
      "양 끝에서 가져가기",
      "줄의 양 끝 중 한쪽의 수를 가져가 그만큼 점수를 얻습니다.",
    ],
    domineering: [
      "Domineering",
      "도미니어링",
      "빈칸 두 개를 덮습니다. 왼쪽은 세로로, 오른쪽은 가로로 놓습니다.",
    ],
    clobber: ["Clobber", "클로버", "자기 돌을 이웃한 상대 돌 위로 옮겨 그 돌을 잡습니다."],
    toads: [
      "Toads and Frogs",
      "두꺼비와 개구리",
      "빈칸으로 한 칸 가거나 상대 하나를 뛰어넘습니다. 왼쪽의 두꺼비는 오른쪽으로, 오른쪽의 개구리는 왼쪽으로 갑니다.",
    ],
    cutcake: [
      "Cutcake",
      "케이크 자르기",
      "한 조각을 둘로 자릅니다. 왼쪽은 세로로, 오른쪽은 가로로 자릅니다.",
    ],
    "hackenbush:rgb": [
      "Red-blue-green Hackenbush",
      "빨강·파랑·초록 하켄부시",
      "간선 하나를 자릅니다. 왼쪽은 파랑, 오른쪽은 빨강, 초록은 누구나 자릅니다. 땅과 끊어진 부분은 떨어집니다.",
    ],
  }),
);
