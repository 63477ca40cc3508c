// Sends the editor's values and actions to Python, and stores the changes that it returns.
import { patchElement } from "../calculator/dom-patch.js";
import { downloadJson } from "../runtime/download.js";
import { registerUnsavedWork } from "../runtime/unsaved-work.js";

// Far above the size limit, which Python reports.
const MAX_READ_BYTES = 1e6;
const MAX_UNDO_STEP_COUNT = 50;
// By store, so that the steps outlive an editor element.
const undoStacks = new Map();
let editorCount = 0;

async function readAsBase64(file) {
  const bytes = new Uint8Array(await file.slice(0, MAX_READ_BYTES).arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

export class Editor {
  #element;
  #context;
  #id = `house-${++editorCount}`;
  #view = {};
  #typedValues = {};
  #undoSteps;
  // No action is dropped, and each one sees what the previous one stored.
  #pendingActions = [];
  #renderedState;

  // `context.store` must be loaded.
  constructor(element, context) {
    this.#element = element;
    this.#context = context;
    const { store, draft, urlState } = context;
    if (!undoStacks.has(store)) undoStacks.set(store, []);
    this.#undoSteps = undoStacks.get(store);
    const { view = {}, typedValues = {} } = draft.read() ?? {};
    this.#view = { ...view, message: "" };
    this.#typedValues = typedValues;
    this.#addListeners();
    this.#renderLoadingStatus();

    const { beside: table } = element.dataset;
    const parameters = new Map(table ? [] : urlState.readParameters(""));
    if (parameters.has("house")) this.#enqueue("import_link", parameters.get("house"));
    else if (parameters.has("table")) this.#enqueue("open", parameters.get("table"));
    else if (table && !view.table) this.#enqueue("open", table);
    else this.#enqueue("render");
    if (!table) urlState.writeParameters("", []);
  }

  #addListeners() {
    const { workerClient, store, signal } = this.#context;
    const element = this.#element;
    const listen = (target, type, listener) => target.addEventListener(type, listener, { signal });
    listen(element, "input", ({ target }) => this.#handleInput(target));
    listen(element, "change", ({ target }) => this.#handleChange(target));
    listen(element, "click", ({ target }) => this.#handleClick(target.closest("button")));
    listen(element, "submit", (event) => {
      event.preventDefault();
      event.stopPropagation();
      this.#enqueue("save");
    });
    if (element.dataset.beside) {
      listen(element.parentElement.querySelector("tbody"), "click", ({ target }) => this.#handleTableClick(target));
    }
    listen(workerClient, "change", () => this.#renderLoadingStatus());
    listen(store, "change", () => this.#renderIfOutdated());
    const isChanging = () => this.#renderedState && this.#pendingActions.length > 0;
    registerUnsavedWork(() => this.#hasInput || isChanging(), signal);
  }

  get #hasInput() {
    return Object.keys(this.#typedValues).length > 0 || Boolean(this.#view.incoming_text);
  }

  #saveDraft() {
    this.#context.draft.write(this.#hasInput ? { view: this.#view, typedValues: this.#typedValues } : null);
  }

  #handleInput({ name, value }) {
    if (!name) return;
    this.#typedValues[name] = value;
    this.#saveDraft();
  }

  #handleTableClick(target) {
    const cell = target.closest("td, th");
    if (!cell || target.closest("a")) return;
    const column = cell.closest("[data-columns]").dataset.columns.split(" ")[cell.cellIndex];
    this.#enqueue("open_cell", String(cell.parentElement.sectionRowIndex), column);
  }

  async #handleChange(control) {
    if (control.dataset.action) this.#enqueue(...JSON.parse(control.dataset.action));
    if (control.files?.length) {
      // As bytes, so that Python decodes the file exactly as the command does.
      const content = await readAsBase64(control.files[0]);
      control.value = "";
      this.#enqueue("import_file", content);
    }
  }

  #handleClick(button) {
    if (!button?.dataset.action) return;
    const { workerClient, store } = this.#context;
    const [name, ...parameters] = JSON.parse(button.dataset.action);
    const filename = `salvo-${this.#element.dataset.game}-house-rules.json`;
    const localHandlers = {
      retry: () => workerClient.restart(),
      print: () => print(),
      export: () => downloadJson(filename, store.record.text),
      export_unmerged: (index) => downloadJson(filename, store.record.unmerged_texts[index]),
      close: () => this.#close(),
    };
    if (name in localHandlers) localHandlers[name](...parameters);
    else this.#enqueue(name, ...parameters);
  }

  #close() {
    this.#typedValues = {};
    this.#saveDraft();
    this.#element.parentElement.querySelector("[data-changes]").focus();
    this.#element.remove();
  }

  async #enqueue(...action) {
    if (this.#pendingActions.push(action) > 1) return;
    try {
      while (this.#pendingActions.length) {
        await this.#runAction(this.#pendingActions[0]);
        this.#pendingActions.shift();
      }
      this.#renderIfOutdated();
    } catch (error) {
      this.#pendingActions = [];
      this.#context.draft.write(null);
      this.#renderError(error);
    }
  }

  async #runAction(action) {
    const { store } = this.#context;
    let request, response;
    // If another tab has saved meanwhile, the action is applied again to its rules.
    do {
      [request, response] = await this.#sendRequest(action);
    } while (response.changes && !(await store.update(request.record, response.changes)));

    if (action[0] === "undo") this.#undoSteps.pop();
    if (response.undo_step) this.#undoSteps.push(response.undo_step);
    if (this.#undoSteps.length > MAX_UNDO_STEP_COUNT) this.#undoSteps.shift();
    this.#applyResponse(request, response);
    const focusId = response.focus_id;
    // The result of a change is rendered only now, when it is known whether the write succeeded.
    if (response.changes) [request, response] = await this.#sendRequest(["render"]);
    this.#renderedState = { record: request.record, isUnsaved: request.is_unsaved, sharedTexts: request.shared_texts };
    this.#render(response.html, focusId);
  }

  async #sendRequest(action) {
    const { workerClient, store, root } = this.#context;
    const request = {
      to: "house",
      game: this.#element.dataset.game,
      editor_id: this.#id,
      root,
      record: store.record,
      shared_texts: store.sharedTexts,
      action,
      view: this.#view,
      typed_values: { ...this.#typedValues },
      is_full_page: !this.#element.dataset.beside,
      is_unsaved: store.isUnsaved,
      undo_step: action[0] === "undo" ? this.#undoSteps.at(-1) : undefined,
      undo_count: this.#undoSteps.length,
    };
    const response = await new Promise((resolve) => workerClient.sendRequest(this, request, resolve));
    if (response.fault) throw new Error(response.fault);
    return [request, response];
  }

  #applyResponse(request, response) {
    const isNewer = ([name, value]) => request.typed_values[name] !== value;
    const newerValues = Object.fromEntries(Object.entries(this.#typedValues).filter(isNewer));
    this.#typedValues = { ...response.typed_values, ...newerValues };
    this.#view = response.view;
    this.#saveDraft();
  }

  #renderIfOutdated() {
    const { record, isUnsaved, sharedTexts } = this.#context.store;
    const rendered = this.#renderedState;
    const isCurrent =
      rendered?.record === record && rendered.isUnsaved === isUnsaved && `${rendered.sharedTexts}` === `${sharedTexts}`;
    if (!isCurrent && !this.#pendingActions.length) this.#enqueue("render");
  }

  #renderLoadingStatus() {
    const { statusMessage, canRetry } = this.#context.workerClient;
    if (this.#renderedState) return;
    this.#element.textContent = `${statusMessage || "Loading…"} `;
    if (canRetry) {
      this.#element.insertAdjacentHTML("beforeend", `<button data-action='["retry"]'>Retry</button>`);
    }
  }

  #render(html, focusId) {
    const hadAlert = this.#element.querySelector(".house-alert");
    patchElement(this.#element, html, () => true);
    for (const control of this.#element.querySelectorAll("[name]")) {
      const typedValue = this.#typedValues[control.name];
      if (typedValue !== undefined && control.value !== typedValue) control.value = typedValue;
    }
    if (focusId) document.getElementById(focusId)?.focus();
    if (!hadAlert) this.#element.querySelector(".house-alert")?.scrollIntoView({ block: "center" });
  }

  #renderError({ message }) {
    const statusLine = this.#element.querySelector("[role=status]") ?? this.#element;
    statusLine.textContent = `Salvo could not finish that action: ${message}`;
    statusLine.parentElement.classList.add("has-message");
  }
}
