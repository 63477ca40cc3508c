// The storage layer for fights, rosters and house rules: one IndexedDB database for each namespace.
//
// A write resolves only once it is on the disk, and is applied at most once. It checks what it
// replaces in its own transaction, so it never undoes a write that its author has not seen.
import { openDB } from "idb";
import { hideBlockedNotice, showBlockedNotice } from "./blocked-notice.js";
import { getNamespace } from "./scopes.js";

const SCHEMA_VERSION = 2;
const MAX_ATTEMPT_COUNT = 3;
const RECEIPT_LIFETIME_MS = 7 * 24 * 60 * 60 * 1000;
// An open request that is queued behind another tab's blocked request gets no `blocked` event.
const BLOCKED_TIMEOUT_MS = 5000;

// The stored value is not the one that the write expected to replace. Nothing was written.
export class WriteConflictError extends Error {
  name = "WriteConflictError";
}

export const createId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

export const isEqualJson = (a, b) => JSON.stringify(a ?? null) === JSON.stringify(b ?? null);

function upgradeSchema(connection, oldVersion) {
  if (oldVersion < 1) {
    connection.createObjectStore("fights", { keyPath: "id" });
    connection.createObjectStore("events");
    connection.createObjectStore("rosters");
  }
  connection.createObjectStore("documents");
  connection.createObjectStore("receipts");
}

// Resolves to the result of `operation` once `transaction` has committed. Aborts it on any error.
async function runTransaction(transaction, operation) {
  const stores = [...transaction.objectStoreNames].map((name) => [name, transaction.objectStore(name)]);
  const completion = Promise.allSettled([transaction.done]);
  try {
    const result = await operation(Object.fromEntries(stores));
    await transaction.done;
    return result;
  } catch (error) {
    try {
      transaction.abort();
    } catch {
      // The transaction has already finished.
    }
    await completion;
    throw transaction.error ?? error;
  }
}

// Dispatches "change" when stored data may have changed. Its `detail.isLocal` is true after a write
// by this page, and `detail.storeNames` lists the object stores written, or is undefined if unknown.
class Database extends EventTarget {
  #name;
  #channel;
  #connecting;
  #hasRequestedPersistence = false;

  constructor(namespace) {
    super();
    this.#name = `salvo ${namespace} fights`;
    this.#channel = new BroadcastChannel(this.#name);
    this.#channel.onmessage = ({ data }) => this.#dispatchChange({ storeNames: data.storeNames });
    // A page in the back/forward cache or in a suspended tab misses messages.
    document.addEventListener("visibilitychange", () => document.hidden || this.#dispatchChange());
  }

  // `operation` receives the object stores by name, and may await only their requests. It runs
  // again after a dropped connection, so it must have no other side effect.
  read(storeNames, operation) {
    return this.#runWithRetry((connection) => runTransaction(connection.transaction(storeNames), operation));
  }

  // As `read`, but all or nothing: `operation` throws to write nothing.
  async write(storeNames, operation) {
    // A connection can drop between the commit and its event. The retry then finds this receipt.
    const receiptKey = [Date.now(), createId()];
    const expiredReceipts = IDBKeyRange.upperBound([Date.now() - RECEIPT_LIFETIME_MS]);
    let result;
    const applyOnce = async ({ receipts, ...stores }) => {
      if (await receipts.count(receiptKey)) return;
      result = await operation(stores);
      await Promise.all([receipts.put(true, receiptKey), receipts.delete(expiredReceipts)]);
    };
    await this.#runWithRetry((connection) => {
      const options = { durability: "strict" };
      return runTransaction(connection.transaction([...storeNames, "receipts"], "readwrite", options), applyOnce);
    });
    this.#channel.postMessage({ storeNames });
    this.#dispatchChange({ storeNames, isLocal: true });
    this.#requestPersistence();
    return result;
  }

  // A document is a JSON value under a string key. A missing one is undefined.
  readDocument(key) {
    return this.read(["documents"], ({ documents }) => documents.get(key));
  }

  // Resolves to a Map of the documents whose keys start with `keyPrefix`.
  listDocuments(keyPrefix) {
    const range = IDBKeyRange.bound(keyPrefix, `${keyPrefix}\uffff`);
    return this.read(["documents"], async ({ documents }) => {
      const [keys, values] = await Promise.all([documents.getAllKeys(range), documents.getAll(range)]);
      return new Map(keys.map((key, index) => [key, values[index]]));
    });
  }

  // Stores and resolves to `update(storedValue)`. `update` is synchronous; undefined deletes.
  updateDocument(key, update) {
    return this.write(["documents"], async ({ documents }) => {
      const value = update(await documents.get(key));
      if (value === undefined) await documents.delete(key);
      else await documents.put(value, key);
      return value;
    });
  }

  // Compare-and-swap: rejects with WriteConflictError unless `expectedValue` is what is stored.
  writeDocument(key, value, expectedValue) {
    return this.updateDocument(key, (storedValue) => {
      if (!isEqualJson(storedValue, expectedValue)) throw new WriteConflictError(`Document "${key}" has changed.`);
      return value;
    });
  }

  #dispatchChange({ storeNames, isLocal = false } = {}) {
    this.dispatchEvent(new CustomEvent("change", { detail: { storeNames, isLocal } }));
  }

  #requestPersistence() {
    if (this.#hasRequestedPersistence) return;
    this.#hasRequestedPersistence = true;
    navigator.storage?.persist?.().catch(console.warn);
  }

  // iOS drops the connection of a background tab without any event, and the next request fails.
  async #runWithRetry(useConnection) {
    for (let attemptCount = 1; ; attemptCount += 1) {
      const connecting = (this.#connecting ??= this.#connect());
      try {
        return await useConnection(await connecting);
      } catch (error) {
        if (!(error instanceof DOMException) || error.name === "QuotaExceededError") throw error;
        this.#disconnect(connecting);
        if (attemptCount === MAX_ATTEMPT_COUNT) throw error;
      }
    }
  }

  async #connect() {
    const timer = setTimeout(showBlockedNotice, BLOCKED_TIMEOUT_MS);
    try {
      const connection = await openDB(this.#name, SCHEMA_VERSION, {
        upgrade: upgradeSchema,
        blocked: showBlockedNotice,
        // The database is being upgraded, deleted or cleared. The next request reconnects.
        blocking: () => {
          connection.close();
          this.#dispatchChange();
        },
        terminated: () => this.#dispatchChange(),
      });
      return connection;
    } finally {
      clearTimeout(timer);
      hideBlockedNotice();
    }
  }

  #disconnect(connecting) {
    if (this.#connecting === connecting) this.#connecting = undefined;
    connecting.then((connection) => connection.close(), console.warn);
  }
}

const databases = new Map();

// Import this from the entry bundle only: a lazily loaded bundle would get its own copy.
export function getDatabase(scope) {
  const namespace = getNamespace(scope);
  if (!databases.has(namespace)) databases.set(namespace, new Database(namespace));
  return databases.get(namespace);
}
