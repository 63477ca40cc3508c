// A message with an optional button. The bar has one, and the dialog has one.
export class Notice {
  #element;
  // `{ label, run }`, for the button.
  action;

  constructor(element) {
    this.#element = element;
  }

  get text() {
    return this.#element.querySelector("span").textContent;
  }

  show(text, { action, isError = false } = {}) {
    this.action = action;
    this.#element.classList.toggle("error", isError);
    this.#element.querySelector("span").textContent = text;
    Object.assign(this.#element.querySelector("button"), { hidden: !action, textContent: action?.label ?? "" });
  }
}
