// Renders the worker's responses into a calculator element.
import { patchElement, patchForm } from "./dom-patch.js";

function clearHeadline(element) {
  for (const value of element.querySelectorAll(".headline dd > *")) value.textContent = "";
}

export function renderBody(element, { body }) {
  patchElement(element.querySelector(".body"), body);
}

export function renderResponse(element, response) {
  patchForm(element.querySelector(".form"), response.form, response.state === "current");
  // Remarks persist through edits, because removing them would move the focused field.
  if (response.remarks !== null) patchElement(element.querySelector(".remarks"), response.remarks);
  if (response.headline) patchElement(element.querySelector(".headline"), response.headline);
  else clearHeadline(element);
  renderBody(element, response);
  if (response.focus) document.getElementById(response.focus).querySelector("button, [name]").focus();
}

export function renderError(element, detail) {
  clearHeadline(element);
  element.querySelector(".body").textContent = detail;
}
