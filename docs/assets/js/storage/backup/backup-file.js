// The backup file: a header, and one list of entries for each kind of data.
const FORMAT_NAME = "backup";
const FORMAT_VERSION = 1;
const MAX_DEPTH = 64;
// The other files that Salvo exports, by their "salvo" key.
const OTHER_FORMATS = new Map([
  ["fight", "This file is one fight, not a backup. Import it on its game's fight page."],
  ["force", "This file is one force, not a backup. Import it on its game's forces page."],
  ["house-rules", "This file is one game's house rules, not a backup. Import it on that game's House rules page."],
]);

// Its message is for the user.
export class InvalidBackupError extends Error {}

export const isObject = (value) => value !== null && typeof value === "object" && !Array.isArray(value);

export function serializeBackup(entriesByKind, createdAt) {
  const header = { salvo: FORMAT_NAME, version: FORMAT_VERSION, created: createdAt.toISOString() };
  return `${JSON.stringify({ ...header, data: entriesByKind })}\n`;
}

// Returns `{createdAt, entriesByKind}`. Each kind validates its own entries.
export function parseBackup(bytes) {
  const content = parseJson(bytes);
  if (content?.salvo !== FORMAT_NAME) {
    throw new InvalidBackupError(OTHER_FORMATS.get(content?.salvo) ?? "This file is not a Salvo backup.");
  }
  const { version, created, data } = content;
  if (Number.isInteger(version) && version > FORMAT_VERSION) {
    throw new InvalidBackupError(
      `This backup is version ${version}, from a newer Salvo. This one reads version ${FORMAT_VERSION}, so update it.`,
    );
  }
  requireValid(version === FORMAT_VERSION, `"version" must be ${FORMAT_VERSION}`);
  requireValid(typeof created === "string" && !Number.isNaN(Date.parse(created)), '"created" must be a date');
  requireValid(isObject(data), '"data" must be an object');
  requireValid(!exceedsDepth(content, MAX_DEPTH), `it must be nested ${MAX_DEPTH} levels deep at most`);
  for (const [kind, entries] of Object.entries(data)) {
    requireValid(Array.isArray(entries) && entries.every(isObject), `"${kind}" must be a list of objects`);
  }
  return { createdAt: new Date(created), entriesByKind: data };
}

function exceedsDepth(value, maxDepth) {
  if (value === null || typeof value !== "object") return false;
  return maxDepth === 0 || Object.values(value).some((item) => exceedsDepth(item, maxDepth - 1));
}

function requireValid(isValid, requirement) {
  if (!isValid) throw new InvalidBackupError(`This backup is damaged: ${requirement}.`);
}

function parseJson(bytes) {
  let text;
  try {
    // With `stream`, a file that ends inside a character is reported below as cut short.
    text = new TextDecoder("utf-8", { fatal: true }).decode(bytes, { stream: true }).trim();
  } catch {
    throw new InvalidBackupError("This file is not UTF-8 text, so it is not a backup as Salvo saved it.");
  }
  if (!text) throw new InvalidBackupError("This file is empty.");
  try {
    return JSON.parse(text);
  } catch {
    if (!text.startsWith("{")) throw new InvalidBackupError("This file is not a Salvo backup.");
    throw new InvalidBackupError("This file is cut short or damaged: it is not valid JSON. Copy it again.");
  }
}
