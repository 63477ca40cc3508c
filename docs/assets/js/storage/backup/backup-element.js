// Loads the backup bundle when its page opens, and gives it the stores of the entry bundle.
import { unsavedSessions } from "../../fight/fight-session.js";
import { loadModule } from "../../runtime/lazy-assets.js";
import { createId, getDatabase } from "../database.js";
import { getFightStore } from "../fight-store.js";
import { getForceStore } from "../force-store.js";
import { getHouseRulesStore } from "../house-rules-store.js";

export function defineBackupElement(workerClient, urlState, site) {
  // Resolves to Python's response, or to `{error}`.
  async function sendFightCommand(game, command, fields) {
    const request = { to: "fight", game, root: site.root, command, ...fields };
    const response = await new Promise((resolve) => workerClient.sendRequest({}, request, resolve));
    return response.fault || response.is_error ? { error: response.fault ?? response.notice } : response;
  }

  class BackupElement extends HTMLElement {
    #abortController;

    async connectedCallback() {
      this.#abortController = new AbortController();
      const { signal } = this.#abortController;
      const scope = urlState.getStorageScope(site.root);
      const context = {
        workerClient,
        sendFightCommand,
        createId,
        unsavedSessions,
        fightStore: getFightStore(scope),
        gameTitles: new Map(Object.entries(JSON.parse(this.dataset.games))),
        database: getDatabase(scope),
        getForces: (game) => getForceStore(scope, game),
        getHouseRules: (game) => getHouseRulesStore(workerClient, scope, game),
      };
      try {
        const { BackupPage } = await loadModule("storage/backup/backup-page.js");
        if (!signal.aborted) new BackupPage(this, context, signal);
      } catch (error) {
        console.warn(error);
        this.querySelector(".backup-status").textContent = "This page failed to load. Reload it to try again.";
      }
    }

    disconnectedCallback() {
      this.#abortController.abort();
    }
  }
  customElements.define("salvo-backup", BackupElement);
}
