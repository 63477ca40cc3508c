// Renders the modal dialog over the board: an action's form, a menu, the roster or a result.
import { patchForm, patchKeepingDetails, prefillControls } from "../calculator/dom-patch.js";
import { Notice } from "./notice.js";

// A keypad comes before its text field, whose focus would open a phone's keyboard over it.
function focusGroup(group) {
  (group.querySelector(".keys button") ?? group.querySelector("button, [name]"))?.focus();
  group.scrollIntoView({ block: "nearest" });
}

export class FightDialog {
  #element;

  constructor(element) {
    this.#element = element;
    this.notice = new Notice(element.querySelector(".refusal"));
    element.addEventListener("submit", (event) => event.preventDefault());
  }

  get isOpen() {
    return this.#element.open;
  }

  // `isUpdate` keeps the controls and the scroll position of the form that is already shown.
  render({ panel, inputs, focus: focusId }, { isUpdate }) {
    if (!this.#element.isConnected) return;
    const form = this.#element.querySelector(".form");
    const heading = this.#element.querySelector("h2");
    if (!isUpdate) for (const part of this.#element.querySelectorAll(".form, .body, .buttons")) part.replaceChildren();
    heading.textContent = panel.title;
    patchForm(form, panel.form, panel.state === "current");
    for (const name of ["headline", "body", "buttons"]) {
      patchKeepingDetails(this.#element.querySelector(`.${name}`), panel[name] ?? "");
    }
    this.#element.querySelector("[data-close]").textContent = inputs ? "Cancel" : "Close";
    if (!this.isOpen) this.#element.showModal();
    if (!isUpdate) this.#element.scrollTop = 0;
    if (!this.#element.contains(document.activeElement)) heading.focus();
    if (focusId) focusGroup(document.getElementById(focusId));
  }

  // Shows a saved form without waiting for Python.
  renderDraft({ panel, inputs }) {
    this.render({ panel, inputs }, { isUpdate: false });
    prefillControls(this.#element, inputs);
  }

  close() {
    this.notice.show("");
    this.#element.close();
  }
}
