// Fights in a backup: one entry for each, with all its events. Python validates and renders them.
import { isObject } from "./backup-file.js";

const serializeContent = ({ state, length, events }) => JSON.stringify([state, length, events]);
const hasSameSize = (a, b) => a.length === b.length && a.events.length === b.events.length;

// The stored view is left out: it is HTML, which a restore must not trust.
function createEntry({ record: { id, game, view, touched, deleted, state, length }, events }) {
  return { id, game, name: view?.name, touched, deleted, state, length, events };
}

async function collectEntries({ fightStore, unsavedSessions }) {
  const fightsById = new Map();
  for (const { id } of await fightStore.listRecords()) fightsById.set(id, await fightStore.loadFight(id));
  for (const [id, session] of unsavedSessions) fightsById.set(id, session);
  return [...fightsById.values()].filter(({ record }) => record).map(createEntry);
}

// Resolves to the fight in the current format with its `view`, or to `{error}`.
async function migrateFight({ sendFightCommand }, { game, state, length, events }) {
  if (!isObject(state) || !Number.isInteger(length) || !Array.isArray(events)) {
    return { error: "Its state, length or events are missing." };
  }
  return sendFightCommand(game, "migrate", { state, length, events });
}

// Compares content in the current format, because opening a fight migrates it and a copy has a new id.
async function findEqualFight(context, localFights, entry, migrated) {
  const candidates = [...localFights].filter((fight) => hasSameSize(fight, entry) || hasSameSize(fight, migrated));
  candidates.sort((a, b) => (b.id === entry.id) - (a.id === entry.id));
  const [originalContent, migratedContent] = [entry, migrated].map(serializeContent);
  for (const fight of candidates) {
    if ([originalContent, migratedContent].includes(serializeContent(fight))) return fight;
    if (serializeContent(await migrateFight(context, fight)) === migratedContent) return fight;
  }
}

async function planAddition({ fightStore, gameTitles, createId }, entry, { state, length, view, events }, usedIds) {
  const hasValidId = typeof entry.id === "string" && /^[\w-]{1,40}$/.test(entry.id);
  const isCopy = usedIds.has(entry.id);
  // Keeping the id keeps the fight's URL working.
  const keepsId = hasValidId && !isCopy && !(await fightStore.loadFight(entry.id)).isErased;
  const id = keepsId ? entry.id : createId();
  usedIds.add(id);
  const record = {
    ...{ id, game: entry.game, title: gameTitles.get(entry.game), state, length, view },
    touched: Number.isInteger(entry.touched) ? Math.max(0, Math.min(entry.touched, Date.now())) : 0,
    deleted: entry.deleted === true,
    revision: 1,
    versions: { [createId()]: 1 },
  };
  const remarks = [record.deleted && "among your deleted fights", isCopy && "as a copy, since yours differs"];
  return {
    status: "added",
    text: [`fight: ${view.name}, turn ${view.turn}`, ...remarks.filter(Boolean)].join(", "),
    apply: () => fightStore.saveFight({ record, events, baseRecord: { id }, startIndex: 0 }),
  };
}

async function planRestore(context, game, entries) {
  const localEntries = await collectEntries(context);
  const usedIds = new Set(localEntries.map(({ id }) => id));
  // Each local fight matches one entry at most, so that equal fights in a backup are all restored.
  const unmatchedFights = new Set(localEntries.filter((fight) => fight.game === game));
  const items = [];
  for (const entry of entries) {
    const migrated = await migrateFight(context, entry);
    if (migrated.error) {
      const name = typeof entry.name === "string" ? ` “${entry.name}”` : "";
      items.push({ status: "invalid", text: `fight${name}: ${migrated.error}` });
      continue;
    }
    const equalFight = await findEqualFight(context, unmatchedFights, entry, migrated);
    if (equalFight) {
      unmatchedFights.delete(equalFight);
      const remark = equalFight.deleted ? ", among your deleted fights" : "";
      items.push({ status: "present", text: `fight: ${migrated.view.name}, turn ${migrated.view.turn}${remark}` });
    } else {
      items.push(await planAddition(context, entry, migrated, usedIds));
    }
  }
  return items;
}

export const fightsKind = { singular: "fight", plural: "fights", collectEntries, planRestore };
