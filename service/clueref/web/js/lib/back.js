// Lets the back button close what lies over a page, through one more history entry at the page's address.
// The entry is left behind when it is no longer needed, since removing it would race with the next link.

const heldAddress = () => (history.state?.held ? location.hash : null);

let held = heldAddress();

export function holdBack() {
  if (held === null) history.pushState({ held: true }, "");
  held = heldAddress();
}

/** `close` says whether there was anything to close. If not, the user meant the page before. */
export function onBack(close) {
  addEventListener("popstate", () => {
    const wasHeld = held === location.hash;
    held = heldAddress();
    if (wasHeld && held === null && !close()) history.back();
  });
}
