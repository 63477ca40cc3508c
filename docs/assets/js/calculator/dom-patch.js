// Updates the DOM to match HTML from Python, preserving focus, the caret and scroll positions.
import morphdom from "morphdom";

// By default, an unchanged subtree is skipped, so a scrolled table keeps its position.
export function patchElement(element, html, onBeforeElUpdated = (from, to) => !from.isEqualNode(to)) {
  const updatedElement = element.cloneNode();
  updatedElement.innerHTML = html;
  morphdom(element, updatedElement, { childrenOnly: true, onBeforeElUpdated });
}

// As `patchElement`, and each <details> stays as the user left it.
export function patchKeepingDetails(element, html) {
  patchElement(element, html, (from, to) => {
    if (to.matches("details")) to.open = from.open;
    return !from.isEqualNode(to);
  });
}

// `isEqualNode` compares attributes, and so misses what the user has entered.
function isFieldUnchanged(from, to) {
  return from.isEqualNode(to) && from.querySelector("[name]").value === to.querySelector("[name]").value;
}

// Without a result it is unknown which fields apply, so fields are hidden only if `hasResult`.
export function patchForm(element, html, hasResult) {
  patchElement(element, html, (from, to) => {
    if (from.matches(".field") && isFieldUnchanged(from, to)) return false;
    const canHide = hasResult && !from.contains(document.activeElement);
    if (to.hidden && !from.hidden && !canHide) to.hidden = false;
    // Setting the property moves the caret to the end, where the next die is typed.
    if (to.matches("input") && from.value !== to.value) from.value = to.value;
    if (to.matches("details")) {
      const isNewlyChanged = "changed" in to.dataset && !("changed" in from.dataset);
      to.open = from.open || isNewlyChanged || Boolean(to.querySelector("[aria-invalid]"));
    }
    return true;
  });
}

export function listControls(element) {
  return [...element.querySelectorAll(".field [name]")];
}

export function getDefaultValue(control) {
  return control.options ? control.querySelector("[selected]").value : control.defaultValue;
}

// Shows the URL's inputs while the worker is still loading.
export function prefillControls(element, inputs) {
  const valuesByName = new Map(inputs);
  for (const control of listControls(element)) {
    if (valuesByName.has(control.name)) control.value = valuesByName.get(control.name);
  }
}

addEventListener("beforeprint", () => {
  for (const details of document.querySelectorAll("details[data-changed]")) details.open = true;
});
