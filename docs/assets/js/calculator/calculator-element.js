// Sends a calculator's inputs and actions to the worker, and synchronizes the inputs with the URL.
import { isOwnUrl, recordUrlOrigin, trackLinkOrigins } from "../house-rules/link-origin.js";
import { isOtherRelease } from "../runtime/release.js";
import { RELOAD_DEFERRED_MESSAGE } from "../runtime/unsaved-work.js";
import { getHouseRulesStore } from "../storage/house-rules-store.js";
import { renderBody, renderError, renderResponse } from "./calculator-view.js";
import { getDefaultValue, listControls, prefillControls } from "./dom-patch.js";
import { InputStore } from "./input-store.js";
import { StatusLine } from "./status-line.js";

const URL_WRITE_DELAY_MS = 20;
// Longer than most answers take, so that the write does not compete with one.
const UNANSWERED_URL_WRITE_DELAY_MS = 150;
const LINK_REQUEST_DELAY_MS = 400;
// How long Python works on a comparison before the page shows the cases that are finished.
const CASE_BATCH_SECONDS = 0.2;
const HOUSE_RULES_PARAMETER = "house";
const INTERNAL_ERROR_MESSAGE = "Salvo failed on these inputs. Change any input to continue.";
const OTHER_RELEASE_DETAIL = "This calculator needs the update. Store or export your work, then reload the page.";

export function defineCalculatorElement(workerClient, urlState) {
  trackLinkOrigins();

  class CalculatorElement extends HTMLElement {
    #inputs;
    // Edits and button presses that no response has applied yet.
    #pendingActions = [];
    // Whether the inputs come from the URL or an edit, not from defaults or the input store.
    #hasExplicitInputs;
    // The house rules of a shared link, possibly "", or null to use the user's own.
    #linkedHouseRules = null;
    #isOpeningLink;
    #usesStoredInputs;
    #storedInputsJson;
    #urlInputsJson;
    #inputStore;
    #houseRulesStore;
    #houseRulesWarning = "";
    // Whether a request is waiting for the stored house rules to load.
    #isRequestDeferred = false;
    #statusLine;
    #pagePath;
    #latestRequest;
    #linkRequestTimer;
    #urlWriteTimer;
    #abortController;
    #intersectionObserver;

    connectedCallback() {
      this.#pagePath = urlState.url.pathname;
      const scope = urlState.getStorageScope(this.dataset.root);
      this.#inputStore = new InputStore(scope, this.dataset.game);
      this.#houseRulesStore = getHouseRulesStore(workerClient, scope, this.dataset.game);
      this.#statusLine = new StatusLine(this, workerClient);
      this.#addListeners();
      // The user may have typed before this element was upgraded.
      const editedControls = listControls(this).filter((control) => control.value !== getDefaultValue(control));
      this.#loadInputsFromUrl();
      for (const control of editedControls) this.#handleInput(control);
      if (this.#hasExplicitInputs && this.#parameterPrefix) this.#scrollIntoViewIfLinked();
    }

    disconnectedCallback() {
      this.#abortController.abort();
      this.#intersectionObserver.disconnect();
      clearTimeout(this.#linkRequestTimer);
    }

    // The calculators on a rules page share one query string.
    get #parameterPrefix() {
      return "alone" in this.dataset ? "" : `${this.dataset.id}.`;
    }

    #addListeners() {
      this.#abortController = new AbortController();
      const { signal } = this.#abortController;
      const addListener = (target, type, listener) => target.addEventListener(type, listener, { signal });
      const inputSection = this.querySelector(".inputs");
      addListener(inputSection, "input", ({ target }) => this.#handleInput(target));
      addListener(inputSection, "focusin", () => workerClient.start());
      addListener(inputSection, "pointerdown", () => workerClient.start());
      addListener(this, "submit", (event) => event.preventDefault());
      addListener(this, "click", ({ target }) => this.#handleClick(target));
      addListener(workerClient, "change", () => this.#statusLine.render());
      addListener(urlState, "urlchange", () => this.#handleUrlChange());
      addListener(window, "salvo-before-reload", () => this.#writeUrl());
      // Back restores the inputs from this history entry, so it is written before a link leaves it.
      const flushBeforeNavigation = ({ target }) => target.closest("a[href]") && this.#flushUrlWrite();
      document.addEventListener("click", flushBeforeNavigation, { signal, capture: true });
      addListener(this.#houseRulesStore, "change", () => this.#handleHouseRulesChange());
      // Another calculator on the page may have changed a shared input since this one was visible.
      this.#intersectionObserver = new IntersectionObserver(([{ isIntersecting }]) => {
        if (isIntersecting && !this.#hasExplicitInputs && this.#parameterPrefix) this.#applyStoredInputs();
      });
      this.#intersectionObserver.observe(this);
    }

    #loadInputsFromUrl() {
      this.#inputs = urlState.readParameters(this.#parameterPrefix);
      this.#urlInputsJson = JSON.stringify(this.#inputs);
      this.#hasExplicitInputs = this.#inputs.length > 0;
      this.#usesStoredInputs = false;
      const isSharedLink = this.#hasExplicitInputs && !isOwnUrl(this.dataset.id, this.#urlInputsJson);
      this.#setLinkedHouseRules(isSharedLink ? (new Map(this.#inputs).get(HOUSE_RULES_PARAMETER) ?? "") : null);
      this.#isOpeningLink = isSharedLink;
      if (this.#hasExplicitInputs) {
        prefillControls(this, this.#inputs);
        this.#recalculate();
      } else if (!this.#applyStoredInputs()) {
        // The prerendered result uses the printed rules, so it is stale only under house rules.
        if (this.#houseRulesStore.record && this.#hasHouseRulesChanged) this.#recalculate();
        else if (!this.#parameterPrefix) this.#sendRequest();
      }
    }

    #setLinkedHouseRules(houseRules) {
      this.#linkedHouseRules = houseRules;
      this.toggleAttribute("data-linked", houseRules !== null);
    }

    get #hasHouseRulesChanged() {
      const { activeText, warning } = this.#houseRulesStore;
      return activeText !== (this.#latestRequest?.house ?? "") || warning !== this.#houseRulesWarning;
    }

    #handleHouseRulesChange() {
      if (this.#hasHouseRulesChanged) this.#recalculate();
      else if (this.#isRequestDeferred) this.#sendRequest();
    }

    // Returns whether the stored inputs changed anything.
    #applyStoredInputs() {
      const storedInputs = this.#inputStore.readInputs();
      const differsFromStore = ({ dataset: { carry: key }, value }) =>
        key in storedInputs && (storedInputs[key] !== value || `${key}-2` in storedInputs);
      const storedInputsJson = JSON.stringify(storedInputs);
      if (storedInputsJson === this.#storedInputsJson || !listControls(this).some(differsFromStore)) return false;
      this.#storedInputsJson = storedInputsJson;
      this.#inputs = [];
      this.#usesStoredInputs = true;
      this.#recalculate();
      return true;
    }

    // The calculator edited last has the last parameters. Back and Forward keep their own position.
    #scrollIntoViewIfLinked() {
      const { hash, searchParams } = urlState.url;
      const lastName = [...searchParams.keys()].findLast((name) => name.includes("."));
      // On a slow load, Material has already recorded a scroll position of 0.
      const hasScrollPosition = history.state !== null && history.state.y !== 0;
      if (!hash && !hasScrollPosition && lastName.startsWith(this.#parameterPrefix)) {
        setTimeout(() => this.scrollIntoView());
      }
    }

    // Back, or a link with other inputs, replaces the inputs. A link to a heading only omits them.
    #handleUrlChange() {
      const urlInputs = urlState.readParameters(this.#parameterPrefix);
      const isSamePage = urlState.url.pathname === this.#pagePath;
      const hasOtherInputs = urlInputs.length > 0 && JSON.stringify(urlInputs) !== this.#urlInputsJson;
      if (isSamePage && hasOtherInputs) this.#loadInputsFromUrl();
      else this.#writeUrl();
    }

    #handleInput({ name, value }) {
      this.#inputs = [...this.#inputs.filter(([otherName]) => otherName !== name), [name, value]];
      this.#dispatchAction(`edit ${name}`);
    }

    #handleClick({ dataset }) {
      if ("retry" in dataset) {
        workerClient.restart();
        this.#sendRequest();
      } else if ("ownRules" in dataset) {
        this.#setLinkedHouseRules(null);
        this.#recalculate();
        this.querySelector(".reset").focus({ preventScroll: true });
      } else if (dataset.action) {
        // A phone shows its keyboard only if focus() is called during the user gesture.
        if (dataset.focuses) document.getElementById(dataset.focuses).focus();
        this.#dispatchAction(dataset.action);
      }
    }

    #dispatchAction(action) {
      const isRepeatedEdit = action.startsWith("edit ") && action === this.#pendingActions.at(-1);
      if (!isRepeatedEdit) this.#pendingActions.push(action);
      this.#hasExplicitInputs = true;
      this.#recalculate();
      this.#scheduleUrlWrite(UNANSWERED_URL_WRITE_DELAY_MS);
    }

    #recalculate() {
      this.#statusLine.markStale();
      this.#sendRequest();
    }

    // With `resolveLinks`, Python also determines the house rules that each link in the result needs.
    // With `continues`, it reuses the cases that it evaluated for the previous response.
    #sendRequest({ resolveLinks = false, continues = resolveLinks } = {}) {
      clearTimeout(this.#linkRequestTimer);
      this.#isRequestDeferred = !this.#houseRulesStore.record;
      if (this.#isRequestDeferred) {
        workerClient.start();
        this.#statusLine.render();
        return;
      }
      this.#houseRulesWarning = this.#houseRulesStore.warning;
      const { id, game, root } = this.dataset;
      const request = (this.#latestRequest = {
        id,
        game,
        root: urlState.getRootHref(root),
        inputs: this.#inputs,
        actions: this.#pendingActions,
        memory: this.#inputStore.readInputs(),
        recall: this.#usesStoredInputs,
        house: this.#houseRulesStore.activeText,
        link: this.#linkedHouseRules,
        arriving: this.#isOpeningLink && !this.#pendingActions.length,
        thorough: resolveLinks,
        // A response that only resolves links must have every case.
        batch_seconds: resolveLinks ? undefined : CASE_BATCH_SECONDS,
        continues,
      });
      workerClient.sendRequest(this, request, (response) => {
        if (request !== this.#latestRequest || !this.isConnected) return;
        if (!resolveLinks) this.#handleResponse(response);
        else if (response.body) renderBody(this, response);
      });
      this.#statusLine.render();
    }

    // replaceState is slow, so the result is painted first. With requestAnimationFrame, an empty
    // frame would delay the result until the next one.
    #scheduleUrlWrite(delayMs = URL_WRITE_DELAY_MS) {
      clearTimeout(this.#urlWriteTimer);
      this.#urlWriteTimer = setTimeout(() => this.#flushUrlWrite(), delayMs);
    }

    #flushUrlWrite() {
      if (this.#urlWriteTimer === undefined) return;
      clearTimeout(this.#urlWriteTimer);
      this.#urlWriteTimer = undefined;
      this.#writeUrl();
    }

    #writeUrl() {
      // The URL changes as soon as a link is followed, before the next page is rendered.
      if (!this.#latestRequest || urlState.url.pathname !== this.#pagePath) return;
      const titleLink = this.querySelector(".widget-title a");
      if (titleLink) titleLink.href = `${titleLink.href.split("?")[0]}?${new URLSearchParams(this.#inputs)}`;
      const prefix = this.#parameterPrefix;
      if (this.#hasExplicitInputs || !prefix) urlState.writeParameters(prefix, this.#inputs);
      this.#urlInputsJson = JSON.stringify(urlState.readParameters(prefix));
      recordUrlOrigin(this.dataset.id, this.#urlInputsJson, this.#linkedHouseRules === null);
    }

    #handleResponse(response) {
      const hadActions = this.#pendingActions.length > 0;
      this.#pendingActions = [];
      // The worker's tables could contradict those on a page of another release.
      if (isOtherRelease(document)) return this.#showError(RELOAD_DEFERRED_MESSAGE, OTHER_RELEASE_DETAIL);
      if (response.fault) return this.#showError(INTERNAL_ERROR_MESSAGE, response.fault);
      this.#inputs = response.inputs;
      this.#usesStoredInputs = this.#isOpeningLink = false;
      this.#setLinkedHouseRules(response.link ?? null);
      if (hadActions) this.#inputStore.writeInputs(response.memory);
      renderResponse(this, response);
      const status = [response.status || response.house_fault, this.#houseRulesWarning].join(" ").trim();
      this.#statusLine.showResult({ ...response, status });
      if (response.state === "partial") {
        this.#sendRequest({ continues: true });
      } else if (response.unsure) {
        this.#linkRequestTimer = setTimeout(() => this.#sendRequest({ resolveLinks: true }), LINK_REQUEST_DELAY_MS);
      }
      this.#scheduleUrlWrite();
      // Forces layout now, while the browser is idle before its next frame.
      this.getBoundingClientRect();
    }

    #showError(message, detail) {
      renderError(this, detail);
      this.#statusLine.showResult({ state: "invalid", status: message, spoken: message });
    }
  }
  customElements.define("salvo-widget", CalculatorElement);
}
