// The client of the Python worker, shared by all elements and kept across instant navigation.
//
// Only terminating a worker stops a running request. So when a slow request is superseded, a
// standby worker starts, and replaces the active one if that request is still running by then.
import { hasUnsavedWork, RELOAD_DEFERRED_MESSAGE } from "./unsaved-work.js";

const LOAD_STALL_TIMEOUT_MS = 15000;
const SLOW_REQUEST_MS = 250;
const TYPING_PAUSE_MS = 300;
const STANDBY_IDLE_TIMEOUT_MS = 30000;
const WATCHDOG_INTERVAL_MS = 50;
const STATUS_MESSAGES = {
  loading: "Loading the calculator…",
  stalled: "This is slow. Wait, or try again.",
  failed: "The calculator failed to load.",
  outdated: "Salvo has been updated. Reloading, with your inputs…",
  unsupported:
    "This browser cannot calculate. It takes Safari or iOS 16.4 (not in Lockdown Mode), " +
    "Chrome 112 or Firefox 114, or later.",
};
const CRASH_MESSAGE = "The calculator crashed on these inputs.";
const OUT_OF_MEMORY_MESSAGE = "There is not enough memory for these inputs.";

const isSupported = () => Boolean(globalThis.WebAssembly?.Tag && globalThis.DecompressionStream);

export class WorkerClient extends EventTarget {
  // idle, loading, stalled, failed, outdated, unsupported or ready
  state = "idle";
  progress = 0;
  #getRelease;
  #reloadIfOutdated;
  #activeWorker;
  #standbyWorker;
  #queuedJobs = new Map();
  #runningJob;
  #lastRequestTime = 0;
  #stallTimer;
  #watchdogTimer;

  // `reloadIfOutdated` is called after a load failure, and resolves to whether a reload is pending.
  constructor(getRelease, reloadIfOutdated = async () => false) {
    super();
    this.#getRelease = getRelease;
    this.#reloadIfOutdated = reloadIfOutdated;
    addEventListener("pagehide", () => this.#terminateLoadingWorkers());
    addEventListener("pageshow", () => this.#isLoading && !this.#activeWorker && this.restart());
  }

  get statusMessage() {
    if (this.state === "outdated" && hasUnsavedWork()) return RELOAD_DEFERRED_MESSAGE;
    return STATUS_MESSAGES[this.state] ?? "";
  }

  get canRetry() {
    return this.state === "stalled" || this.state === "failed";
  }

  start() {
    if (this.state === "idle") this.restart();
  }

  restart() {
    if (!isSupported()) return this.#setState("unsupported");
    const interruptedJob = this.#runningJob;
    if (interruptedJob && !this.#queuedJobs.has(interruptedJob.requester)) {
      this.#queuedJobs = new Map([[interruptedJob.requester, interruptedJob], ...this.#queuedJobs]);
    }
    this.#terminateStandbyWorker();
    this.#activateWorker(this.#createWorker({ bypassCache: this.state === "failed" }));
  }

  // Only the latest request of each `requester` gets a response, so fast typing builds no backlog.
  // If `requester` is an element, disconnecting it cancels its slow request.
  sendRequest(requester, request, onResponse) {
    this.#queuedJobs.set(requester, { requester, request: JSON.stringify(request), onResponse });
    this.#lastRequestTime = performance.now();
    this.start();
    this.#runNextJob();
  }

  get #isLoading() {
    return this.state === "loading" || this.state === "stalled";
  }

  // In Firefox, a worker that the back/forward cache freezes while it compiles WebAssembly
  // blocks that compilation in the next page.
  #terminateLoadingWorkers() {
    this.#terminateStandbyWorker();
    if (!this.#isLoading) return;
    this.#activeWorker?.thread.terminate();
    this.#activeWorker = undefined;
  }

  #createWorker({ bypassCache = false } = {}) {
    const { worker: scriptUrl, ...release } = this.#getRelease();
    // The HTTP cache may hold a corrupt script. A data: URL is passed as a string.
    if (bypassCache && scriptUrl instanceof URL) scriptUrl.search = `retry=${Date.now()}`;
    const name = JSON.stringify({ ...release, bypassCache, touchPoints: navigator.maxTouchPoints });
    const worker = { thread: new Worker(scriptUrl, { type: "module", name }), isReady: false };
    const routeMessage = (message) => {
      if (message.ready) worker.isReady = true;
      if (worker === this.#activeWorker) this.#handleMessage(message);
      else if (message.loadError) worker.thread.terminate();
    };
    worker.thread.onmessage = ({ data }) => routeMessage(data);
    worker.thread.onerror = ({ message = "The worker script failed to load" }) =>
      routeMessage(worker.isReady ? { crash: message, isFatal: true } : { loadError: message });
    return worker;
  }

  #activateWorker(worker) {
    this.#activeWorker?.thread.terminate();
    this.#activeWorker = worker;
    this.#runningJob = undefined;
    this.progress = 0;
    this.#setState(worker.isReady ? "ready" : "loading");
    this.#runNextJob();
  }

  #handleMessage({ progress, ready, loadError, response, crash, isFatal, isOutOfMemory }) {
    if (loadError) {
      this.#handleLoadError(loadError);
    } else if (crash) {
      console.warn(crash);
      this.#finishJob({ fault: isOutOfMemory ? OUT_OF_MEMORY_MESSAGE : CRASH_MESSAGE }, { isFatal });
    } else if (response !== undefined) {
      this.#finishJob(JSON.parse(response));
    } else if (ready) {
      this.#setState("ready");
      this.#runNextJob();
    } else {
      this.progress = progress;
      this.#setState("loading");
    }
  }

  #runNextJob() {
    const [job] = this.#queuedJobs.values();
    if (this.state !== "ready" || this.#runningJob || !job) return;
    this.#queuedJobs.delete(job.requester);
    this.#runningJob = job;
    this.#activeWorker.thread.postMessage({ request: job.request });
    this.#scheduleWatchdog(SLOW_REQUEST_MS);
  }

  #finishJob(response, { isFatal = false } = {}) {
    const job = this.#runningJob;
    const isLatest = job && !this.#queuedJobs.has(job.requester);
    this.#runningJob = undefined;
    this.#scheduleWatchdog(STANDBY_IDLE_TIMEOUT_MS);
    if (isFatal) this.restart();
    else this.#runNextJob();
    if (isLatest) job.onResponse(response);
  }

  #scheduleWatchdog(delayMs) {
    clearTimeout(this.#watchdogTimer);
    this.#watchdogTimer = setTimeout(() => this.#runWatchdog(), delayMs);
  }

  #runWatchdog() {
    if (!this.#runningJob) return this.#terminateStandbyWorker();
    this.#scheduleWatchdog(WATCHDOG_INTERVAL_MS);
    const { requester } = this.#runningJob;
    const isCancelled = this.#queuedJobs.has(requester) || requester.isConnected === false;
    if (!isCancelled) return;
    const standbyWorker = (this.#standbyWorker ??= this.#createWorker());
    // While the user types, the next request would be superseded too.
    if (standbyWorker.isReady && performance.now() - this.#lastRequestTime > TYPING_PAUSE_MS) {
      this.#standbyWorker = undefined;
      this.#activateWorker(standbyWorker);
    }
  }

  #terminateStandbyWorker() {
    this.#standbyWorker?.thread.terminate();
    this.#standbyWorker = undefined;
  }

  async #handleLoadError(error) {
    console.warn(error);
    this.#activeWorker.thread.terminate();
    this.#activeWorker = undefined;
    const isOutdated = await this.#reloadIfOutdated();
    if (!this.#activeWorker) this.#setState(isOutdated ? "outdated" : "failed");
  }

  #setState(state) {
    this.state = state;
    clearTimeout(this.#stallTimer);
    if (state === "loading") {
      this.#stallTimer = setTimeout(() => this.#setState("stalled"), LOAD_STALL_TIMEOUT_MS);
    }
    this.dispatchEvent(new Event("change"));
  }
}
