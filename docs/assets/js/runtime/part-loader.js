// Downloads parts of the Python bytecode. build_tools/runtime/compiler/parts.py defines them.
const TIMEOUT_MS = 30_000;

export class PartLoader {
  #payloadLoader;
  #pendingNames;

  constructor(payloadLoader, payloadNames) {
    this.#payloadLoader = payloadLoader;
    this.#pendingNames = new Set(payloadNames);
  }

  // Resolves to the content of the game's calculators, if they have not been downloaded yet.
  downloadCalculators(gameId) {
    return this.#downloadParts([`part-calculators-${gameId}`]);
  }

  // Also downloads the game's parts that `name` will import, which saves a round trip for each.
  downloadPart(name, gameId) {
    const timeout = new Promise((_, reject) => {
      setTimeout(reject, TIMEOUT_MS, `${name}: timed out after ${TIMEOUT_MS} ms`);
    });
    const names = [name, `${name}-${gameId}`, `part-calculators-${gameId}`];
    return Promise.race([this.#downloadParts(names), timeout]);
  }

  #downloadParts(names) {
    const newNames = names.filter((name) => this.#pendingNames.delete(name));
    return Promise.all(
      newNames.map(async (name) => {
        const response = await this.#payloadLoader.loadPayload(name, "application/octet-stream");
        return new Uint8Array(await response.arrayBuffer());
      }),
    );
  }
}
