// The stored record of a fight, beside its events. Only Python interprets `state` and the events.
//
// `versions` is a version vector: for each writer, how many of its changes the record includes. A
// single counter could not order two records, because storage can be cleared and then be written
// again by a tab that had not seen the latest change.
const isCount = (value) => Number.isInteger(value) && value >= 0;
const isObject = (value) => typeof value === "object" && value !== null;

export function isValidRecord({ game, state, view, length, revision, touched, versions = {} }) {
  const texts = [game, view?.name, view?.turn, view?.board, view?.log];
  const counts = [length, revision, touched];
  return texts.every((text) => typeof text === "string") && counts.every(isCount) && [state, versions].every(isObject);
}

export function isValidFight({ record, events }) {
  return isValidRecord(record) && events.length >= record.length && events.every(isObject);
}

// Whether `descendant` includes every change in `ancestor`. A record is its own ancestor.
export function isAncestor(ancestor, descendant) {
  return Object.entries(ancestor.versions ?? {}).every(
    ([writerId, changeCount]) => changeCount <= (descendant.versions?.[writerId] ?? 0),
  );
}

export function createRevision(record, changes, writerId) {
  const versions = { ...record.versions, [writerId]: (record.versions?.[writerId] ?? 0) + 1 };
  return { ...record, ...changes, revision: record.revision + 1, versions };
}

// Events are keyed by [fightId, index].
export const getEventRange = (fightId, startIndex = 0) => IDBKeyRange.bound([fightId, startIndex], [fightId, Infinity]);

// Within a write transaction, stores `record` and replaces the events from `startIndex` on.
export function putFight(stores, record, events, startIndex = 0) {
  return Promise.all([
    stores.fights.put(record),
    stores.events.delete(getEventRange(record.id, startIndex)),
    ...events.slice(startIndex).map((event, offset) => stores.events.put(event, [record.id, startIndex + offset])),
  ]);
}
