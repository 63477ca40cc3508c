// Loads assets on demand. The page maps each asset name to a path from the site root or, in the
// single file, to a data: URL.
const scriptUrl = document.currentScript.src;
const rootUrl = scriptUrl ? new URL("..", scriptUrl) : undefined;
const TIMEOUT_MS = 30_000;
const requestedNames = new Set();

// HTTP 404, typically because a newer release has replaced the page's release on the server.
export class AssetNotFoundError extends Error {}

async function fetchAsset(name) {
  const assetPaths = JSON.parse(document.querySelector("meta[name=salvo-lazy]").content);
  // A retry bypasses the HTTP cache, which may hold a corrupt response.
  const cache = requestedNames.has(name) ? "reload" : "default";
  requestedNames.add(name);
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const response = await fetch(new URL(assetPaths[name], rootUrl), { cache, signal });
  if (response.status === 404) throw new AssetNotFoundError(`${name}: HTTP 404`);
  if (!response.ok) throw new Error(`${name}: HTTP ${response.status}`);
  return response;
}

export async function loadJson(name) {
  return (await fetchAsset(name)).json();
}

// Browsers may cache a failed import() of a URL permanently, so the source is fetched first.
export async function loadModule(name) {
  const source = await (await fetchAsset(name)).text();
  return import(`data:text/javascript;charset=utf-8,${encodeURIComponent(source)}`);
}

// Returns a function that loads a module with its style sheet once, or again after a failure.
export function createBundleLoader(moduleName, stylesName) {
  let bundlePromise;
  async function fetchBundle() {
    const [bundle, styles] = await Promise.all([loadModule(moduleName), loadJson(stylesName)]);
    // Not in the head, where Material would remove it on navigation.
    document.body.append(Object.assign(document.createElement("style"), { textContent: styles }));
    return bundle;
  }
  return () => {
    bundlePromise ??= fetchBundle();
    bundlePromise.catch(() => (bundlePromise = undefined));
    return bundlePromise;
  };
}
