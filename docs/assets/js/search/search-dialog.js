// The search dialog of the site and the single file. It loads the engine and index on first use.
import { reloadWhenSafe } from "../offline/update-reload.js";
import { createElement } from "../runtime/create-element.js";
import { AssetNotFoundError, loadJson, loadModule } from "../runtime/lazy-assets.js";
import { hasUnsavedWork, RELOAD_DEFERRED_MESSAGE } from "../runtime/unsaved-work.js";

const BUTTON_HTML = `<svg viewBox="0 0 24 24" aria-hidden="true"><circle cx="10" cy="10" r="6"/>
  <path d="m14.5 14.5 6 6"/></svg><span>Search</span>`;
const DIALOG_HTML = `<div role="search"><form>
  <input type="search" aria-label="Search the rules" placeholder="Search the rules" autofocus
    autocapitalize="off" autocomplete="off" autocorrect="off" spellcheck="false" enterkeyhint="go">
  <button type="button" data-close>Close</button></form>
  <div class="search-results"><p role="status"></p><button type="button" data-retry hidden>Try again</button>
  <ol></ol></div></div>`;

export class SearchDialog {
  #dialog = createElement("dialog", { className: "search", innerHTML: DIALOG_HTML });
  #input = this.#dialog.querySelector("input");
  #retryButton = this.#dialog.querySelector("[data-retry]");
  #rootHref;
  #engine;
  #isLoading = false;
  #loadError;

  // Appends the search button to `header`. `rootHref` is the prefix of each result's path.
  constructor(header, rootHref) {
    this.#rootHref = rootHref;
    const dialog = this.#dialog;
    const button = createElement("button", { type: "button", className: "open-search", innerHTML: BUTTON_HTML });
    header.append(button);
    dialog.setAttribute("aria-label", "Search");
    document.body.append(dialog);
    button.addEventListener("click", () => this.open());
    this.#input.addEventListener("input", () => this.#updateResults());
    this.#retryButton.addEventListener("click", () => this.#retryLoad());
    addEventListener("online", () => dialog.open && this.#updateResults());
    addEventListener("popstate", () => dialog.close());
    dialog.addEventListener("click", ({ target }) => {
      if (target === dialog || target.closest("a, [data-close]")) dialog.close();
    });
    dialog.addEventListener("submit", (event) => {
      event.preventDefault();
      dialog.querySelector("a")?.click();
    });
    dialog.addEventListener("keydown", (event) => this.#handleKeyDown(event));
    addEventListener("keydown", (event) => {
      if (event.key !== "/" || event.target.closest("input, select, textarea")) return;
      event.preventDefault();
      this.open();
    });
  }

  open(query = this.#input.value) {
    this.#input.value = query;
    if (!this.#dialog.open) this.#dialog.showModal();
    this.#input.select();
    this.#updateResults();
  }

  // Opens for ?q=QUERY, and removes the parameter so that Back does not open the dialog again.
  openFromUrl(urlState) {
    const url = urlState.url;
    if (!url.searchParams.has("q")) return;
    this.open(url.searchParams.get("q"));
    url.searchParams.delete("q");
    history.replaceState(history.state, "", urlState.toHref(url));
  }

  #handleKeyDown(event) {
    // Material binds some letter keys to page navigation.
    event.stopPropagation();
    // By default, the first Escape only clears a search field.
    if (event.key === "Escape") this.#dialog.close();
    const offset = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!offset) return;
    event.preventDefault();
    const focusTargets = [this.#input, ...this.#dialog.querySelectorAll("a")];
    focusTargets[focusTargets.indexOf(document.activeElement) + offset]?.focus();
  }

  // If a newer release has removed the assets, only a reload can load them.
  async #retryLoad() {
    await this.#updateResults();
    if (!(this.#loadError instanceof AssetNotFoundError)) return;
    if (hasUnsavedWork()) {
      this.#setStatus(RELOAD_DEFERRED_MESSAGE);
    } else {
      const url = new URL(location.href);
      url.searchParams.set("q", this.#input.value);
      history.replaceState(history.state, "", url);
      // Safari leaves the focus in the text field, which would defer the reload.
      this.#retryButton.focus();
    }
    reloadWhenSafe();
  }

  async #updateResults() {
    if (this.#isLoading) return;
    if (!this.#engine) await this.#loadEngine();
    this.#retryButton.hidden = !this.#loadError;
    if (this.#loadError) return this.#setStatus("Search failed to load. Check your signal.");
    const query = this.#input.value.trim();
    const results = this.#engine.search(query);
    this.#dialog.querySelector("ol").replaceChildren(...results.map((result) => this.#createListItem(result)));
    this.#dialog.querySelector(".search-results").scrollTop = 0;
    if (!query) this.#setStatus("Type a rule, a missile or a roll.");
    else if (!results.length) this.#setStatus(`Nothing found for “${query}”.`);
    else this.#setStatus(results.length === 1 ? "1 result" : `${results.length} results, best first`);
  }

  async #loadEngine() {
    this.#isLoading = true;
    this.#loadError = undefined;
    this.#setStatus("Loading search…");
    try {
      const assets = [loadModule("search/search-engine.js"), loadJson("search-index.json")];
      const [{ SearchEngine }, index] = await Promise.all(assets);
      this.#engine = new SearchEngine(index);
    } catch (error) {
      this.#loadError = error;
    }
    this.#isLoading = false;
  }

  #setStatus(text) {
    this.#dialog.querySelector("[role=status]").textContent = text;
  }

  #createListItem({ path, title, breadcrumbs, segments }) {
    const excerpt = segments.map(({ text, isMatch }) => (isMatch ? createElement("mark", {}, text) : text));
    const lines = [
      createElement("strong", {}, title),
      createElement("small", {}, breadcrumbs.join(" › ")),
      createElement("span", {}, ...excerpt),
    ];
    return createElement("li", {}, createElement("a", { href: this.#rootHref + path }, ...lines));
  }
}
