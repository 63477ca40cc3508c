// Prints the sides' pages in place of the document.
import { createElement } from "../runtime/create-element.js";

// Phones return from print(), and fire afterprint, before they lay out the pages. So the pages
// stay until the user's next input.
export function printHandouts(html) {
  document.querySelector(".printed-handouts")?.remove();
  const container = createElement("div", { className: "printed-handouts md-typeset", innerHTML: html });
  document.body.append(container);
  const abortController = new AbortController();
  const removePages = () => {
    container.remove();
    abortController.abort();
  };
  for (const type of ["pointerdown", "keydown", "popstate"]) {
    addEventListener(type, removePages, { capture: true, signal: abortController.signal });
  }
  print();
}
