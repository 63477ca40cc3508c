// Fights and rosters in the database. Every write is a compare-and-swap.
import { createId, getDatabase, isEqualJson, WriteConflictError } from "./database.js";
import { getEventRange, isAncestor, isValidRecord, putFight } from "./fight-record.js";
import { importLegacyDatabases } from "./legacy-databases.js";

// A tombstone distinguishes a fight that was erased from one that was lost when storage was cleared.
const getTombstoneKey = (fightId) => `fights erased ${fightId}`;
const ROSTER_ARCHIVE_PREFIX = "fights damaged roster ";
const FIGHT_STORE_NAMES = ["fights", "events", "documents"];

class FightStore {
  #database;
  #legacyImport;

  constructor(scope) {
    this.#database = getDatabase(scope);
    this.#legacyImport = importLegacyDatabases(this.#database, scope).catch(console.warn);
  }

  // Calls `listener` when something other than this page may have changed a fight or a roster.
  onExternalChange(listener, signal) {
    const filterChange = ({ detail: { isLocal, storeNames = ["fights"] } }) => {
      if (!isLocal && storeNames.some((name) => name === "fights" || name === "rosters")) listener();
    };
    this.#database.addEventListener("change", filterChange, { signal });
  }

  // The most recently changed first. Invalid records are included.
  async listRecords() {
    const records = await this.#read(["fights"], ({ fights }) => fights.getAll());
    const getTime = (record) => (isValidRecord(record) ? record.touched : 0);
    return records.sort((a, b) => getTime(b) - getTime(a));
  }

  loadRecord(fightId) {
    return this.#read(["fights"], ({ fights }) => fights.get(fightId));
  }

  // `record` is undefined if the fight is not stored.
  loadFight(fightId) {
    return this.#read(FIGHT_STORE_NAMES, async ({ fights, events, documents }) => ({
      record: await fights.get(fightId),
      events: await events.getAll(getEventRange(fightId)),
      isErased: Boolean(await documents.get(getTombstoneKey(fightId))),
    }));
  }

  // `record` derives from `baseRecord`, and `events` differs from its events from `startIndex` on.
  // If storage has lost `baseRecord`, or never had it, the whole fight is written.
  saveFight({ record, events, baseRecord, startIndex }) {
    return this.#write(FIGHT_STORE_NAMES, async (stores) => {
      const storedRecord = await stores.fights.get(record.id);
      const isReplaceable = storedRecord
        ? isValidRecord(storedRecord) && isAncestor(storedRecord, baseRecord)
        : !(await stores.documents.get(getTombstoneKey(record.id)));
      if (!isReplaceable) throw new WriteConflictError(`Fight ${record.id} has changed.`);
      const isBaseStored =
        storedRecord && isAncestor(baseRecord, storedRecord) && (await stores.events.count([record.id, 0]));
      await putFight(stores, record, events, isBaseStored ? startIndex : 0);
    });
  }

  eraseFight(expectedRecord) {
    const { id } = expectedRecord;
    return this.#write(FIGHT_STORE_NAMES, async ({ fights, events, documents }) => {
      const storedRecord = await fights.get(id);
      const isUnchanged = !storedRecord || isEqualJson(storedRecord, expectedRecord);
      if (!isUnchanged && !(isValidRecord(storedRecord) && isAncestor(storedRecord, expectedRecord))) {
        throw new WriteConflictError(`Fight ${id} has changed.`);
      }
      await Promise.all([fights.delete(id), events.delete(getEventRange(id)), documents.put(true, getTombstoneKey(id))]);
    });
  }

  loadRoster(game) {
    return this.#read(["rosters"], ({ rosters }) => rosters.get(game));
  }

  // Resolves to `{game, roster}` objects. Archived damaged rosters are included.
  async listRosters() {
    const [games, rosters] = await this.#read(["rosters"], (stores) =>
      Promise.all([stores.rosters.getAllKeys(), stores.rosters.getAll()]),
    );
    const archived = [...(await this.#database.listDocuments(ROSTER_ARCHIVE_PREFIX))];
    return [
      ...games.map((game, index) => ({ game, roster: rosters[index] })),
      ...archived.map(([key, roster]) => ({ game: key.split(" ").at(-2), roster })),
    ];
  }

  // A roster is never deleted, so a missing one was lost when storage was cleared: no conflict.
  saveRoster(game, roster, expectedRoster) {
    return this.#write(["rosters"], async ({ rosters }) => {
      const storedRoster = await rosters.get(game);
      if (storedRoster !== undefined && !isEqualJson(storedRoster, expectedRoster)) {
        throw new WriteConflictError(`The ${game} roster has changed.`);
      }
      await rosters.put(roster, game);
    });
  }

  // Moves a damaged roster to a document, and leaves null, which is an empty roster.
  archiveRoster(game, expectedRoster) {
    const archiveKey = `${ROSTER_ARCHIVE_PREFIX}${game} ${createId()}`;
    return this.#write(["rosters", "documents"], async ({ rosters, documents }) => {
      if (!isEqualJson(await rosters.get(game), expectedRoster)) {
        throw new WriteConflictError(`The ${game} roster has changed.`);
      }
      await Promise.all([documents.put(expectedRoster, archiveKey), rosters.put(null, game)]);
    });
  }

  async #read(storeNames, operation) {
    await this.#legacyImport;
    return this.#database.read(storeNames, operation);
  }

  async #write(storeNames, operation) {
    await this.#legacyImport;
    return this.#database.write(storeNames, operation);
  }
}

const stores = new Map();

export function getFightStore(scope) {
  if (!stores.has(scope)) stores.set(scope, new FightStore(scope));
  return stores.get(scope);
}
