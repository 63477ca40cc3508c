// Injects storage faults into a page, and reads or writes its database behind its back.
window.faults ??= (() => {
  const { put } = IDBObjectStore.prototype;
  const { transaction } = IDBDatabase.prototype;

  const awaitRequest = (request) =>
    new Promise((resolve, reject) => {
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });

  async function getDatabaseName() {
    const [{ name }] = await indexedDB.databases();
    return name;
  }

  async function runTransaction(connection, operation) {
    const storeNames = [...connection.objectStoreNames];
    const opened = transaction.call(connection, storeNames, "readwrite");
    const completion = new Promise((resolve) => (opened.oncomplete = resolve));
    const result = await operation(Object.fromEntries(storeNames.map((name) => [name, opened.objectStore(name)])));
    await completion;
    return result;
  }

  async function useStores(operation) {
    const connection = await awaitRequest(indexedDB.open(await getDatabaseName()));
    return runTransaction(connection, operation).finally(() => connection.close());
  }

  return {
    readStore: (storeName) => useStores((stores) => awaitRequest(stores[storeName].getAll())),

    clearStores: (storeNames) =>
      useStores((stores) => (storeNames ?? Object.keys(stores)).forEach((name) => stores[name].clear())),

    deleteDatabase: async () => void (await awaitRequest(indexedDB.deleteDatabase(await getDatabaseName()))),

    async upgradeDatabase() {
      (await awaitRequest(indexedDB.open(await getDatabaseName(), 99))).close();
    },

    // Merges `changes` into the first value in a store.
    patchFirstValue: (storeName, changes) =>
      useStores(async (stores) => {
        const cursor = await awaitRequest(stores[storeName].openCursor());
        cursor.update({ ...cursor.value, ...changes });
      }),

    // As on iOS: there is no event, and `transaction()` throws InvalidStateError.
    dropConnection() {
      IDBDatabase.prototype.transaction = function (...parameters) {
        IDBDatabase.prototype.transaction = transaction;
        this.close();
        return transaction.apply(this, parameters);
      };
    },

    // The next write commits, but reports an abort.
    dropConnectionAfterCommit() {
      IDBDatabase.prototype.transaction = function (...parameters) {
        const opened = transaction.apply(this, parameters);
        if (opened.mode !== "readwrite") return opened;
        IDBDatabase.prototype.transaction = transaction;
        opened.addEventListener("complete", (event) => {
          event.stopImmediatePropagation();
          this.close();
          opened.dispatchEvent(new Event("abort"));
        });
        return opened;
      };
    },

    refuseWrites() {
      IDBObjectStore.prototype.put = () => {
        throw new DOMException("Full", "QuotaExceededError");
      };
    },

    allowWrites() {
      IDBObjectStore.prototype.put = put;
    },

    // Creates databases as version 1 did. Like it, `keepOpen` ignores `versionchange`.
    async writeVersion1Profile({ databases, localStorage: items }, keepOpen) {
      for (const [key, text] of Object.entries(items)) localStorage.setItem(key, text);
      for (const [name, entriesByStoreName] of Object.entries(databases)) {
        const request = indexedDB.open(name, 1);
        request.onupgradeneeded = () => {
          request.result.createObjectStore("fights", { keyPath: "id" });
          request.result.createObjectStore("events");
          request.result.createObjectStore("rosters");
        };
        const connection = await awaitRequest(request);
        await runTransaction(connection, (stores) => {
          for (const [storeName, entries] of Object.entries(entriesByStoreName)) {
            for (const [key, value] of entries) stores[storeName].put(value, storeName === "fights" ? undefined : key);
          }
        });
        if (keepOpen) window.version1Connection = connection;
        else connection.close();
      }
    },
  };
})();
