// The frame and the buttons of the sharing dialogs.
import { createElement } from "../runtime/create-element.js";

export function createButton(label, onclick, className = "quiet") {
  return createElement("button", { type: "button", className, onclick }, label);
}

// A modal dialog that is removed when it closes, and closes on navigation.
export function showModal(title, ...children) {
  const abortController = new AbortController();
  const heading = createElement("h2", { tabIndex: -1, autofocus: true }, title);
  const dialog = createElement("dialog", { className: "sharing md-typeset", ariaLabel: title });
  dialog.append(createElement("div", { className: "title" }, heading, createButton("Close", () => dialog.close())));
  dialog.append(...children);
  dialog.addEventListener("close", () => {
    abortController.abort();
    dialog.remove();
  });
  addEventListener("popstate", () => dialog.close(), { signal: abortController.signal });
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}
