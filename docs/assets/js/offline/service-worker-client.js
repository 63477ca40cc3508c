// The page's calls to a service worker.
const CHECK_TIMEOUT_MS = 15000;
const KEEP_ALIVE_INTERVAL_MS = 1000;

function sendCommand(worker, command) {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    worker.postMessage(command, [port2]);
  });
}

// Firefox terminates a service worker 60 s after its latest event, even if that event is still
// being handled. Each message is a new event.
async function keepAliveUntil(worker, promise) {
  const timer = setInterval(() => worker.postMessage("keep-alive"), KEEP_ALIVE_INTERVAL_MS);
  try {
    return await promise;
  } finally {
    clearInterval(timer);
  }
}

// Resolves to whether the worker's cache has every file of its release.
export function checkCache(worker) {
  const timeout = new Promise((resolve) => setTimeout(resolve, CHECK_TIMEOUT_MS, false));
  return Promise.race([sendCommand(worker, "check"), timeout]);
}

// Replaces missing and corrupt files. Resolves to whether the cache is then complete.
export function repairCache(worker) {
  return keepAliveUntil(worker, sendCommand(worker, "repair"));
}

// Resolves to true once the worker is activated, or to false if its installation fails.
export function waitForActivation(worker) {
  const activation = new Promise((resolve) => {
    const checkState = () => {
      if (worker.state === "activated") resolve(true);
      if (worker.state === "redundant") resolve(false);
    };
    worker.addEventListener("statechange", checkState);
    checkState();
  });
  return keepAliveUntil(worker, activation);
}

// Covers the installations that the browser starts by itself, or that a previous page started.
export function keepInstallationsAlive(registration) {
  registration.onupdatefound = () => registration.installing && waitForActivation(registration.installing);
  registration.onupdatefound();
}
