// One value that this browser keeps. Storage can be full or turned off, and then there is nothing more to be done.
function attempt(action) {
  try {
    return action();
  } catch {
    return null;
  }
}

export const remembered = (key, storage = "localStorage") => ({
  get: () => attempt(() => JSON.parse(window[storage].getItem(key))),
  set: (value) => attempt(() => window[storage].setItem(key, JSON.stringify(value))),
  drop: () => attempt(() => window[storage].removeItem(key)),
});
