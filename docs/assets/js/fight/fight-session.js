// One fight in memory, synchronized with the store.
import { registerUnsavedWork } from "../runtime/unsaved-work.js";
import { createId, WriteConflictError } from "../storage/database.js";
import { createRevision, isAncestor, isValidFight, isValidRecord } from "../storage/fight-record.js";
import { DamagedDataError, isStorageFailure } from "./errors.js";

const DAMAGED_MESSAGE = "That fight is damaged and cannot be opened. Its stored data has been kept.";

// The sessions that the browser failed to store, by fight id. They outlive the fight page.
export const unsavedSessions = new Map();

registerUnsavedWork(() => unsavedSessions.size > 0);
addEventListener("beforeunload", (event) => unsavedSessions.size && event.preventDefault());

export class FightSession {
  #store;
  #writerId = createId();

  // The events from index `record.length` on have been undone, and can be redone.
  constructor(store, record, events = []) {
    this.#store = store;
    this.record = record;
    this.events = events;
  }

  // A blank fight is not stored until its first change.
  static createBlank(store, game, title) {
    return new FightSession(store, { id: createId(), game, title, state: null, length: 0, revision: 0 });
  }

  // `session` is undefined if there is no such fight.
  static async load(store, fightId) {
    if (unsavedSessions.has(fightId)) return { session: unsavedSessions.get(fightId) };
    const { record, events, isErased } = await store.loadFight(fightId);
    if (!record) return { isErased };
    if (!isValidFight({ record, events })) throw new DamagedDataError(DAMAGED_MESSAGE, "fight", { record, events });
    return { session: new FightSession(store, record, events) };
  }

  get isBlank() {
    return !this.record.state;
  }

  get isUnsaved() {
    return unsavedSessions.has(this.record.id);
  }

  get redoEvent() {
    return this.events[this.record.length];
  }

  getLatestEvents(eventCount) {
    return this.events.slice(Math.max(0, this.record.length - eventCount), this.record.length);
  }

  // `addedEvents` replace any undone events. A WriteConflictError leaves the session unchanged.
  commit(changes, addedEvents = []) {
    const record = createRevision(this.record, { ...changes, touched: Date.now() }, this.#writerId);
    if (!addedEvents.length) return this.#save(record, this.events, this.events.length);
    const startIndex = record.length - addedEvents.length;
    return this.#save(record, [...this.events.slice(0, startIndex), ...addedEvents], startIndex);
  }

  commitMigration({ state, length, view, events }) {
    return this.#save(createRevision(this.record, { state, length, view }, this.#writerId), events, 0);
  }

  // Takes in other tabs' changes, and stores again whatever storage has lost.
  // Resolves to "unchanged", "updated", "erased" or "forked".
  async synchronize() {
    const record = await this.#store.loadRecord(this.record.id);
    const isSameVersion =
      record && isValidRecord(record) && isAncestor(record, this.record) && isAncestor(this.record, record);
    if (isSameVersion) {
      unsavedSessions.delete(record.id);
      return "unchanged";
    }
    const stored = await this.#store.loadFight(this.record.id);
    if (stored.record && isValidFight(stored) && isAncestor(this.record, stored.record)) {
      unsavedSessions.delete(this.record.id);
      this.record = stored.record;
      this.events = stored.events;
      return "updated";
    }
    if (!stored.record && stored.isErased) return this.isUnsaved ? this.#fork() : "erased";
    if (stored.record && !(isValidRecord(stored.record) && isAncestor(stored.record, this.record))) return this.#fork();
    try {
      await this.#save(this.record, this.events, 0);
      return "unchanged";
    } catch (error) {
      if (error instanceof WriteConflictError) return this.synchronize();
      throw error;
    }
  }

  // Memory and storage each have changes that the other lacks, so both fights are kept.
  async #fork() {
    unsavedSessions.delete(this.record.id);
    await this.#save({ ...this.record, id: createId() }, this.events, 0);
    return "forked";
  }

  async #save(record, events, startIndex) {
    try {
      await this.#store.saveFight({ record, events, baseRecord: this.record, startIndex });
      unsavedSessions.delete(record.id);
    } catch (error) {
      if (!isStorageFailure(error)) throw error;
      console.warn(error);
      unsavedSessions.set(record.id, this);
    }
    this.record = record;
    this.events = events;
  }
}
