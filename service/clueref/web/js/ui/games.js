// How the games are named and taught. The server alone applies their rules.

import { h } from "../lib/dom.js";
import { openSheet } from "./overlays.js";

export const GAMES = {
  "just-one": {
    name: "Just One",
    symbol: "pencil",
    pitch: "Help one friend guess. Clues that match are lost.",
    players: "3 to 7 players, a phone each",
    steps: [
      "You all share one score, over 13 cards. Each round one of you guesses, and picks a word unseen.",
      "Everyone else sees the word and secretly writes a one-word clue. At a table of three or four, write two.",
      "Matching clues cancel, and so does one that gives the word away. Writers check the rulings, and can call a vote.",
      "The guesser has one try with what is left. Right wins the card, a pass loses it, and wrong loses another too.",
    ],
  },
  "wagering-words": {
    name: "Wagering Words",
    symbol: "chips",
    pitch: "Bet on the guesser. A bigger bet buys more clues.",
    players: "3 to 12 players, a phone each",
    steps: [
      "One of you guesses. The rest are gamblers, and see the word.",
      "Each gambler plays a card as a wager of one to three points, and may write that many one-word clues.",
      "Matching clues cancel. The guesser has three tries with the rest.",
      "Gamblers win their wagers if the word is guessed, and lose them if not. After everyone has guessed, the top score wins.",
    ],
  },
  "deja-clue": {
    name: "Déjà Clue",
    symbol: "clock",
    pitch: "The same cards three times: talk, one word, then act.",
    players: "2 to 24 players, one phone",
    passedAround: true,
    steps: [
      "Pass one phone around. Whoever holds it gets as many cards guessed as they can before time runs out.",
      "Tap Got it for a right answer. A card that you give up on comes back later. At zero there is one last guess.",
      "A round ends when all 40 cards are guessed. Talk freely in the first, say one word in the second, and only act in the third.",
      "Two players try for few misses. Three score for themselves, and four or more play in teams.",
    ],
  },
};

export const GAME_CHOICES = Object.entries(GAMES).map(([id, { name }]) => [id, name]);

export const steps = (game) =>
  h(
    "ol.steps",
    GAMES[game].steps.map((step) => h("li", step)),
  );

export const teach = (game) => openSheet(`How to play ${GAMES[game].name}`, () => steps(game));
