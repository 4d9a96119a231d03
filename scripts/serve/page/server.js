// Asking the server.

/** @import {Answers, JobAnswers} from "./types.js" */
import { words } from "./words/index.js";

/** The server did not answer at all. */
export class Stopped extends Error {}

/**
 * @param {object} question
 * @param {AbortSignal} signal
 */
async function post(question, signal) {
  const request = {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(question),
    signal,
  };
  const response = await fetch("/api", request).catch((error) => {
    throw signal.aborted ? error : new Stopped(words.stopped);
  });
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.error);
  return answer;
}

/**
 * @template {keyof Answers} K
 * @param {K} name
 * @param {object} details
 * @param {AbortSignal} signal
 * @returns {Promise<Answers[K]>}
 */
export function ask(name, details, signal) {
  return post({ quick: { [name]: details } }, signal);
}

/**
 * Asks for work that may be slow. Aborting the signal ends it on the server too.
 * @template {keyof JobAnswers} K
 * @param {K} name
 * @param {object} details
 * @param {AbortSignal} signal
 * @returns {Promise<JobAnswers[K]>}
 */
export function job(name, details, signal) {
  return post({ job: { [name]: details } }, signal);
}
