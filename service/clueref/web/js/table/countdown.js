// A turn's clock. It only shows the time: the server ends the turn.

import { h } from "../lib/dom.js";
import { redraw } from "../lib/screen.js";

const TICK_MS = 200;
const HURRY_SECONDS = 5;

export function countdown(table) {
  const { secondsLeft, view } = table;
  return h(
    ".countdown",
    {
      class: secondsLeft <= HURRY_SECONDS && "hurry",
      "--left": secondsLeft / view.options.turn_seconds,
      oncreate: tick,
    },
    h("b", { role: "timer", "aria-label": "Seconds left" }, Math.ceil(secondsLeft)),
    h(".track", view.phase === "last_guess" && h("span", { oncreate: buzz })),
  );
}

function tick(element) {
  const ticking = setInterval(() => (element.isConnected ? redraw() : clearInterval(ticking)), TICK_MS);
}

/** Someone who is acting is not looking at the phone. */
function buzz() {
  // A page that nobody has touched yet may make no noise.
  if (navigator.userActivation?.hasBeenActive === false) return;
  navigator.vibrate?.([200, 100, 200]);
  const audio = new AudioContext();
  const tone = new OscillatorNode(audio, { type: "triangle", frequency: 660 });
  tone.connect(new GainNode(audio, { gain: 0.3 })).connect(audio.destination);
  tone.onended = () => audio.close();
  tone.start();
  tone.stop(audio.currentTime + 0.5);
}
