// The views of the offline copy: the control on the Downloads page, and an installed app's notice.
import { isInstalledApp } from "./offline-copy.js";

const NOTICE_DURATION_MS = 5000;
const SAVED_MESSAGE = "Saved. The site is ready to use offline.";
const STATE_MESSAGES = {
  unknown: "",
  unavailable: "This browser cannot save the site: that needs HTTPS. Take the one file below.",
  none: "Not saved yet.",
  partial: "Only part of the site is saved.",
  complete: SAVED_MESSAGE,
};

function formatStatus({ state, task, outcome, isBusy, progress }) {
  if (isBusy && task === "save") return "Saving…";
  if (isBusy) return `${STATE_MESSAGES[state]} ${progress ? "Updating…" : "Checking for updates…"}`;
  if (outcome === "failed" && state === "complete") {
    return `${SAVED_MESSAGE} It could not be updated just now.`;
  }
  if (outcome === "failed") return "Saving failed or was stopped. Try again when you have a signal.";
  if (outcome === "unchanged" && state === "complete") return `${SAVED_MESSAGE} It is up to date.`;
  return STATE_MESSAGES[state];
}

// A screen reader announces a live region again on every assignment, even of the same text.
function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

export function defineOfflineControl(offlineCopy) {
  class OfflineControl extends HTMLElement {
    #abortController;

    connectedCallback() {
      this.#abortController = new AbortController();
      offlineCopy.addEventListener("change", () => this.#render(), { signal: this.#abortController.signal });
      this.onclick = ({ target }) => target.dataset.action && offlineCopy[target.dataset.action]();
      this.#render();
      offlineCopy.refreshState();
    }

    disconnectedCallback() {
      this.#abortController.abort();
    }

    #render() {
      const { state, isBusy, progress } = offlineCopy;
      const getButton = (action) => this.querySelector(`[data-action=${action}]`);
      const hadFocus = this.contains(document.activeElement);
      getButton("save").textContent = state === "complete" ? "Save again" : "Save for offline use";
      getButton("save").disabled = isBusy || state === "unknown" || state === "unavailable";
      getButton("update").hidden = state !== "complete";
      getButton("update").disabled = isBusy;
      getButton("stop").hidden = !isBusy;
      getButton("remove").hidden = isBusy || !["partial", "complete"].includes(state);
      this.querySelector("progress").hidden = !isBusy;
      this.querySelector("progress").value = progress;
      setText(this.querySelector("[role=status]"), formatStatus(offlineCopy));
      const focusableSelector = "button:enabled:not([hidden])";
      if (hadFocus && !document.activeElement.matches(focusableSelector)) {
        this.querySelector(focusableSelector)?.focus();
      }
    }
  }
  customElements.define("salvo-offline", OfflineControl);
}

// An installed app saves automatically, and its user needs to know when it can go offline.
export function announceAppSaving(offlineCopy) {
  if (!isInstalledApp()) return;
  const notice = Object.assign(document.createElement("div"), { className: "saving-notice" });
  notice.setAttribute("role", "status");
  document.body.append(notice);
  let clearTimer;
  offlineCopy.addEventListener("change", () => {
    const { task, isBusy } = offlineCopy;
    if (task !== "save" || !(isBusy || notice.textContent)) return;
    setText(notice, isBusy ? "Saving Salvo for use with no signal…" : formatStatus(offlineCopy));
    clearTimeout(clearTimer);
    if (!isBusy) clearTimer = setTimeout(() => setText(notice, ""), NOTICE_DURATION_MS);
  });
}
