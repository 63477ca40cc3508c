// The site's entry point. It runs in the head, before the body is parsed.
import { defineElements } from "./custom-elements.js";
import { announceAppSaving, defineOfflineControl } from "./offline/offline-controls.js";
import { OfflineCopy } from "./offline/offline-copy.js";
import { interceptTableDownloads } from "./offline/table-downloads.js";
import { reloadIfOutdated, reloadWhenSafe } from "./offline/update-reload.js";
import { findCachedResponse, getRuntimeCacheName } from "./runtime/cache-storage.js";
import { adaptMaterial } from "./runtime/material.js";
import { getReleaseManifest, isOtherRelease } from "./runtime/release.js";
import { installRepeatGuard } from "./runtime/repeat-guard.js";
import { trackTableScrolling } from "./runtime/table-scroll.js";
import { UrlState } from "./runtime/url-state.js";
import { WorkerClient } from "./runtime/worker-client.js";
import { SearchDialog } from "./search/search-dialog.js";

const IDLE_DELAY_MS = 200;
const rootUrl = new URL("..", document.currentScript.src);
const { worker, payloads, ...settings } = JSON.parse(getReleaseManifest(document));
const payloadUrls = Object.entries(payloads).map(([name, path]) => [name, new URL(path, rootUrl).href]);
const release = {
  ...settings,
  worker: new URL(worker, rootUrl),
  payloads: Object.fromEntries(payloadUrls),
  cacheName: isSecureContext && getRuntimeCacheName(rootUrl),
};
// Set on a page that starts Python as it loads.
const getStartupGameId = () => document.querySelector("meta[name=salvo-starts-python]")?.content;
const workerClient = new WorkerClient(() => ({ ...release, gameId: getStartupGameId() }), reloadIfOutdated);

// A speculative start must not cause a download.
async function startWorkerIfCached() {
  if (await findCachedResponse(release.payloads.wasm)) workerClient.start();
}

function runAfterWorkerLoads(callback) {
  if (workerClient.state !== "loading") return callback();
  workerClient.addEventListener("change", () => runAfterWorkerLoads(callback), { once: true });
}

function setUpOfflineCopy() {
  const offlineCopy = new OfflineCopy(rootUrl);
  defineOfflineControl(offlineCopy);
  announceAppSaving(offlineCopy);
  interceptTableDownloads(rootUrl);
  offlineCopy.watchForUpdates();
  runAfterWorkerLoads(() => offlineCopy.resumeIncompleteSave());
}

if (getStartupGameId()) workerClient.start();
installRepeatGuard();
trackTableScrolling();
adaptMaterial();

document.addEventListener("DOMContentLoaded", () => {
  const urlState = new UrlState();
  const searchDialog = new SearchDialog(document.querySelector(".md-header__inner"), rootUrl.href);
  window.document$.subscribe(() => searchDialog.openFromUrl(urlState));
  defineElements(workerClient, urlState, { root: rootUrl.href, path: rootUrl.pathname });
  setUpOfflineCopy();
  let renderedPath = location.pathname;
  window.location$.subscribe(({ pathname }) => {
    if (pathname === renderedPath) urlState.dispatchEvent(new Event("urlchange"));
  });
  window.document$.subscribe(() => {
    renderedPath = location.pathname;
    urlState.dispatchEvent(new Event("pagerender"));
    if (isOtherRelease(document)) reloadWhenSafe();
    else setTimeout(startWorkerIfCached, IDLE_DELAY_MS);
  });
});
