const and = new Intl.ListFormat("en-GB");

export const listed = (items) => and.format(items);

export const counted = (count, one, many = `${one}s`) =>
  `${count.toLocaleString("en")} ${count === 1 ? one : many}`;

export const linesOf = (text) => tidied(text.split("\n"));

/** One a line or, all on one line, with commas between them. The comma of 1,000 is not such a comma. */
export const itemsOf = (text) =>
  linesOf(text).length > 1 ? linesOf(text) : tidied(text.split(/,(?!\d{3}\b)/));

export const tidied = (texts) => texts.map((text) => text.trim()).filter(Boolean);
