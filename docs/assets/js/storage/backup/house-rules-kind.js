// House rules in a backup: one entry for each game.
import { isObject } from "./backup-file.js";

const isStringList = (value) => Array.isArray(value) && value.every((item) => typeof item === "string");

function isValidEntry({ text, row_names: rowNames, unmerged_texts: unmergedTexts }) {
  const hasValidNames = isObject(rowNames) && Object.values(rowNames).every(isStringList);
  return typeof text === "string" && hasValidNames && isStringList(unmergedTexts);
}

async function collectEntries({ gameTitles, getHouseRules }) {
  const entries = [];
  for (const game of gameTitles.keys()) {
    const { text, is_off, row_names, unmerged_texts } = (await getHouseRules(game).load()).record;
    const isEmpty = !text && !unmerged_texts.length && !Object.keys(row_names).length;
    if (!isEmpty) entries.push({ game, text, is_off, row_names, unmerged_texts });
  }
  return entries;
}

async function planEntry(store, entry) {
  if (!isValidEntry(entry)) return [{ status: "invalid", text: "house rules: the entry is damaged." }];
  const { record } = store;
  const { error, changes, added, conflicts, rekeyed } = await store.requestMerge(record, entry);
  if (error) return [{ status: "invalid", text: `house rules: ${error}` }];
  const unmergedTexts = entry.unmerged_texts.filter((text) => !record.unmerged_texts.includes(text));
  const isOff = record.text || !added.length ? record.is_off : entry.is_off === true;

  async function apply() {
    const allChanges = { ...changes, is_off: isOff, unmerged_texts: [...record.unmerged_texts, ...unmergedTexts] };
    if (!(await store.update(record, allChanges))) throw new Error("Another tab has changed your house rules.");
    if (store.isUnsaved) throw new Error("This browser's storage is full or switched off.");
  }

  const items = [
    ...added.map((rule) => ({ status: "added", text: `house rule${isOff ? " (switched off)" : ""}: ${rule}` })),
    ...unmergedTexts.map(() => ({ status: "added", text: "house rules that await your review" })),
    ...conflicts.map((rule) => ({ status: "conflict", text: `house rule: ${rule}` })),
    ...rekeyed.map((row) => ({
      status: "warning",
      text: `house rule: ${row}. A restored fight cannot use it until you choose it again in the unit's Edit form.`,
    })),
  ];
  if (!items.length && entry.text) items.push({ status: "present", text: "house rules" });
  return [...items, { apply }];
}

async function planRestore({ getHouseRules }, game, entries) {
  if (entries.length > 1) return [{ status: "invalid", text: "house rules: the file has more than one set." }];
  const store = getHouseRules(game);
  await store.reload();
  return planEntry(store, entries[0]);
}

export const houseRulesKind = {
  singular: "set of house rules",
  plural: "sets of house rules",
  collectEntries,
  planRestore,
};
