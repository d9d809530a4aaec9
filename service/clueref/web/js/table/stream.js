// Follows a game's server-sent events. EventSource cannot send a token in a header, so this uses fetch.

import { Problem, send } from "../lib/api.js";

// The server speaks at least every 15 seconds. A connection can die without saying so.
const SILENCE_MS = 35_000;
const RETRY_MS = [250, 500, 1000, 2000, 3000];

/** Calls `onView` with each view and `onLost` at each break, until `signal` aborts. Throws a refusal. */
export async function follow(id, token, { signal, onView, onLost }) {
  for (let failures = 0; ; failures++) {
    try {
      for await (const view of views(id, token, signal)) {
        await onView(view);
        failures = 0;
      }
    } catch (error) {
      if (!(error instanceof Problem && error.passing)) throw error;
    }
    if (signal.aborted) return;
    // One break is no news: the next try mostly works.
    if (failures > 0) onLost();
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS[failures] ?? RETRY_MS.at(-1)));
    if (signal.aborted) return;
  }
}

async function* views(id, token, signal) {
  const connection = new AbortController();
  const hangUp = () => connection.abort();
  signal.addEventListener("abort", hangUp);
  let silence = setTimeout(hangUp, SILENCE_MS);
  try {
    const response = await send("GET", `games/${id}/events`, { token, signal: connection.signal });
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    let partLine = "";
    for (;;) {
      const { done, value } = await reader.read().catch(() => ({ done: true }));
      if (done) return;
      clearTimeout(silence);
      silence = setTimeout(hangUp, SILENCE_MS);
      const lines = (partLine + value).split("\n");
      partLine = lines.pop();
      // Each view is whole, so of several that come at once only the last matters.
      const data = lines.findLast((line) => line.startsWith("data:"));
      if (data) yield JSON.parse(data.slice("data:".length));
    }
  } finally {
    clearTimeout(silence);
    signal.removeEventListener("abort", hangUp);
    hangUp();
  }
}
