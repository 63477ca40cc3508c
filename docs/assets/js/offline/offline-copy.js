// The page's model of the offline copy. No service worker is registered until the user saves it.
import { getRuntimeCacheName, listReleaseCacheNames } from "../runtime/cache-storage.js";
import { checkCache, keepInstallationsAlive, repairCache, waitForActivation } from "./service-worker-client.js";
import { reloadWhenIdle } from "./update-reload.js";

const serviceWorkers = navigator.serviceWorker;
const SCRIPT_TIMEOUT_MS = 15000;
const STOP_RESEND_INTERVAL_MS = 100;
const UPDATE_INTERVAL_MS = 5 * 60 * 1000;

export const isInstalledApp = () =>
  Boolean(navigator.standalone) || matchMedia("(display-mode: standalone)").matches;

export class OfflineCopy extends EventTarget {
  // unknown, unavailable, none, partial or complete
  state = serviceWorkers ? "unknown" : "unavailable";
  // The running or latest task: save or update.
  task;
  // done, unchanged or failed; undefined while `task` is running.
  outcome;
  progress = 0;
  #rootUrl;
  #scriptUrl;
  #channel;
  #abortController;
  #activation;
  #controlsPage;

  constructor(rootUrl) {
    super();
    this.#rootUrl = rootUrl.href;
    this.#scriptUrl = new URL("sw.js", rootUrl).href;
  }

  get isBusy() {
    return Boolean(this.task) && !this.outcome;
  }

  async watchForUpdates() {
    if (!serviceWorkers) return;
    this.#channel = new BroadcastChannel(this.#rootUrl);
    this.#channel.onmessage = ({ data }) => data !== "stop" && this.#setProperties({ progress: data });
    // A copy of Salvo at a parent path may control this page, but serves none of its files.
    const isOwnController = () => serviceWorkers.controller?.scriptURL === this.#scriptUrl;
    this.#controlsPage = isOwnController();
    serviceWorkers.addEventListener("controllerchange", () => {
      if (this.#controlsPage) reloadWhenIdle();
      this.#controlsPage = isOwnController();
      this.refreshState();
    });
    // The browser checks for an update only on a full page load.
    const checkForUpdate = async () => {
      if (document.hidden || !navigator.onLine) return;
      await this.refreshState();
      await (this.state === "complete" ? this.update() : this.resumeIncompleteSave());
    };
    addEventListener("online", checkForUpdate);
    addEventListener("appinstalled", () => this.save());
    document.addEventListener("visibilitychange", checkForUpdate);
    // An intermittent connection fires no online event.
    setInterval(checkForUpdate, UPDATE_INTERVAL_MS);
    const registration = await this.#getRegistration();
    if (registration) keepInstallationsAlive(registration);
  }

  async resumeIncompleteSave() {
    if (!serviceWorkers) return;
    const registration = await this.#getRegistration();
    // On iOS, an installed app does not share Safari's storage.
    if (!(isInstalledApp() || registration?.active || registration?.installing)) return;
    await this.refreshState();
    if (this.state !== "complete") await this.save();
  }

  async refreshState() {
    if (serviceWorkers) this.#setProperties({ state: await this.#detectState() });
  }

  save() {
    // Protects the copy from eviction under storage pressure.
    navigator.storage?.persist?.();
    return this.#runTask("save", async (signal) => {
      const wasSaved = Boolean((await this.#getRegistration())?.active);
      try {
        if (await this.#installRelease(signal)) return "done";
      } catch (error) {
        if (!wasSaved || signal.aborted) throw error;
      }
      return (await repairCache((await this.#getRegistration()).active)) ? "done" : "failed";
    });
  }

  update() {
    return this.#runTask("update", async (signal) => {
      return (await this.#installRelease(signal)) ? "done" : "unchanged";
    });
  }

  stop() {
    this.#channel.postMessage("stop");
    this.#abortController?.abort();
  }

  // Deletes only the site's files. User data is not in Cache Storage.
  async remove() {
    this.stop();
    this.#controlsPage = false;
    await (await this.#getRegistration())?.unregister();
    const cacheNames = [...(await this.#listCacheNames()), getRuntimeCacheName(this.#rootUrl)];
    await Promise.allSettled(cacheNames.map((name) => caches.delete(name)));
    this.#setProperties({ state: await this.#detectState(), task: undefined, outcome: undefined });
  }

  #listCacheNames() {
    return listReleaseCacheNames(this.#rootUrl).catch(() => []);
  }

  async #getRegistration() {
    const registration = await serviceWorkers.getRegistration(this.#rootUrl).catch(() => undefined);
    return registration?.scope === this.#rootUrl ? registration : undefined;
  }

  async #detectState() {
    const activeWorker = (await this.#getRegistration())?.active;
    if (activeWorker) return (await checkCache(activeWorker)) ? "complete" : "partial";
    return (await this.#listCacheNames()).length ? "partial" : "none";
  }

  // Resolves to whether the server had a release that was not installed yet.
  async #installRelease(signal) {
    // The browser's own request for the script cannot be aborted, and would block any retry.
    const timeoutSignal = AbortSignal.timeout(SCRIPT_TIMEOUT_MS);
    const response = await fetch(this.#scriptUrl, { cache: "no-cache", signal: timeoutSignal });
    if (!response.ok || !(await response.text())) throw new Error(`${this.#scriptUrl} is missing or empty`);
    // An installation that was just aborted must not be mistaken for this one.
    await this.#activation;
    signal.throwIfAborted();
    const registration = await serviceWorkers.register(this.#scriptUrl);
    keepInstallationsAlive(registration);
    if (!registration.installing) await registration.update();
    const newWorker = registration.installing ?? registration.waiting;
    if (!newWorker) return false;
    // "stop" is sent repeatedly, because the worker may not be listening yet.
    const resendStop = () => signal.aborted && this.#channel.postMessage("stop");
    const stopTimer = setInterval(resendStop, STOP_RESEND_INTERVAL_MS);
    this.#activation = waitForActivation(newWorker).finally(() => clearInterval(stopTimer));
    if (!(await this.#activation)) throw new Error("The service worker failed to install");
    return true;
  }

  async #runTask(task, callback) {
    if (this.isBusy) return;
    this.#abortController = new AbortController();
    const { signal } = this.#abortController;
    const abortOutcome = new Promise((resolve) => (signal.onabort = () => resolve("failed")));
    this.#setProperties({ task, outcome: undefined, progress: 0 });
    const outcome = await Promise.race([callback(signal).catch(() => "failed"), abortOutcome]);
    this.#setProperties({ state: await this.#detectState(), outcome });
  }

  #setProperties(properties) {
    Object.assign(this, properties);
    this.dispatchEvent(new Event("change"));
  }
}
