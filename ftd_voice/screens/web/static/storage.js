// What the browser keeps for the page. Where it refuses, as when cookies are blocked, nothing is kept.

/** `store` is "localStorage" or "sessionStorage". */
export function remembered(store, key) {
  return {
    get() {
      try {
        return JSON.parse(window[store].getItem(key));
      } catch {
        return null;
      }
    },
    set(value) {
      try {
        window[store].setItem(key, JSON.stringify(value));
      } catch {
        // The page works on, until it is loaded again.
      }
    },
  };
}
