// One game's house rules, as a document in the storage layer. Only Python interprets its fields:
//
//   text            the content of a house rules file, or ""
//   is_off          whether the user has switched the rules off
//   row_names       the names that each added row's key has had, so that no key is reused
//   unmerged_texts  house rules that could not be merged automatically, for the user to review
//   legacy_values   what was last imported from each version 1 localStorage key
import { registerUnsavedWork } from "../runtime/unsaved-work.js";
import { getDatabase, isEqualJson, WriteConflictError } from "./database.js";
import { readLegacyHouseRules } from "./legacy-house-rules.js";

const EMPTY_RECORD = { text: "", is_off: false, row_names: {}, unmerged_texts: [], legacy_values: {} };
const TEXT_SEPARATOR = "\x1e";
const READ_FAILED_WARNING = "This browser's storage cannot be read, so any house rules in it were not used.";
const UNMERGED_WARNING = "Other house rules were found in this browser. Review them on the House rules page.";

// Dispatches "change" after the first load, and whenever `record`, `isUnsaved`, `warning` or
// `sharedTexts` changes.
class HouseRulesStore extends EventTarget {
  // The rules in use. Undefined until `load` has resolved. Replaced on a change, never mutated.
  record;
  // Whether `record` is only in memory, because a write failed.
  isUnsaved = false;
  #storedRecord;
  #hasReadFailed = false;
  #workerClient;
  #database;
  #scope;
  #game;
  #firstLoad;
  #sharingStores = [];
  #queue = Promise.resolve();

  constructor(workerClient, scope, game) {
    super();
    this.#workerClient = workerClient;
    this.#database = getDatabase(scope);
    this.#scope = scope;
    this.#game = game;
    this.#firstLoad = this.reload();
    this.#database.addEventListener("change", ({ detail: { isLocal, storeNames } }) => {
      if (!isLocal && (storeNames?.includes("documents") ?? true)) this.reload();
    });
    // A version 1 tab has saved, or this page has left the back/forward cache.
    addEventListener("storage", ({ key }) => key?.includes(`${game} house rules`) && this.reload());
    addEventListener("pageshow", ({ persisted }) => persisted && this.reload());
    addEventListener("beforeunload", (event) => this.isUnsaved && event.preventDefault());
    registerUnsavedWork(() => this.isUnsaved);
  }

  // What a request to Python carries as `house`: this game's rules, then those of each game that
  // shares a table with it. "" if none has rules in use. Throws before `load` has resolved.
  get activeText() {
    return [this.#ownText, ...this.sharedTexts].join(TEXT_SEPARATOR);
  }

  get sharedTexts() {
    return this.#sharingStores.filter((store) => store.record).map((store) => store.#ownText).filter(Boolean);
  }

  get #ownText() {
    return this.record.is_off ? "" : this.record.text;
  }

  // `store` is that of a game which has one of this game's tables.
  addSharingStore(store) {
    this.#sharingStores.push(store);
    store.addEventListener("change", (event) => {
      if (this.record && !event.detail?.isForwarded) {
        this.dispatchEvent(new CustomEvent("change", { detail: { isForwarded: true } }));
      }
    });
  }

  // Why an answer may lack some of the user's house rules, or "".
  get warning() {
    if (this.#hasReadFailed) return READ_FAILED_WARNING;
    return this.record.unmerged_texts.length ? UNMERGED_WARNING : "";
  }

  // Resolves to this store once `record` is defined.
  async load() {
    await Promise.all([this, ...this.#sharingStores].map((store) => store.#firstLoad));
    return this;
  }

  reload() {
    return this.#enqueue(() => this.#synchronize());
  }

  // Resolves to false, with nothing changed, if `expectedRecord` is outdated. Otherwise the changes
  // are on the disk, or `isUnsaved` is true.
  update(expectedRecord, changes) {
    return this.#enqueue(async () => {
      if (expectedRecord !== this.record) return false;
      if (await this.#write({ ...expectedRecord, ...changes })) return true;
      await this.#synchronize();
      return false;
    });
  }

  // Asks Python to apply to `record` what differs between `baseText` and `incoming.text`.
  // `record` wins each conflict.
  requestMerge(record, incoming, baseText = "") {
    return new Promise((resolve) => {
      const request = {
        to: "house_merge",
        game: this.#game,
        text: record.text,
        row_names: record.row_names,
        incoming_text: incoming.text,
        incoming_row_names: incoming.row_names ?? {},
        base_text: baseText,
      };
      this.#workerClient.sendRequest({}, request, (response) =>
        resolve(response.fault ? { error: response.fault } : response),
      );
    });
  }

  #enqueue(operation) {
    const getState = () => [this.record, this.isUnsaved, this.#hasReadFailed];
    const result = this.#queue.then(async () => {
      const previousState = getState();
      const value = await operation();
      if (getState().some((item, index) => item !== previousState[index])) this.dispatchEvent(new Event("change"));
      return value;
    });
    this.#queue = result.catch(console.warn);
    return result;
  }

  async #synchronize() {
    let record;
    do {
      const baseRecord = this.#storedRecord;
      await this.#read();
      // If the storage was cleared, the record in memory is written again.
      record = this.#storedRecord ?? this.record ?? EMPTY_RECORD;
      if (this.isUnsaved && isEqualJson(baseRecord, this.#storedRecord)) record = this.record;
      else if (this.isUnsaved) record = await this.#merge(record, this.record, baseRecord?.text ?? "");
      record = await this.#importLegacyValues(record);
    } while (!(await this.#write(record)));
  }

  async #read() {
    try {
      this.#storedRecord = await this.#database.readDocument(this.#documentKey);
      this.#hasReadFailed = false;
    } catch (error) {
      console.warn(error);
      // A browser that denies access to its storage has no house rules in it.
      this.#hasReadFailed = !this.#storedRecord && error instanceof DOMException && error.name !== "SecurityError";
    }
  }

  // Resolves to false if another tab has written since the last read.
  async #write(record) {
    try {
      if (!isEqualJson(record, this.#storedRecord ?? EMPTY_RECORD)) {
        await this.#database.writeDocument(this.#documentKey, record, this.#storedRecord);
        this.#storedRecord = record;
      }
      this.isUnsaved = false;
    } catch (error) {
      if (error instanceof WriteConflictError) return false;
      console.warn(error);
      this.isUnsaved = true;
    }
    if (!isEqualJson(record, this.record)) this.record = record;
    return true;
  }

  get #documentKey() {
    return `house rules ${this.#game}`;
  }

  // The localStorage keys are left in place, because version 1 tabs and files still read them.
  async #importLegacyValues(record) {
    for (const [key, value] of readLegacyHouseRules(this.#scope, this.#game)) {
      const previousValue = record.legacy_values[key];
      if (isEqualJson(value, previousValue)) continue;
      const isSwitched = previousValue ? previousValue.is_off !== value.is_off : !record.text;
      record = {
        ...(await this.#merge(record, value, previousValue?.text ?? "")),
        is_off: isSwitched ? value.is_off : record.is_off,
        legacy_values: { ...record.legacy_values, [key]: value },
      };
    }
    return record;
  }

  async #merge(record, incoming, baseText) {
    if (incoming.text === baseText || incoming.text === record.text) return record;
    // The usual migration needs no Python, so it does not delay the first answer.
    if (record === EMPTY_RECORD) return { ...record, text: incoming.text };
    const { changes, conflicts, error } = await this.requestMerge(record, incoming, baseText);
    const unmergedTexts = new Set(record.unmerged_texts);
    if (incoming.text && (error || conflicts.length)) unmergedTexts.add(incoming.text);
    return { ...record, ...changes, unmerged_texts: [...unmergedTexts] };
  }
}

const stores = new Map();

// Import this from the entry bundle only: a lazily loaded bundle would get its own copy.
export function getHouseRulesStore(workerClient, scope, game) {
  const key = `${scope} ${game}`;
  if (!stores.has(key)) {
    stores.set(key, new HouseRulesStore(workerClient, scope, game));
    const sharingGames = JSON.parse(document.querySelector("meta[name=salvo-sharing-games]").content);
    for (const otherGame of sharingGames[game] ?? []) {
      stores.get(key).addSharingStore(getHouseRulesStore(workerClient, scope, otherGame));
    }
  }
  return stores.get(key);
}
