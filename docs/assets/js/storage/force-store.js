// Each game's forces are one document, `{version, forces: [{id, force}]}`. `force` is a force file's data.
import { getDatabase, isEqualJson, WriteConflictError } from "./database.js";
import { MirroredValue } from "./mirrored-value.js";

const NO_FORCES = {};
const stores = new Map();

class ForceStore extends MirroredValue {
  constructor(database, key) {
    // The document is never deleted, so a missing one was lost when storage was cleared: no conflict.
    const write = (value, expectedValue) =>
      database.updateDocument(key, (storedValue) => {
        if (storedValue === undefined || isEqualJson(storedValue, expectedValue)) return value;
        throw new WriteConflictError(`Document "${key}" has changed.`);
      });
    super(() => database.readDocument(key), write);
  }

  // As a fight session's, for ActionController.
  get record() {
    return this.value ?? NO_FORCES;
  }
}

export function getForceStore(scope, game) {
  if (!stores.has(game)) stores.set(game, new ForceStore(getDatabase(scope), `forces ${game}`));
  return stores.get(game);
}
