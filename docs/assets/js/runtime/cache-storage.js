// Cache names and reads. Each name contains the site's root URL, because all copies of Salvo on
// one origin share their storage.
export const getRuntimeCacheName = (rootUrl) => `salvo-runtime ${rootUrl}`;
export const getReleaseCacheName = (rootUrl, releaseId) => `salvo-${releaseId}-${rootUrl}`;

export async function listReleaseCacheNames(rootUrl) {
  return (await caches.keys()).filter((name) => name.endsWith(`-${rootUrl}`));
}

// Treats unavailable or corrupt storage as a cache miss, so that the caller uses the network.
export async function findCachedResponse(url, cacheName) {
  try {
    const response = await caches.match(url, { cacheName });
    // If the entry's file is lost, match() succeeds and only reading the body fails.
    const reader = response?.clone().body.getReader();
    await reader?.read();
    reader?.cancel().catch(console.warn);
    return response;
  } catch {
    return undefined;
  }
}
