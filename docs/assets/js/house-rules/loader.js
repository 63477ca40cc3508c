// Loads the other house rules modules, but only for a user who has house rules or opens the editor.
import { createBundleLoader, loadJson } from "../runtime/lazy-assets.js";
import { DraftStore } from "../storage/draft-store.js";
import { getHouseRulesStore } from "../storage/house-rules-store.js";

const LOADING_MESSAGE = "The figures here leave out your house rules until those have loaded.";
const FAILURE_MESSAGE = "House rules failed to load, so the figures here leave them out.";
// Inline, because the notice must show when the style sheet cannot be fetched.
const NOTICE_STYLE =
  "position:fixed;inset:auto 0 0;z-index:4;margin:0;padding:8px 12px;font-size:14px;" +
  "background:var(--flame);color:var(--navy)";

const loadBundle = createBundleLoader("house-rules/editor-bundle.js", "house-styles.json");

export function defineHouseRules(workerClient, urlState, site) {
  const scope = urlState.getStorageScope(site.root);
  const getPageGame = () => urlState.url.pathname.slice(site.path.length).split("/")[0];
  const createDraftStore = (game, table) => new DraftStore(scope, `${game} editor ${table}`);
  const notice = Object.assign(document.createElement("p"), { role: "status", style: NOTICE_STYLE });
  // Identifies the house rules that the current page shows.
  let annotationKey = "";

  function showNotice(message) {
    notice.textContent = message;
    document.querySelector(".md-typeset h1")?.after(notice);
  }

  async function updateAnnotations() {
    if (!document.querySelector("[data-table], [data-read], .ruling, .erratum, .cards")) return;
    const game = getPageGame();
    const store = getHouseRulesStore(workerClient, scope, game);
    store.addEventListener("change", updateAnnotations);
    const { activeText: text } = await store.load();
    // A step in the answer to someone's link carries that link's house rules.
    const link = urlState.url.searchParams.get("house") ?? "";
    const key = text + link;
    if (key === annotationKey || game !== getPageGame()) return;
    annotationKey = key;
    if (key) {
      showNotice(LOADING_MESSAGE);
      workerClient.start();
    }
    try {
      const [{ annotatePage, updateCards }, figures] = await Promise.all([
        loadBundle(),
        key && loadJson(`house-reads-${game}.json`),
      ]);
      if (key !== annotationKey || game !== getPageGame()) return;
      await annotatePage({ workerClient, urlState, game, text, link, figures, root: site.root });
      await updateCards({ workerClient, urlState, game, text, root: site.root });
      if (key === annotationKey) notice.remove();
    } catch (error) {
      console.warn(error);
      showNotice(FAILURE_MESSAGE);
    }
  }

  class HouseRulesElement extends HTMLElement {
    #abortController;

    async connectedCallback() {
      this.#abortController = new AbortController();
      const { signal } = this.#abortController;
      const { game, beside: table = "" } = this.dataset;
      workerClient.start();
      this.textContent = "Loading…";
      try {
        const [{ Editor }, store] = await Promise.all([
          loadBundle(),
          getHouseRulesStore(workerClient, scope, game).load(),
        ]);
        if (signal.aborted) return;
        const draft = createDraftStore(game, table);
        new Editor(this, { workerClient, urlState, store, draft, root: site.root, signal });
      } catch (error) {
        console.warn(error);
        this.textContent = "House rules failed to load. Reload the page to try again.";
      }
    }

    disconnectedCallback() {
      this.#abortController.abort();
    }
  }
  customElements.define("salvo-house", HouseRulesElement);

  function openEditorBeside(tableElement) {
    if (tableElement.querySelector("salvo-house")) return;
    // The editor changes the user's own rules, so the table must stop showing a link's.
    if (urlState.url.searchParams.has("house")) {
      urlState.writeParameters("", urlState.readParameters("").filter(([name]) => name !== "house"));
      updateAnnotations();
    }
    const editor = document.createElement("salvo-house");
    Object.assign(editor.dataset, { game: getPageGame(), beside: tableElement.dataset.table });
    tableElement.querySelector(".scroll").after(editor);
  }

  // A table's link to the house rules page opens the editor beside that table instead.
  function interceptChangeLink(event) {
    const tableElement = event.target.closest?.("a[data-changes]")?.closest("[data-table]");
    if (!tableElement || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    tableElement.querySelector("salvo-house select")?.focus();
    openEditorBeside(tableElement);
  }

  function reopenDrafts() {
    if (urlState.url.searchParams.has("house")) return;
    for (const link of document.querySelectorAll("[data-table] a[data-changes]")) {
      const tableElement = link.closest("[data-table]");
      if (createDraftStore(getPageGame(), tableElement.dataset.table).read()) openEditorBeside(tableElement);
    }
  }

  addEventListener("click", interceptChangeLink, { capture: true });
  urlState.addEventListener("urlchange", updateAnnotations);
  urlState.addEventListener("pagerender", () => {
    annotationKey = "";
    updateAnnotations();
    reopenDrafts();
  });
}
