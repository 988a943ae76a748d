// Browser storage. It can be full or turned off, so errors are ignored.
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
