// Requests to the public API. Paths are relative, so the app also works under a proxy's prefix.

import { labelOf } from "./fields.js";

const PATIENCE_MS = 15_000;
// A large deck is slow to send, to lint and to fetch.
const DECK_PATIENCE_MS = 600_000;

/** A failure that can be put to the user as it is. */
export class Problem extends Error {
  constructor(code, detail, status = 0) {
    super(detail);
    Object.assign(this, { code, status });
  }

  /** Whether the same request may work in a moment. */
  get passing() {
    return this.status === 0 || this.status === 429 || this.status >= 500;
  }
}

export const unreachable = () =>
  new Problem("unreachable", "The server can’t be reached. Check your connection, then try again.");

/** Resolves with a successful Response, and otherwise throws a Problem. */
export async function send(method, path, { body, token, key, signal } = {}) {
  const upload = body instanceof FormData;
  const headers = {
    ...(body && !upload && { "Content-Type": "application/json" }),
    ...(token && { Authorization: `Bearer ${token}` }),
    ...(key && { "Idempotency-Key": key }),
  };
  const response = await fetch(`v1/${path}`, {
    method,
    headers,
    body: upload ? body : JSON.stringify(body),
    signal: signal ?? AbortSignal.timeout(path.startsWith("decks") ? DECK_PATIENCE_MS : PATIENCE_MS),
  }).catch(() => Promise.reject(unreachable()));
  if (response.ok) return response;
  // A proxy's own error is a page, not JSON.
  const problem = await response.json().catch(() => ({}));
  const { code = "failed", findings } = problem;
  throw Object.assign(new Problem(code, sentenceOf(problem), response.status), { findings });
}

function sentenceOf({ field, reason, detail = "The server had a problem. Try again in a moment." }) {
  const label = field && labelOf(field);
  return label ? `${label} ${reason}` : detail;
}

export async function ask(method, path, options) {
  const response = await send(method, path, options);
  if (response.status === 204) return null;
  return response.json().catch(() => Promise.reject(unreachable()));
}

export const get = (path, token) => ask("GET", path, { token });
export const post = (path, body) => ask("POST", path, { body });

export function formOf(fields) {
  const form = new FormData();
  for (const [name, values] of Object.entries(fields)) {
    for (const value of [values].flat()) if (value) form.append(name, value);
  }
  return form;
}

// crypto.randomUUID needs HTTPS, which a party's own network seldom has.
export const randomKey = () =>
  [...crypto.getRandomValues(new Uint32Array(3))].map((n) => n.toString(36)).join("");
