// Downloads the worker's gzipped payloads, and caches them decompressed for the next start.
import { findCachedResponse } from "./cache-storage.js";

const PROGRESS_INTERVAL_MS = 100;

export class PayloadLoader {
  #release;
  #onProgress;
  #uncachedResponses = new Map();
  #receivedByteCount = 0;
  #lastProgressTime = 0;

  // `release.cacheName` is optional. `release.bypassCache` skips Cache Storage and the HTTP cache.
  constructor(release, onProgress) {
    this.#release = release;
    this.#onProgress = onProgress;
  }

  async loadPayload(name, contentType) {
    const { payloads, cacheName, bypassCache } = this.#release;
    const url = payloads[name];
    if (cacheName && !bypassCache) {
      const cachedResponse = await findCachedResponse(url, cacheName);
      if (cachedResponse) return cachedResponse;
    }
    const response = await fetch(url, { cache: bypassCache ? "reload" : "default" });
    if (!response.ok) throw new Error(`${name}: HTTP ${response.status}`);
    const body = response.body.pipeThrough(this.#createProgressStream());
    const decompressed = new Response(body.pipeThrough(new DecompressionStream("gzip")), {
      headers: { "Content-Type": contentType },
    });
    if (cacheName) this.#uncachedResponses.set(url, decompressed.clone());
    return decompressed;
  }

  // Call only after Python has loaded the payloads, which proves that they are intact.
  async cachePayloads() {
    const entries = [...this.#uncachedResponses];
    this.#uncachedResponses.clear();
    if (!entries.length) return;
    const { payloads, cacheName } = this.#release;
    try {
      const cache = await caches.open(cacheName);
      for (const { url } of await cache.keys()) {
        if (!Object.values(payloads).includes(url)) await cache.delete(url);
      }
      await Promise.all(entries.map(([url, response]) => cache.put(url, response)));
    } catch (error) {
      console.warn(`Cannot write the Python runtime to cache "${cacheName}": ${error}`);
    }
  }

  #createProgressStream() {
    return new TransformStream({
      transform: (chunk, controller) => {
        controller.enqueue(chunk);
        this.#receivedByteCount += chunk.length;
        if (performance.now() - this.#lastProgressTime < PROGRESS_INTERVAL_MS) return;
        this.#lastProgressTime = performance.now();
        this.#onProgress(this.#receivedByteCount / this.#release.bytes);
      },
    });
  }
}
