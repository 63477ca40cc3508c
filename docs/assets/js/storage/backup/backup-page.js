// The controls of the backup page. This is the entry point of a bundle that is loaded on demand.
import { downloadJson } from "../../runtime/download.js";
import { registerUnsavedWork } from "../../runtime/unsaved-work.js";
import { InvalidBackupError } from "./backup-file.js";
import { createBackup, planRestore } from "./backup.js";

const LAST_BACKUP_KEY = "backup time";
const HEADINGS_BY_STATUS = {
  added: "Will be added",
  conflict: "Yours is kept, as the backup's conflicts with it",
  warning: "To check afterwards",
  invalid: "Cannot be restored",
  present: "Already here",
};

const formatTime = (date) => date.toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });

// `children` are nodes or plain text, so nothing in a backup file is parsed as HTML.
function createElement(tagName, ...children) {
  const element = document.createElement(tagName);
  element.append(...children);
  return element;
}

export class BackupPage {
  #element;
  #context;
  #plan;
  #isBusy = false;

  constructor(element, context, signal) {
    this.#element = element;
    this.#context = context;
    const listen = (target, type, listener) => target.addEventListener(type, listener, { signal });
    const fileInput = this.#find("[type=file]");
    const clickHandlers = {
      "back-up": () => this.#run(() => this.#backUp()),
      "choose-file": () => fileInput.click(),
      confirm: () => this.#run(() => this.#restore()),
      cancel: () => this.#showPlan(undefined),
      retry: () => context.workerClient.restart(),
    };
    listen(element, "click", ({ target }) => clickHandlers[target.dataset.action]?.());
    listen(fileInput, "change", () => this.#run(() => this.#preview(fileInput)));
    listen(context.workerClient, "change", () => this.#renderWorkerStatus());
    listen(context.database, "change", () => this.#renderLastBackupTime());
    registerUnsavedWork(() => this.#isBusy || Boolean(this.#plan), signal);
    this.#setBusy(false);
    this.#renderLastBackupTime();
  }

  #find(selector) {
    return this.#element.querySelector(selector);
  }

  #setBusy(isBusy) {
    this.#isBusy = isBusy;
    for (const button of this.#element.querySelectorAll("button:not([data-action=retry])")) button.disabled = isBusy;
    this.#renderWorkerStatus();
  }

  // `operation` resolves to the message to show.
  async #run(operation) {
    const status = this.#find(".backup-status");
    status.textContent = "Working…";
    this.#setBusy(true);
    try {
      status.textContent = await operation();
    } catch (error) {
      console.warn(error);
      status.textContent = error instanceof InvalidBackupError ? error.message : `That failed. ${error.message}`;
    }
    this.#setBusy(false);
  }

  async #backUp() {
    const createdAt = new Date();
    const { text, contents } = await createBackup(this.#context, createdAt);
    if (!contents.length) return "There is nothing to back up: this browser has no fights, forces, rosters or house rules.";
    const localTime = new Date(createdAt - createdAt.getTimezoneOffset() * 60_000);
    const filename = `salvo-backup-${localTime.toISOString().slice(0, 10)}.json`;
    downloadJson(filename, text);
    // Full storage must not make the backup look as if it had failed.
    await this.#context.database.updateDocument(LAST_BACKUP_KEY, () => createdAt.getTime()).catch(console.warn);
    return `${filename} has ${new Intl.ListFormat("en-GB").format(contents)}. Look for it in your downloads.`;
  }

  async #preview(fileInput) {
    this.#showPlan(undefined);
    const bytes = await fileInput.files[0]?.arrayBuffer();
    fileInput.value = "";
    if (bytes) this.#showPlan(await planRestore(this.#context, bytes));
    return "";
  }

  async #restore() {
    const { items } = this.#plan;
    this.#showPlan(undefined);
    try {
      for (const item of items) await item.apply?.();
    } catch (error) {
      console.warn(error);
      const cause = error.name === "QuotaExceededError" ? "This browser's storage is full." : error.message;
      return `The restore stopped partway, and nothing of yours was lost. ${cause} Restore again to add the rest.`;
    }
    const addedCount = items.filter(({ status }) => status === "added").length;
    return `Restored: ${addedCount} ${addedCount === 1 ? "item was" : "items were"} added.`;
  }

  #showPlan(plan) {
    this.#plan = plan;
    this.#find(".restore-preview").hidden = !plan;
    if (!plan) return;
    const hasAdditions = plan.items.some(({ status }) => status === "added");
    const summary = hasAdditions ? "Nothing of yours will be removed or changed." : "It has nothing to add.";
    const nodes = [createElement("p", `The backup that you chose was made on ${formatTime(plan.createdAt)}. ${summary}`)];
    for (const [status, heading] of Object.entries(HEADINGS_BY_STATUS)) {
      const listItems = plan.items.filter((item) => item.status === status).map(({ text }) => createElement("li", text));
      if (listItems.length) nodes.push(createElement("h2", heading), createElement("ul", ...listItems));
    }
    this.#find(".restore-items").replaceChildren(...nodes);
    this.#find("[data-action=confirm]").hidden = !hasAdditions;
    this.#find(".restore-preview").focus();
  }

  #renderWorkerStatus() {
    const { statusMessage, canRetry } = this.#context.workerClient;
    this.#find(".worker-status").hidden = !(this.#isBusy && statusMessage);
    this.#find(".worker-status span").textContent = statusMessage;
    this.#find("[data-action=retry]").hidden = !canRetry;
  }

  async #renderLastBackupTime() {
    const time = await this.#context.database.readDocument(LAST_BACKUP_KEY).catch(console.warn);
    this.#find(".last-backup").textContent = time
      ? `Last backup: ${formatTime(new Date(time))}.`
      : "No backup has been made in this browser.";
  }
}
