// A classroom's network comes and goes. Each request of a child is safe to repeat, so it is, until an answer comes.
import { pause } from '../api/client.js';

const PATIENCE_MILLIS = 15_000;
const TRIES = 40;
const PAUSE_SECONDS = 1.5;
const NOT_THERE = [502, 503, 504];

/**
 * A `fetch` that keeps trying for about a minute.
 * @param {(waiting: boolean) => void} report
 */
export function persistentFetch(report) {
  return async (/** @type {string} */ path, /** @type {RequestInit} */ request) => {
    for (let tried = 1; ; tried++) {
      // Schools keep tablets whose Safari has no AbortSignal.timeout.
      const patience = new AbortController();
      setTimeout(() => patience.abort(), PATIENCE_MILLIS);
      const answer = fetch(path, { ...request, signal: patience.signal });
      const failed = await answer.then(({ status }) => NOT_THERE.includes(status), () => true);
      report(failed);
      if (!failed || tried === TRIES) return answer;
      await pause(PAUSE_SECONDS);
    }
  };
}
