// Keeps the fight's id in the URL, and gives the open dialog a history entry so that Back closes it.
// That entry is marked by a URL parameter, because Material overwrites `history.state`.
const FIGHT_PARAMETER = "fight";
const DIALOG_PARAMETER = "dialog";
// `history.back()` dispatches no event if there is no previous entry.
const TRAVERSAL_TIMEOUT_MS = 1000;

let activeLocation;
let isTraversalHandled = false;

// Material and the single file would render the page again. These listeners are added on import,
// so that they run before theirs.
addEventListener("popstate", (event) => {
  isTraversalHandled = activeLocation?.handleTraversal() ?? false;
  if (isTraversalHandled) event.stopImmediatePropagation();
});
addEventListener("hashchange", (event) => {
  if (isTraversalHandled) event.stopImmediatePropagation();
  isTraversalHandled = false;
});

export class FightLocation {
  #urlState;
  #pathname;
  #onTraversal;
  #isAtDialogEntry;
  #resolveTraversal;
  // Whether the previous history entry is known to be this page without the dialog.
  #canGoBack = false;

  // `onTraversal(isForward)` is called when the user enters or leaves the dialog's entry.
  constructor(urlState, onTraversal, signal) {
    this.#urlState = urlState;
    this.#pathname = urlState.url.pathname;
    this.#onTraversal = onTraversal;
    this.#isAtDialogEntry = this.#hasDialogParameter;
    activeLocation = this;
    signal.addEventListener("abort", () => activeLocation === this && (activeLocation = undefined));
  }

  get fightId() {
    return this.#urlState.url.searchParams.get(FIGHT_PARAMETER) || undefined;
  }

  get #hasDialogParameter() {
    return this.#urlState.url.searchParams.has(DIALOG_PARAMETER);
  }

  // The URL changes as soon as a link is followed, before the next page replaces this one.
  get #isCurrentPage() {
    return activeLocation === this && this.#urlState.url.pathname === this.#pathname;
  }

  async update(fightId, isDialogOpen) {
    if (!this.#isCurrentPage) return;
    if (!isDialogOpen && this.#hasDialogParameter && this.#canGoBack) await this.#goBack();
    if (!this.#isCurrentPage) return;
    const parameters = fightId ? [[FIGHT_PARAMETER, fightId]] : [];
    const isEntryNeeded = isDialogOpen && !this.#hasDialogParameter;
    const isAtDialogEntry = isEntryNeeded ? this.#pushEntry() : isDialogOpen;
    if (isAtDialogEntry) parameters.push([DIALOG_PARAMETER, "open"]);
    if (fightId !== this.fightId || isAtDialogEntry !== this.#hasDialogParameter) {
      this.#urlState.writeParameters("", parameters);
    }
    this.#isAtDialogEntry = this.#canGoBack = isAtDialogEntry && this.#hasDialogParameter;
  }

  // Returns whether the traversal only entered or left the dialog's entry.
  handleTraversal() {
    if (!this.#isCurrentPage || this.#hasDialogParameter === this.#isAtDialogEntry) return false;
    this.#isAtDialogEntry = this.#hasDialogParameter;
    this.#canGoBack = false;
    if (this.#resolveTraversal) this.#resolveTraversal();
    else this.#onTraversal(this.#isAtDialogEntry);
    return true;
  }

  // Safari throws after 100 history updates in 10 s. The dialog then has no entry.
  #pushEntry() {
    try {
      history.pushState(history.state, "");
      return true;
    } catch (error) {
      console.warn(error);
      return false;
    }
  }

  async #goBack() {
    await new Promise((resolve) => {
      this.#resolveTraversal = resolve;
      setTimeout(resolve, TRAVERSAL_TIMEOUT_MS);
      history.back();
    });
    this.#resolveTraversal = undefined;
  }
}
