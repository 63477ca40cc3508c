// Stores inputs in the query string. Dispatches "urlchange" when the inputs must be synchronized
// with the URL, and "pagerender" after a page is rendered.
const SEARCH_PARAMETER = "q";
const RETRY_DELAY_MS = 1000;

export class UrlState extends EventTarget {
  #retryTimer;

  get url() {
    return new URL(location.href);
  }

  toHref(url) {
    return url.href;
  }

  getRootHref(relativeRoot) {
    return relativeRoot;
  }

  // Distinguishes this copy of Salvo from other copies on the same origin.
  getStorageScope(relativeRoot) {
    return new URL(this.getRootHref(relativeRoot), location.href).pathname;
  }

  readParameters(prefix) {
    return [...this.url.searchParams]
      .filter(([name]) => name.startsWith(prefix) && name !== SEARCH_PARAMETER)
      .map(([name, value]) => [name.slice(prefix.length), value]);
  }

  writeParameters(prefix, entries) {
    const url = this.url;
    const otherEntries = [...url.searchParams].filter(([name]) => !name.startsWith(prefix));
    const prefixedEntries = entries.map(([name, value]) => [prefix + name, value]);
    url.search = new URLSearchParams([...otherEntries, ...prefixedEntries]);
    const href = this.toHref(url);
    clearTimeout(this.#retryTimer);
    // replaceState is rate-limited: Safari throws, and Chromium ignores the call.
    try {
      if (location.href !== href) history.replaceState(history.state, "", href);
    } catch (error) {
      console.warn(error);
    }
    if (location.href !== href) {
      this.#retryTimer = setTimeout(() => this.dispatchEvent(new Event("urlchange")), RETRY_DELAY_MS);
    }
  }
}
