// The registry of work that a reload would lose, such as an open form or data that is only in
// memory because storage failed. Automatic reloads wait until there is none.
//
// The registry is the listener list of a window event, so separately bundled scripts share it.
const QUERY_EVENT = "salvo-unsaved-work-query";
export const RELOAD_DEFERRED_MESSAGE =
  "Salvo has been updated. It will reload when no form is open and all your work is stored.";

// `isUnsaved()` is called before each automatic reload, until the optional `signal` aborts.
export function registerUnsavedWork(isUnsaved, signal) {
  const listener = (event) => {
    if (isUnsaved()) event.preventDefault();
  };
  addEventListener(QUERY_EVENT, listener, { signal });
}

export function hasUnsavedWork() {
  return !dispatchEvent(new Event(QUERY_EVENT, { cancelable: true }));
}
