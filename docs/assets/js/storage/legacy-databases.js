// Version 1 named a single file's database after the file's path. This copies the fights and
// rosters of those databases into the one that single files share, and leaves the originals intact.
import { openDB } from "idb";
import { createId, isEqualJson } from "./database.js";
import { getEventRange, isAncestor, putFight } from "./fight-record.js";
import { filterLegacyNames, getNamespace } from "./scopes.js";

const isVersion1Roster = (roster) => roster?.version === 1 && Array.isArray(roster.units);

// Returns undefined if the two cannot be merged, since only the version 1 format is known here.
function mergeRosters(storedRoster, legacyRoster, importedUnits = []) {
  if (storedRoster === undefined) return legacyRoster;
  if (!isVersion1Roster(storedRoster) || !isVersion1Roster(legacyRoster)) return undefined;
  const knownUnits = [...storedRoster.units, ...importedUnits];
  const newUnits = legacyRoster.units.filter((unit) => !knownUnits.some((known) => isEqualJson(known, unit)));
  return { ...storedRoster, units: [...storedRoster.units, ...newUnits] };
}

// The old file may still be in use, so a fight is imported again whenever its revision changes.
async function importFights(database, legacy) {
  const getMarkerKey = (id) => `fights imported fight ${id}`;
  const markers = await database.listDocuments(getMarkerKey(""));
  const isImported = (record, marker) => marker !== undefined && marker.revision === record.revision;
  for (const { id, revision } of await legacy.getAll("fights")) {
    if (isImported({ revision }, markers.get(getMarkerKey(id)))) continue;
    const transaction = legacy.transaction(["fights", "events"]);
    const [legacyRecord, events] = await Promise.all([
      transaction.objectStore("fights").get(id),
      transaction.objectStore("events").getAll(getEventRange(id)),
    ]);
    await database.write(["fights", "events", "documents"], async (stores) => {
      if (isImported(legacyRecord, await stores.documents.get(getMarkerKey(id)))) return;
      const record = { ...legacyRecord, versions: { legacy: legacyRecord.revision } };
      const storedRecord = await stores.fights.get(id);
      if (storedRecord && !isAncestor(storedRecord, record)) record.id = createId();
      await putFight(stores, record, events);
      await stores.documents.put({ revision: record.revision }, getMarkerKey(id));
    });
  }
}

async function importRosters(database, legacy) {
  for (const game of await legacy.getAllKeys("rosters")) {
    const markerKey = `fights imported roster ${game} ${legacy.name}`;
    const legacyRoster = await legacy.get("rosters", game);
    if (isEqualJson(await database.readDocument(markerKey), legacyRoster)) continue;
    await database.write(["rosters", "documents"], async ({ rosters, documents }) => {
      const roster = mergeRosters(await rosters.get(game), legacyRoster, (await documents.get(markerKey))?.units);
      await documents.put(legacyRoster, markerKey);
      if (roster !== undefined) await rosters.put(roster, game);
    });
  }
}

async function importDatabase(database, name) {
  // An upgrade means that the database does not exist, and it must not be created.
  const legacy = await openDB(name, undefined, { upgrade: (_connection, _from, _to, transaction) => transaction.abort() });
  try {
    await importFights(database, legacy);
    await importRosters(database, legacy);
  } finally {
    legacy.close();
  }
}

export async function importLegacyDatabases(database, scope) {
  // A site's database keeps its name, and is upgraded in place.
  if (getNamespace(scope) === scope) return;
  // Firefox lists databases only from version 126.
  const descriptions = (await indexedDB.databases?.()) ?? [{ name: `salvo ${scope} fights` }];
  const names = descriptions.map(({ name }) => name);
  for (const name of filterLegacyNames(names, scope, "fights")) {
    await importDatabase(database, name).catch(console.warn);
  }
}
