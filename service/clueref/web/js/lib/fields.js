// The server names a field by its place in the request, which nobody here has seen.

const WHOLE = {
  a: "The first word",
  b: "The second word",
  cards: "The list of cards",
  clues: "The list of clues",
  code: "The game code",
  decks: "The list of decks",
  description: "The description",
  file: "The file",
  known_words: "The list of your table’s own words",
  name: "The name",
  new_password: "The new password",
  password: "The password",
  players: "The list of players",
  q: "The search",
  target: "The target word",
  text: "The guess",
};

const ITEM = {
  cards: (number) => `Card ${number}`,
  clues: (number) => `Clue ${number}`,
  known_words: () => "One of your table’s own words",
  players: (number) => `Player ${number}`,
};

/** What the page calls a field such as clues[2] or house_rules.known_words, if it has a name for it. */
export function labelOf(field) {
  const [name, place] = field.replace("house_rules.", "").split(/[[\]]/);
  return place ? ITEM[name]?.(Number(place) + 1) : WHOLE[name];
}
