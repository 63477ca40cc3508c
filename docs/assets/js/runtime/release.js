// Identifies the release that a document was built with.
export function getReleaseManifest(page) {
  return page.querySelector("meta[name=salvo-release]")?.content;
}

const runningManifest = getReleaseManifest(document);

// Instant navigation can load a page of a newer release into a tab that runs an older one.
export function isOtherRelease(page) {
  return getReleaseManifest(page) !== runningManifest;
}
