// An answer can come between the halves of a double tap, so the second would press whatever took the
// first's place: Start turn under Start the game, or Got it on a card that nobody has read.

const DOUBLE_TAP_MS = 350;
const FINGER_PX = 40;

export function ignoreRepeatedPresses() {
  let touch = null;
  let lastPress = null;

  // Safari counts a mouse's clicks in `detail`, but cannot be relied on to count a finger's.
  const repeats = () =>
    touch &&
    lastPress &&
    touch.timeStamp - lastPress.timeStamp < DOUBLE_TAP_MS &&
    Math.hypot(touch.clientX - lastPress.clientX, touch.clientY - lastPress.clientY) < FINGER_PX;

  function click(event) {
    // A click with no count comes from a key or a script.
    if (event.detail === 0 || !event.target.closest("button, a")) return;
    if (event.detail > 1 || repeats()) swallow(event);
    else lastPress = touch;
  }

  const first = { capture: true };
  addEventListener("pointerdown", (event) => (touch = event.pointerType === "touch" ? event : null), first);
  addEventListener("click", click, first);
  addEventListener("keydown", (event) => isHeldEnter(event) && swallow(event), first);
}

const isHeldEnter = ({ key, repeat, target }) => key === "Enter" && repeat && !target.matches("textarea");

function swallow(event) {
  event.preventDefault();
  event.stopPropagation();
}
