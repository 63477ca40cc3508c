// The <salvo-forces> element: translates DOM events and links into tasks of its ForcesPage.
import { connectDialogPage } from "../fight/dialog-page.js";
import { FightSession } from "../fight/fight-session.js";
import { createElement } from "../runtime/create-element.js";
import { downloadJson } from "../runtime/download.js";
import { readBase64 } from "../runtime/read-base64.js";
import { clearLinkToken, openShareDialog, printHandouts, watchLinkToken } from "../sharing/links.js";
import { ForcesPage } from "./forces-page.js";

const LINK_KIND = "force";
const CALCULATOR_PARAMETER = "from";

export function defineForces(workerClient, urlState) {
  class ForcesElement extends HTMLElement {
    #page;
    #abortController;
    // The task for each `data-command`. It takes the button's dataset.
    #commands = {
      undo: () => this.#page.undo(),
      fight: () => this.#startFight(),
      matchup: () => this.#page.scrollToMatchup(),
      example: () => this.#page.runCommand("example", { house: "" }),
      "ready-made": ({ document }) => this.#page.runCommand("import", { documents: [JSON.parse(document)] }),
      export: ({ force }) => this.#exportForce(force),
      print: ({ force }) => this.#printForce(force),
      share: ({ force }) => this.#shareForce(force),
    };

    connectedCallback() {
      this.#abortController = new AbortController();
      const { signal } = this.#abortController;
      const calculatorQuery = urlState.url.searchParams.has(CALCULATOR_PARAMETER) && urlState.url.search.slice(1);
      // From here on the form's draft keeps the design, so a reload must not open it again.
      if (calculatorQuery) urlState.writeParameters("", []);
      const page = (this.#page = new ForcesPage(this, workerClient, urlState, signal));
      connectDialogPage(this, page, workerClient, signal, {
        runCommand: (dataset) => this.#commands[dataset.command](dataset),
        importFile: (file, maxByteCount) => this.#importFile(file, maxByteCount),
      });
      const addListener = (selector, type, listener) =>
        this.querySelector(selector)?.addEventListener(type, listener, { signal });
      addListener(".force-list", "change", ({ target }) => page.chooseForce(target.value, target.checked));
      addListener(".matchup-section", "input", ({ target }) => page.editMatchupInput(target));
      addListener(".grids", "click", ({ target }) => target.closest("a") && page.scrollToMatchupOnReturn());
      if (calculatorQuery) page.actions.openAction("add-from-calculator", calculatorQuery);
      else page.enqueue(() => page.actions.restoreDraft());
      watchLinkToken(urlState, LINK_KIND, (token) => page.enqueue(() => this.#importLink(token)), signal);
    }

    disconnectedCallback() {
      this.#abortController.abort();
    }

    async #importFile(file, maxByteCount) {
      const content = await readBase64(file.slice(0, maxByteCount + 1));
      await this.#page.runCommand("import", { file_base64: content });
    }

    async #importLink(token) {
      await this.#page.runCommand("import", { token });
      if (this.isConnected) clearLinkToken(urlState);
    }

    async #exportForce(forceId) {
      const { filename, file } = await this.#page.sendCommand("export", { force_id: forceId });
      downloadJson(filename, file);
      this.#page.actions.cancelDialog();
    }

    async #printForce(forceId) {
      const { html } = await this.#page.sendCommand("print", { force_id: forceId });
      this.#page.actions.cancelDialog();
      await printHandouts(html);
    }

    async #shareForce(forceId) {
      const { name, filename, file, token, refusal } = await this.#page.sendCommand("export", { force_id: forceId });
      await openShareDialog(urlState, this.dataset.root, {
        title: `Share ${name}`,
        description: "Opening the link adds a copy of this force. It carries no house rules.",
        page: `${this.dataset.game}/forces/`,
        kind: LINK_KIND,
        token,
        refusal,
        filename,
        getFileText: () => file,
      });
    }

    async #startFight() {
      const { game, title, root } = this.dataset;
      const { state, length, view, add } = await this.#page.sendCommand("fight", { chosen: this.#page.chosenIds });
      const session = FightSession.createBlank(this.#page.fightStore, game, title);
      await session.commit({ state, length, view }, add);
      // A link in the page, so that Material follows it without a reload and the worker is kept.
      const href = `${urlState.getRootHref(root)}${game}/fight/?fight=${session.record.id}`;
      const link = this.appendChild(createElement("a", { href, hidden: true }));
      link.click();
      link.remove();
    }
  }
  customElements.define("salvo-forces", ForcesElement);
}
