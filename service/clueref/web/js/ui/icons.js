import { h } from "../lib/dom.js";

const RING = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18";

const PATHS = {
  check: "m5 13 4.5 4.5L19 7",
  cross: "M6 6l12 12M18 6 6 18",
  query: "M8 9a4 4 0 1 1 6 3.5c-1.3.8-2 1.4-2 2.5M12 19.5v.01",
  alert: "M12 5v9M12 19v.01",
  info: `${RING}M12 11v5M12 8v.01`,
  scales: "M12 4v16M8 20h8M5 7h14M5 7l-3 7a3 3 0 0 0 6 0zM19 7l-3 7a3 3 0 0 0 6 0z",
  play: "M7 4.5v15l12-7.5z",
  pause: "M8 5v14M16 5v14",
  cards: "M9 7h11v14H9zM5 17H4V3h11v1",
  person: "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8M4.5 20.5c1-6.5 14-6.5 15 0",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0M12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5",
  shut: "M3 9c5 7 13 7 18 0M12 14.5V18M6.5 12.5l-2 3M17.5 12.5l2 3",
  pencil: "m4 20 1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
  back: "m14 5-7 7 7 7",
  forward: "m10 5 7 7-7 7",
  undo: "M8 4 3 9l5 5M3 9h11a5.5 5.5 0 0 1 0 11h-4",
  plus: "M12 5v14M5 12h14",
  up: "M12 16V4M7 9l5-5 5 5M4 16v4h16v-4",
  down: "M12 4v12M7 11l5 5 5-5M4 16v4h16v-4",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  crown: "M4 18 3 7l5 4 4-7 4 7 5-4-1 11z",
  clock: `${RING}M12 7v5l3 2`,
  chips: "M4 7c0-4 16-4 16 0S4 11 4 7v10c0 4 16 4 16 0V7M4 12c0 4 16 4 16 0",
  phone: "M7 3h10v18H7zM11 17.5h2",
};

export const icon = (name) =>
  h("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: PATHS[name] }));
