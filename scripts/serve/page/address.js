// Addresses. Each holds all the state of its screen, so that it survives a reload.

/** @typedef {Record<string, string | number | boolean | null | undefined>} Query */

/**
 * @param {string} path
 * @param {Query} query What is empty or false is left out.
 */
export function address(path, query = {}) {
  const given = Object.entries(query).filter(([, value]) => value);
  const search = new URLSearchParams(
    given.map(([name, value]) => [name, value === true ? "1" : String(value)]),
  );
  const readable = String(search).replaceAll("%3A", ":").replaceAll("%2C", ",").replaceAll("%3B", ";");
  return `#/${path}${readable && `?${readable}`}`;
}

/**
 * Changes the address of the screen that is shown, without drawing it again.
 * @param {string} path
 * @param {Query} query
 */
export function remember(path, query) {
  history.replaceState(history.state, "", address(path, query));
}

/** The screen, the name after it, and the query. */
export function currentAddress() {
  const [path, ...search] = location.hash.replace(/^#\/?/, "").split("?");
  const [screen, name = ""] = path.split("/");
  return { screen, name, query: new URLSearchParams(search.join("?")) };
}
