// Chooses the open fight among those on this device: open, delete, restore, erase and synchronize.
import { isValidRecord } from "../storage/fight-record.js";
import { DamagedDataError, isStorageFailure } from "./errors.js";
import { FightSession, unsavedSessions } from "./fight-session.js";
import { downloadDamagedData } from "./fight-transfer.js";

const MESSAGES = {
  missing:
    "That fight is not stored in this browser. A link does not carry a fight " +
    "unless it was made with Move the fight, under Print or share.",
  unreadable: "That fight cannot be opened, because this browser's storage cannot be read.",
  damaged: "A stored fight is damaged. It has been kept, and you can download it under Your fights.",
  deleted: "That fight has been deleted.",
  erased: "That fight has been erased for good.",
  deletedElsewhere: "This fight was deleted in another tab.",
  erasedElsewhere: "This fight was erased for good in another tab.",
  forked:
    "The stored fight and this tab each had changes that the other lacked, so this is now a separate copy. " +
    "Both are under Your fights.",
};

export class FightLibrary {
  #page;
  #store;
  #listedRecords = [];

  constructor(page, store) {
    this.#page = page;
    this.#store = store;
  }

  // With no `fightId`, opens the most recent fight, or a blank one.
  async openFight(fightId) {
    if (fightId === undefined) {
      const records = await this.#listRecords();
      const latestRecord = records.find((record) => isValidRecord(record) && !record.deleted);
      if (!records.every(isValidRecord)) this.#page.showError(MESSAGES.damaged);
      if (latestRecord) return this.openFight(latestRecord.id);
      return this.#page.showBlankFight();
    }
    try {
      const { session, isErased } = await FightSession.load(this.#store, fightId);
      if (!session) this.#showUnavailable(fightId, isErased ? MESSAGES.erased : MESSAGES.missing);
      else if (session.record.deleted) this.#showDeleted(fightId, MESSAGES.deleted);
      else if (session.record.game !== this.#page.game) this.#showUnavailable(fightId, MESSAGES.missing);
      else this.#page.showFight(session);
    } catch (error) {
      if (isStorageFailure(error)) return this.#showUnavailable(fightId, MESSAGES.unreadable);
      this.#page.showBlankFight(fightId);
      throw error;
    }
  }

  // Takes in what other tabs have done to the open fight.
  async synchronize() {
    const { session, unavailableFightId, dialog } = this.#page;
    if (session.isBlank) {
      if (dialog.isOpen) return;
      const record = unavailableFightId && (await this.#store.loadRecord(unavailableFightId));
      if (unavailableFightId && !(record && isValidRecord(record) && !record.deleted)) return;
      await this.openFight(unavailableFightId);
      if (unavailableFightId && !this.#page.session.isBlank) this.#page.notice.show("");
      return;
    }
    const wasUnsaved = session.isUnsaved;
    const outcome = await session.synchronize();
    const { id, deleted: isDeleted } = session.record;
    if (outcome === "erased") return this.#showUnavailable(id, MESSAGES.erasedElsewhere);
    if (isDeleted) return this.#showDeleted(id, MESSAGES.deletedElsewhere);
    if (outcome !== "unchanged" || session.isUnsaved !== wasUnsaved) this.#page.showFight(session);
    if (outcome === "forked") this.#page.showError(MESSAGES.forked);
  }

  async renderList() {
    this.#listedRecords = await this.#listRecords();
    this.#page.view.renderList(this.#listedRecords, this.#page.session.record.id);
  }

  async deleteFight(fightId) {
    try {
      await this.#setDeleted(fightId, true);
    } catch (error) {
      // A damaged fight cannot be written, so it cannot be marked as deleted.
      if (error instanceof DamagedDataError) return this.eraseFight(fightId);
      throw error;
    }
    if (fightId === this.#page.session.record.id) await this.openFight();
    this.#page.notice.show("The fight is deleted.", { action: this.#createRestoreAction(fightId) });
  }

  async restoreFight(fightId) {
    await this.#setDeleted(fightId, false);
    await this.openFight(fightId);
    if (!this.#page.session.isBlank) this.#page.notice.show("Restored.");
  }

  async eraseFight(fightId) {
    const record = this.#findListedRecord(fightId);
    if (!record || !confirm("Erase this fight for good? That cannot be undone.")) return;
    unsavedSessions.delete(record.id);
    await this.#store.eraseFight(record);
    this.#page.notice.show("The fight is erased.");
  }

  async downloadFight(fightId) {
    const { record, events } = await this.#store.loadFight(this.#findListedRecord(fightId).id);
    downloadDamagedData(this.#page.game, "fight", { record, events });
  }

  // `fightId` is from a data attribute, and a damaged record's id may not be a string.
  #findListedRecord(fightId) {
    return this.#listedRecords.find(({ id }) => String(id) === fightId);
  }

  async #setDeleted(fightId, isDeleted) {
    const isOpen = fightId === this.#page.session.record.id;
    const { session } = isOpen ? this.#page : await FightSession.load(this.#store, fightId);
    await session?.commit({ deleted: isDeleted });
  }

  // A record that does not name its game is listed for every game.
  async #listRecords() {
    const storedRecords = await this.#store.listRecords().catch((error) => {
      if (!isStorageFailure(error)) throw error;
      this.#page.view.setStorageWarning(true);
      return [];
    });
    const unsavedRecords = [...unsavedSessions.values()].map(({ record }) => record);
    const records = [...unsavedRecords, ...storedRecords.filter(({ id }) => !unsavedSessions.has(id))];
    return records.filter(({ game }) => game === this.#page.game || typeof game !== "string");
  }

  #createRestoreAction(fightId) {
    return { label: "Restore", run: () => this.restoreFight(fightId) };
  }

  #showDeleted(fightId, message) {
    this.#showUnavailable(fightId, message, this.#createRestoreAction(fightId));
  }

  #showUnavailable(fightId, message, action) {
    this.#page.showBlankFight(fightId);
    this.#page.showError(message, action);
  }
}
