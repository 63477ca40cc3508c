// Fills a cache with one release, for the service worker. Each file is verified before it is
// stored, so a failed save can be resumed.
import { findCachedResponse, listReleaseCacheNames } from "../runtime/cache-storage.js";

const CONCURRENT_DOWNLOAD_COUNT = 12;
const STALL_TIMEOUT_MS = 15000;

const isPage = (path) => path === "" || path.endsWith("/");

// Some hosts rewrite HTML, so a page is verified by the digest that the build appended to it.
async function matchesDigest(path, digest, bytes) {
  if (isPage(path)) return new TextDecoder().decode(bytes).includes(digest);
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return [...hash].map((byte) => byte.toString(16).padStart(2, "0")).join("").startsWith(digest);
}

export async function isCacheComplete({ rootUrl, cacheName, files }) {
  if (!(await caches.has(cacheName))) return false;
  const cachedUrls = new Set((await (await caches.open(cacheName)).keys()).map(({ url }) => url));
  return Object.keys(files).every((path) => cachedUrls.has(rootUrl + path));
}

// In a private window, WebKit can empty a cache and then ignore every write to it.
async function openCacheForWriting(cacheName) {
  const requests = await (await caches.open(cacheName)).keys();
  if (!requests.length) await caches.delete(cacheName);
  return caches.open(cacheName);
}

// Posts its progress to the BroadcastChannel named `rootUrl`, and aborts on a "stop" message.
export async function precacheRelease(release) {
  const { rootUrl, cacheName, files } = release;
  const cache = await openCacheForWriting(cacheName);
  const sourceCacheNames = new Set([cacheName, ...(await listReleaseCacheNames(rootUrl))]);
  const channel = new BroadcastChannel(rootUrl);
  const abortController = new AbortController();
  const totalByteCount = Object.values(files).reduce((sum, { size }) => sum + size, 0);
  let cachedByteCount = 0;
  let stallTimer;

  function resetStallTimer() {
    clearTimeout(stallTimer);
    stallTimer = setTimeout(() => abortController.abort(), STALL_TIMEOUT_MS);
  }

  async function readBody(response) {
    const chunks = [];
    const reader = response.body.getReader();
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      resetStallTimer();
      chunks.push(chunk.value);
    }
    return new Blob(chunks).arrayBuffer();
  }

  async function cacheFile(path, { digest }) {
    const url = rootUrl + path;
    const { signal } = abortController;
    const loaders = [
      ...[...sourceCacheNames].map((name) => () => findCachedResponse(url, name)),
      () => fetch(url, { signal }),
      () => fetch(url, { signal, cache: "reload" }),
    ];
    for (const loadResponse of loaders) {
      signal.throwIfAborted();
      const response = await loadResponse().catch(() => undefined);
      const bytes = response?.ok && (await readBody(response).catch(() => undefined));
      if (bytes && (await matchesDigest(path, digest, bytes))) {
        if (loadResponse === loaders[0]) return; // already in the destination cache
        const headers = { "Content-Type": response.headers.get("Content-Type") };
        await cache.put(url, new Response(bytes, { headers }));
        return;
      }
    }
    await cache.delete(url);
    throw new Error(`No response for ${path} matches digest ${digest}`);
  }

  // The concurrent loops share one iterator, so each file is processed once.
  const queue = Object.entries(files).values();
  async function drainQueue() {
    for (const [path, file] of queue) {
      await cacheFile(path, file);
      cachedByteCount += file.size;
      channel.postMessage(cachedByteCount / totalByteCount);
    }
  }

  channel.onmessage = ({ data }) => data === "stop" && abortController.abort();
  resetStallTimer();
  const results = await Promise.allSettled(Array.from({ length: CONCURRENT_DOWNLOAD_COUNT }, drainQueue));
  clearTimeout(stallTimer);
  channel.close();
  const rejection = results.find(({ status }) => status === "rejected");
  if (rejection) throw rejection.reason;
  if (!(await isCacheComplete(release))) throw new Error(`Cache "${cacheName}" was deleted during the save`);
}
