// The <salvo-fight> element: translates DOM events into tasks of its FightPage.
import { openPlayersDialog, watchMovedFight } from "../sharing/fight-sharing.js";
import { connectDialogPage } from "./dialog-page.js";
import { FightPage } from "./fight-page.js";
import { copyFight, exportFight, importFight, printFight } from "./fight-transfer.js";

// The task for each `data-command`.
const COMMANDS = {
  next: (page) => page.actions.performAction("next-turn"),
  undo: (page) => page.undo(),
  redo: (page) => page.redo(),
  start: (page) => page.createFight("start"),
  example: (page) => page.createFight("example", { house: "" }),
  earlier: (page) => page.showEarlierEvents(),
  export: exportFight,
  copy: copyFight,
  print: printFight,
  open: (page, fightId) => {
    page.notice.show("");
    return page.library.openFight(fightId);
  },
  delete: (page, fightId) => page.library.deleteFight(fightId),
  restore: (page, fightId) => page.library.restoreFight(fightId),
  erase: (page, fightId) => page.library.eraseFight(fightId),
  download: (page, fightId) => page.library.downloadFight(fightId),
};

export function defineFight(workerClient, urlState) {
  const commands = { ...COMMANDS, players: (page) => openPlayersDialog(page, urlState) };

  class FightElement extends HTMLElement {
    #abortController;

    connectedCallback() {
      this.#abortController = new AbortController();
      const { signal } = this.#abortController;
      const page = new FightPage(this, workerClient, urlState, signal);
      this.querySelector(".fights").addEventListener("toggle", () => page.enqueue(), { signal });
      page.start();
      watchMovedFight(page, urlState, signal);
      connectDialogPage(this, page, workerClient, signal, {
        runCommand: ({ command, fight }) => commands[command](page, fight),
        importFile: (file, maxByteCount) => importFight(page, file, maxByteCount),
      });
    }

    disconnectedCallback() {
      this.#abortController.abort();
    }
  }
  customElements.define("salvo-fight", FightElement);
}
