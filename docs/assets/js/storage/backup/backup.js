// Creates a backup, and plans a restore, from the kinds of data in KINDS.
import { parseBackup, serializeBackup } from "./backup-file.js";
import { fightsKind } from "./fights-kind.js";
import { forcesKind } from "./forces-kind.js";
import { houseRulesKind } from "./house-rules-kind.js";
import { rostersKind } from "./rosters-kind.js";

// By key in the file. A kind has:
//
//   singular, plural                     its name in a message
//   collectEntries(context)              resolves to everything stored, valid or not; each entry has `game`
//   planRestore(context, game, entries)  resolves to plan items for one game, and writes nothing
//
// A plan item is `{status, text}`, with status "added", "present", "conflict", "warning" or
// "invalid"; or `{apply}`; or both. `apply()` only adds, and rejects if its data has changed meanwhile.
const KINDS = new Map([
  ["house_rules", houseRulesKind],
  ["rosters", rostersKind],
  ["forces", forcesKind],
  ["fights", fightsKind],
]);

// Resolves to the file's text, and a description of each kind that it contains.
export async function createBackup(context, createdAt) {
  const entriesByKind = {};
  const contents = [];
  for (const [key, { collectEntries, singular, plural }] of KINDS) {
    const { length } = (entriesByKind[key] = await collectEntries(context));
    if (length) contents.push(`${length} ${length === 1 ? singular : plural}`);
  }
  return { text: serializeBackup(entriesByKind, createdAt), contents };
}

// Rejects with InvalidBackupError if `bytes` is not a backup that this release can read.
export async function planRestore(context, bytes) {
  const { createdAt, entriesByKind } = parseBackup(bytes);
  const items = [];
  for (const [key, entries] of Object.entries(entriesByKind)) {
    const kind = KINDS.get(key);
    if (!kind) {
      items.push({ status: "invalid", text: `This release of Salvo cannot restore “${key}”.` });
      continue;
    }
    for (const game of new Set(entries.map((entry) => entry.game))) {
      if (!context.gameTitles.has(game)) {
        const cause = typeof game === "string" ? `this copy of Salvo has no game “${game}”` : "no game is named";
        items.push({ status: "invalid", text: `Some ${kind.plural}: ${cause}.` });
        continue;
      }
      const gameItems = await kind.planRestore(context, game, entries.filter((entry) => entry.game === game));
      items.push(...gameItems.map((item) => ({ ...item, text: `${context.gameTitles.get(game)} ${item.text}` })));
    }
  }
  return { createdAt, items };
}
