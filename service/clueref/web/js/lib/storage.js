// What this browser remembers. Where it refuses to store anything, a value lasts until the page closes.

export function stored(name, initial) {
  const key = `clueref.${name}`;
  let unsaved;
  return {
    get() {
      try {
        return unsaved ?? JSON.parse(localStorage.getItem(key)) ?? initial;
      } catch {
        return initial;
      }
    },
    set(value) {
      try {
        localStorage.setItem(key, JSON.stringify(value));
        unsaved = undefined;
      } catch {
        unsaved = value;
      }
    },
  };
}
