// What this browser remembers. Where it refuses to store anything, a value lasts until the page closes.

/** In the `area` sessionStorage, a value is this tab's alone and goes with it. */
export function stored(name, initial, area = "localStorage") {
  const key = `clueref.${name}`;
  let unsaved;
  return {
    get() {
      try {
        return unsaved ?? JSON.parse(window[area].getItem(key)) ?? initial;
      } catch {
        return initial;
      }
    },
    set(value) {
      try {
        window[area].setItem(key, JSON.stringify(value));
        unsaved = undefined;
      } catch {
        unsaved = value;
      }
    },
  };
}
