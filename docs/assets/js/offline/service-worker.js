// Serves the offline copy. A release installs only after all its files are verified, and only then
// is the previous release deleted. The build prepends the declaration of RELEASE to this script.
/* global RELEASE */
import { findCachedResponse, getReleaseCacheName, listReleaseCacheNames } from "../runtime/cache-storage.js";
import { isCacheComplete, precacheRelease } from "./precache.js";

const TABLE_CONTENT_TYPES = { csv: "text/csv; charset=utf-8", json: "application/json" };
const rootUrl = self.registration.scope;
const cacheName = getReleaseCacheName(rootUrl, RELEASE.id);
const release = { rootUrl, cacheName, files: RELEASE.files };

self.addEventListener("install", (event) => {
  event.waitUntil(precacheRelease(release).then(() => self.skipWaiting()));
});

self.addEventListener("activate", (event) => {
  event.waitUntil(deleteOtherReleases().finally(() => self.clients.claim()));
});

// The response to "check" and "repair" is whether the cache is complete.
self.addEventListener("message", (event) => {
  if (event.data === "keep-alive") return;
  const result = event.data === "repair" ? precacheRelease(release).then(() => true) : isCacheComplete(release);
  event.waitUntil(result.catch(() => false).then((isComplete) => event.ports[0].postMessage(isComplete)));
});

self.addEventListener("fetch", (event) => {
  const { request } = event;
  // The query string holds a calculator's inputs, and is not part of the cache key.
  const { origin, pathname, search } = new URL(request.url);
  if (request.method !== "GET" || !(origin + pathname).startsWith(rootUrl)) return;
  const path = (origin + pathname).slice(rootUrl.length).replace(/(^|\/)index\.html$/, "$1");
  const fetchFromNetwork = () => fetch(request);
  if (Object.hasOwn(RELEASE.files, path)) {
    event.respondWith(readCachedFile(path).catch(fetchFromNetwork));
  } else if (Object.hasOwn(RELEASE.files, `${path}/`)) {
    event.respondWith(Response.redirect(`${rootUrl}${path}/${search}`));
  } else if (path.startsWith("data/")) {
    event.respondWith(readCachedTable(path).catch(fetchFromNetwork));
  }
});

async function deleteOtherReleases() {
  for (const name of await listReleaseCacheNames(rootUrl)) {
    if (name !== cacheName) await caches.delete(name);
  }
}

async function readCachedFile(path) {
  const response = await findCachedResponse(rootUrl + path, cacheName);
  if (!response) throw new Error(`${path} is not in cache "${cacheName}"`);
  return response;
}

async function readCachedTable(path) {
  const tables = await (await readCachedFile(RELEASE.tables)).json();
  if (!tables[path]) throw new Error(`${path} is not in ${RELEASE.tables}`);
  const headers = { "Content-Type": TABLE_CONTENT_TYPES[path.split(".").at(-1)] };
  return new Response(tables[path], { headers });
}
