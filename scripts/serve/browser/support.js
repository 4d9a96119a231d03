// A server and a browser for the tests, and playing as a user does.

/** @import {Locator, Page} from "playwright-core" */
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { chromium } from "playwright-core";

const NIMKIT = process.env.NIMKIT ?? join(import.meta.dirname, "../../target/debug/nimkit");
/** The machine may be busy. */
const PATIENCE_MS = 60_000;
const OFFLINE = [
  "--disable-gpu",
  "--disable-quic",
  "--disable-background-networking",
  "--disable-component-update",
];

/**
 * @param {string} folder
 * @param {string[]} words
 */
export function nimkit(folder, ...words) {
  return execFileSync(NIMKIT, words, { cwd: folder, encoding: "utf8", stdio: "pipe" });
}

/** An empty folder, with a space and Korean in its path, that is removed at the end. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "nimkit 연습 "));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** @param {string} folder */
export async function serve(folder, port = "0") {
  const child = spawn(NIMKIT, ["serve", "--port", port, "--no-open"], {
    cwd: folder,
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [address] = await once(createInterface({ input: child.stdout }), "line");
  return { address: String(address), stop: () => child.kill() && once(child, "exit") };
}

/** A page that notes each script error and each request that leaves loopback. */
export async function openBrowser() {
  const executablePath =
    process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  const browser = await chromium.launch({ executablePath, args: OFFLINE });
  const page = await browser.newPage({ locale: "en", reducedMotion: "reduce" });
  page.setDefaultTimeout(PATIENCE_MS);
  /** @type {string[]} */
  const faults = [];
  page.on("pageerror", (error) => faults.push(String(error)));
  page.on("console", (message) => /Content Security|404/.test(message.text()) && faults.push(message.text()));
  page.on(
    "request",
    (request) => /^(http:\/\/127\.0\.0\.1:|data:)/.test(request.url()) || faults.push(request.url()),
  );
  return { page, close: () => browser.close(), assertNoFaults: () => assert.deepEqual(faults.splice(0), []) };
}

/**
 * @param {Page | Locator} within
 * @param {string | RegExp} name
 */
export function press(within, name) {
  return within.getByRole("button", { name }).first().click();
}

/**
 * Waits until the text is shown.
 * @param {Page | Locator} within
 * @param {string | RegExp} text
 */
export function see(within, text, timeout = PATIENCE_MS) {
  return within.getByText(text).filter({ visible: true }).first().waitFor({ timeout });
}

/**
 * Points on the board until a move is made: a winning one, if values are shown and one spot makes it.
 * @param {Locator} match
 */
export async function pointAtAMove(match) {
  const scene = await match.locator(".scene").first().elementHandle();
  const choices = [
    ".prompt .move",
    ".scene .follows",
    ".scene button:has(.worth.win)",
    ".scene button:enabled",
  ];
  for (let isMade = false; !isMade;) {
    const choice = await match.evaluate(
      (element, all) => all.find((selector) => element.querySelector(selector)),
      choices,
    );
    await match.locator(String(choice)).first().click();
    isMade = !(await match.locator('.scene [aria-pressed="true"]').count());
  }
  await scene?.waitForElementState("hidden");
}

/**
 * Gives the result.
 * @param {Locator} match
 */
export async function playToTheEnd(match) {
  await match.locator(".status strong").waitFor();
  while (!(await match.locator(".result").count())) await pointAtAMove(match);
  return match.locator(".result").textContent();
}
