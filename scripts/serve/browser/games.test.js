// The games, the drills and the lab, with no workspace.

import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";
import { nimkit, openBrowser, playToTheEnd, press, scratch, see, serve } from "./support.js";

const folder = scratch();
const [server, { page, close, assertNoFaults }] = await Promise.all([serve(folder), openBrowser()]);
const match = page.locator(".match");
afterEach(assertNoFaults);
after(() => Promise.all([close(), server.stop()]));

/** @param {string} screen */
const visit = (screen) => page.goto(`${server.address}#/${screen}`);

/** @param {string} game */
async function setUp(game, more = "") {
  await visit(`play?game=${encodeURIComponent(game)}${more}`);
  await page.getByRole("region", { name: game, exact: true }).locator(".status strong").waitFor();
}

// Each kind of board, and each way of pointing at it.
for (const game of [
  "nim 2 3",
  "wythoff 2 3",
  "grundy 5",
  "kayles 4",
  "ring:2 5",
  "circular:2 1 2 1 1",
  "staircase 1 2",
  "building:2 0 0",
  "count:6:3",
  "chomp 3 3",
  "board 2x2x2",
  "coins:mock 1 3",
  "turning_corners 2,2",
  "row_ends 3 9 1 2",
  "graph:node 0-1 1-2 2-3 5",
  "graph:connected 0-1 1-2 4",
  "graph:token:0 0-1:2 1-2 2-0",
  "poset 0-1 0-2 3",
  "hackenbush 0-1 1-2 2-3 3-1 0-4 4-4",
  "hackenbush:rgb BRB GR",
  "domineering 3x3",
  "clobber xox ox.",
  "toads T.TFF",
  "cutcake 2x3",
  "nim 2 + kayles 2 + domineering 2x2",
]) {
  test(`${game} is played to the end by pointing`, async () => {
    await setUp(game);
    assert.match(String(await playToTheEnd(match)), /^(You win|The engine wins)/);
  });
}

test("every game of the gallery has a picture and a title", async () => {
  await visit("games");
  await see(page, "Left against Right");
  const names = nimkit(folder, "solve", "--help").split("Games:")[1].split("\n\n")[0].split("\n").slice(1);
  const titles = await page.locator(".tile:has(.thumbnail > *) strong").allTextContents();
  // The terminal's list ends with the user's own rules.
  assert.equal(titles.filter((title) => /^[A-Z]/.test(title)).length, names.length - 1);
});

test("a lost win is found, taken back and won, and each step survives a reload", async () => {
  await setUp("nim 1 2");
  await press(page, "take 2 from heap 2");
  await page.waitForURL(/moves=/);
  await page.reload();
  await see(page, "The engine wins.");
  await see(page, "You threw the win away at move 1.");
  await press(page, "Undo");
  await see(page, "Your move.");
  await press(page, "Why?");
  await see(page, "The nim-sum is 3");
  await page.getByLabel("Show move values").check();
  await see(page, "wins (0)");
  await page.reload();
  await press(page, "take 1 from heap 2, wins (0)");
  await see(page, "The engine: take 1");
  assert.equal(await playToTheEnd(match), "You win.");
});

test("a winning move of several picks is marked on the board", async () => {
  await setUp("kayles 4", "&values=1");
  const marked = page.getByRole("button", { name: "part of a winning move" });
  assert.equal(await marked.count(), 2);
  await marked.first().click();
  await press(page, /piece 3.*wins \(0\)/);
  await see(page, "The engine: take 1");
  assert.equal(await playToTheEnd(match), "You win.");
});

test("a heap in a partisan sum is worth a nimber", async () => {
  await setUp("nim 3 + nim 1 + cutcake 1x4", "&why=1");
  assert.deepEqual(await page.locator(".part .tag").allTextContents(), ["value *3", "value *", "value 3"]);
});

test("either side is played, against either engine or none", async () => {
  await setUp("domineering 2x3");
  await page.getByLabel("Your side").selectOption("Right");
  await see(page, "You are Right.");
  await page.getByLabel("First move").selectOption("The engine");
  await see(page, /The engine \(Left\): cover 0,(\d) and 1,\1/);
  await setUp("nim 1 1 1", "&opponent=fallible&misere=1");
  assert.equal(await playToTheEnd(match), "The engine wins.");
  await setUp("nim 1 1", "&opponent=none");
  assert.equal(await playToTheEnd(match), "Player 2 wins.");
});

test("a game is played by keyboard", async () => {
  await setUp("nim 1 3");
  for (const key of ["Tab", "ArrowDown", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await see(page, "take 2 from heap 2");
  await page.keyboard.press("Enter");
  await see(page, "You win.");
});

test("a position is typed, added to, or refused with the reason", async () => {
  await setUp("nim 4");
  /** @param {string} text */
  const type = (text) =>
    page
      .getByLabel("Game and position")
      .fill(text)
      .then(() => page.keyboard.press("Enter"));
  await press(page, "Add");
  await see(page, "Part 2: Nim");
  await type("nim <b>3</b>");
  await see(page.getByRole("alert"), '"<b>3</b>": expected a whole number');
  await type("domineering 9x9");
  await see(page.getByRole("alert"), "too large");
  await type("nim 1e18");
  await page.getByLabel("Type a move").filter({ visible: true }).fill("1e18");
  await page.keyboard.press("Enter");
  await see(page, "You win.");
});

test("slow work shows progress and is cancelled", async () => {
  await page.route("**/api", (route) =>
    route.request().postData()?.includes("job") ? undefined : route.continue(),
  );
  await visit("play?game=chomp+5+5");
  await page.getByRole("progressbar").waitFor();
  await press(page, "Cancel");
  await see(page, "Cancelled.");
  await page.unrouteAll();
  await press(page, "Try again");
  await see(page, "Your move.");
});

test("the slider sets the bonus", async () => {
  await setUp("scoring:0 5 4 2");
  await page.getByLabel("Bonus for the last stone").fill("-2.5");
  const { score } = JSON.parse(nimkit(folder, "solve", "scoring:-2.5", "5", "4", "2", "--json"));
  const [halves] = score.split("/");
  await see(page, `Bonus -2.5. With best play, the first player leads by ${halves / 2}.`);
  assert.match(page.url(), /scoring:-2\.5/);
});

test("Nim grows as three branches of the automaton do", async () => {
  await visit("automaton");
  await page.getByLabel("Step").fill("15");
  await page.reload();
  await see(page, "256 lost positions");
  await see(page, "256 cells");
});

test("a drill gets harder, gives reasons, and is finished across a reload", async () => {
  await visit("drill/nim");
  for (let level = 1; level <= 8; level++) {
    if (level === 4) await page.reload();
    await see(page, `Level ${level}`);
    const heaps = (await page.locator(".heap-title b").allTextContents()).map(Number);
    const sum = heaps.reduce((a, b) => a ^ b);
    const index = heaps.findIndex((heap) => (heap ^ sum) < heap);
    // The last answer is wrong: one stone fewer or more is left.
    const kept = (heaps[index] ^ sum) + (level < 8 ? 0 : (heaps[index] ^ sum) > 0 ? -1 : 1);
    await press(
      page,
      kept < heaps[index] ? `Heap ${index + 1}, stone ${kept + 1}:` : `Heap ${index === 0 ? 2 : 1}, stone 1:`,
    );
    await see(page, `The nim-sum is ${sum}`);
    await press(page, level < 8 ? "Next position" : "See the result");
  }
  await see(page, /Drill finished: [78] of 8 correct/);
});

test("the lab shows values under the pointer, a proof and Rust", async () => {
  await visit("lab?game=kayles");
  await see(page, "g(n + 12) = g(n) for n ≥ 71");
  await see(page, "fn grundy(n: u64)");
  await page.locator(".map tbody td").nth(27).hover();
  await see(page, "g(27) = 8");
  await page.getByLabel("Its name").fill("greedy");
  await press(page, "Show");
  await see(page, "Conjecture, not proved");
});

test("the course is read with no workspace, in Korean, on a narrow window", async () => {
  await page.setViewportSize({ width: 340, height: 700 });
  await visit("problem/boj-11868");
  await press(page, "Show hint 1 of 3");
  await see(page, "the second player can copy");
  assert.equal(await page.getByText("in binary").count(), 0);
  await press(page, "한국어");
  await page.reload();
  for (const [screen, text] of [
    ["course", "직접 두면서"],
    ["lesson/nim", "내 차례입니다."],
    ["problem/boj-11868", "예제"],
    ["play?game=nim+3+5&why=1", "님 합: 6. 이 수를 두면 0이 됩니다."],
    ["play?game=kayles+5&why=1", "더미 1에서 1개 가져가고 2 + 2 남기기"],
    ["play?game=chomp+9+9", "먹을 칸을"],
    ["lab?game=sub:1,3,4", "증명됨"],
  ]) {
    await visit(screen);
    await see(page, text);
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), screen);
  }
  await press(page, "English");
});

test("a server that has stopped is reported, and play goes on when it is back", async () => {
  const other = await serve(folder);
  await page.goto(`${other.address}#/play?game=nim+2`);
  await see(page, "Your move.");
  await other.stop();
  await press(page, "take 2 from heap 1");
  await see(page.getByRole("alert"), "The server has stopped.");
  const again = await serve(folder, new URL(other.address).port);
  try {
    await press(page, "Try again");
    await see(page, "You win.");
  } finally {
    await again.stop();
  }
});
