const isAvailable = (element) =>
  element?.getClientRects().length > 0 &&
  getComputedStyle(element).visibility === "visible" &&
  !element.closest("details:not([open]) > :not(summary)");

// An action can remove or hide the button that started it. Focus then goes to the nearest row.
export class FocusKeeper {
  #element;
  #button;
  #selectors = [];

  constructor(element) {
    this.#element = element;
  }

  // `button` is outside the dialog. The rows are its own, then that of the unit that it is under.
  rememberButton(button) {
    const rows = [button.closest("[data-salvo]"), button.closest("[data-unit]")].filter(Boolean);
    const rowSelectors = rows.map(({ id }) => `#${id} > .line > .open-sheet`);
    this.#button = button;
    this.#selectors = [...rowSelectors, "[name=step]:checked", "[data-command=next]", "[data-command=undo]"];
  }

  // Called after each task that leaves the dialog closed.
  restoreFocus() {
    if (!this.#button) return;
    // A focused element that has just been hidden keeps the focus until the next frame.
    const { activeElement, body } = document;
    if (activeElement === body || !isAvailable(activeElement)) {
      const candidates = this.#selectors.map((selector) => this.#element.querySelector(selector));
      [this.#button, ...candidates].find(isAvailable)?.focus({ preventScroll: true });
    }
    this.#button = undefined;
  }
}
