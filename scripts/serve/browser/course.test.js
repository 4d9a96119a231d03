// The course and the user's own files, in a workspace.

import assert from "node:assert/strict";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, afterEach, test } from "node:test";
import { nimkit, openBrowser, playToTheEnd, press, scratch, see, serve } from "./support.js";

// Optimising the library would show nothing more.
process.env.CARGO_PROFILE_RELEASE_OPT_LEVEL = "0";

/** The first verdict builds the library. */
const BUILDING_MS = 600_000;

const folder = scratch();
nimkit(folder, "init", ".", "--course");
const [server, { page, close, assertNoFaults }] = await Promise.all([serve(folder), openBrowser()]);
afterEach(assertNoFaults);
after(() => Promise.all([close(), server.stop()]));

/** @param {string} screen */
const visit = (screen) => page.goto(`${server.address}#/${screen}`);
/** @param {string} path */
const inProblems = (path) => join(folder, "problems", path);

/**
 * @param {string} path
 * @param {string | RegExp} old
 * @param {string} replacement
 */
function edit(path, old, replacement) {
  const text = readFileSync(inProblems(path), "utf8");
  assert.notEqual(text.replace(old, replacement), text);
  writeFileSync(inProblems(path), text.replace(old, replacement));
}

test("a lesson is played in place and finished, which survives a reload", async () => {
  await visit("course");
  await page.getByRole("link", { name: "Start with Nim" }).click();
  const match = page.locator(".match").first();
  await match.getByLabel("Show move values").check();
  await see(match, "wins (0)");
  assert.equal(await playToTheEnd(match), "You win.");
  assert.equal(await page.locator(".answer p").first().isVisible(), false);
  await page.getByText("Show the answer").first().click();
  await see(page, "Answer.");
  await press(page, "Mark as finished");
  await see(page, "✓ Finished");
  await page.reload();
  await see(page, "✓ Finished");
  await see(match, "You win.");
  await visit("course");
  await see(page, /1 of \d+ lessons finished/);
  assert.deepEqual(JSON.parse(readFileSync(join(folder, ".nimkit/lessons.json"), "utf8")).finished, ["nim"]);
});

test("a lesson leads to its drill, and Back and a reload return to the same place", async () => {
  await visit("lesson/grundy");
  const link = page.getByRole("link", { name: "Try the drill" });
  await link.scrollIntoViewIfNeeded();
  const place = await (await page.waitForFunction(() => scrollY === history.state && scrollY)).jsonValue();
  await link.click();
  await see(page, "Find the winning move.");
  for (const comeBack of [() => page.goBack(), () => page.reload()]) {
    await comeBack();
    await page.waitForFunction((y) => scrollY === y && history.state === y, place);
  }
});

test("each lesson has its boards and its problems", async () => {
  await visit("course");
  await see(page, "lessons finished");
  const links = await page
    .locator(".chapter h2 a")
    .evaluateAll((all) => all.map((link) => String(link.getAttribute("href"))));
  for (const [index, link] of links.entries()) {
    await page.goto(server.address + link);
    await see(page, `Lesson ${index + 1} of`);
    await page.waitForFunction(() => !document.querySelector(".unready"));
    assert.ok((await page.locator(".scene > :not(pre)").count()) > 0, link);
    assert.ok((await page.locator(".problems li").count()) > 0, link);
  }
});

test("hints and verdicts share their progress with the terminal", async () => {
  nimkit(folder, "hint", "boj-11868");
  await visit("problem/boj-11868");
  await press(page, "Show hint 2 of 3");
  await see(page, "in binary");
  await press(page, "Start an attempt");
  await page.waitForResponse((response) => Boolean(response.request().postData()?.includes("stamp")));
  writeFileSync(inProblems("boj-11868-try/main.rs"), "fn main() { missing }");
  await see(page, "cannot find value `missing`", BUILDING_MS);
  writeFileSync(inProblems("boj-11868-try/main.rs"), 'fn main() { println!("<b>no</b>"); }');
  await see(page, "Wrong answer", BUILDING_MS);
  await see(page, /input:.*expected:.*koosaga.*actual:.*<b>no<\/b>/s);
  copyFileSync(inProblems("boj-11868/main.rs"), inProblems("boj-11868-try/main.rs"));
  await see(page, "All tests passed", BUILDING_MS);
  await see(page, /^Solved$/);
  const [{ id, status, hints }] = JSON.parse(nimkit(folder, "list", "--json")).problems;
  assert.deepEqual([id, status, hints], ["boj-11868", "solved", 2]);
});

test("titles, tasks, samples and hints stay text", async () => {
  const markup = "<img src=x onerror=alert(1)>";
  edit("boj-4342/Cargo.toml", /title = .*/, `title = "${markup}"`);
  writeFileSync(inProblems("boj-4342/samples/1.in"), markup);
  writeFileSync(
    inProblems("boj-4342/README.md"),
    `${markup}\n\n[a link](javascript:alert(1))\n\n<details><summary>Hint</summary>${markup}</details>`,
  );
  await visit("problem/boj-4342");
  await press(page, "Show hint 1 of 1");
  await see(page, "No more hints");
  assert.equal(await page.getByText(markup).count(), 4);
  assert.equal(await page.locator('main img, main a[href^="javascript"]').count(), 0);
});

test("the lab follows a rules.rs as it is saved", async () => {
  nimkit(folder, "explore", "boj-11868");
  await visit("lab?game=rules:boj-11868");
  await see(page, "✓ Proved", BUILDING_MS);
  const before = await page.locator(".formula").textContent();
  edit("boj-11868/rules.rs", /n\.min\(\d+\)/, "n.min(6)");
  await see(page.locator(".formula"), /mod 7|% 7/, BUILDING_MS);
  assert.notEqual(await page.locator(".formula").textContent(), before);
  await see(page, "fn grundy");
  await visit("play?game=rules:boj-11868+6");
  await press(page, "take 6");
  await see(page, "You win.");
});
