// The API's lists come a page at a time.

import { button } from "../ui/controls.js";
import { asMe } from "./session.js";

/** Resolves with { items, more }, where `more` draws a button that adds the next page to `items`. */
export async function paged(path, field, parameters) {
  const items = [];
  let cursor;

  async function fetchPage() {
    const page = await asMe(
      "GET",
      `${path}?${new URLSearchParams({ ...parameters, ...(cursor && { cursor }) })}`,
    );
    items.push(...page[field]);
    cursor = page.next;
  }

  await fetchPage();
  return { items, more: () => cursor && button("Show more", fetchPage, { look: "small" }) };
}
