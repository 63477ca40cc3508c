// The worker's entry point: starts Python, then forwards requests to it. The release manifest
// arrives as the worker's name, because a message would wait for the page's busy main thread.
import { PartLoader } from "./part-loader.js";
import { PayloadLoader } from "./payload-loader.js";
import { startPyodide } from "./pyodide-loader.js";

const CACHE_WRITE_DELAY_MS = 200; // lets the pending request run first

const reportLoadError = (error) => postMessage({ loadError: String(error) });

async function startPython({ lock, touchPoints, gameId, ...release }) {
  // Pyodide's iOS crash workaround detects an iPad by this property, which workers lack.
  navigator.maxTouchPoints ??= touchPoints;
  let isStarting = true;
  const payloadLoader = new PayloadLoader(release, (progress) => isStarting && postMessage({ progress }));
  const partLoader = new PartLoader(payloadLoader, Object.keys(release.payloads));
  const [pyodide, rules, startupParts] = await Promise.all([
    startPyodide(payloadLoader, lock, reportLoadError),
    payloadLoader.loadPayload("rules", "application/json").then((response) => response.text()),
    partLoader.downloadCalculators(gameId),
  ]);
  isStarting = false;
  const dispatcher = pyodide.pyimport("calc.worker.dispatcher").Dispatcher(rules);
  const importer = pyodide.pyimport("sitecustomize");
  for (const content of startupParts) importer.add_part(content);
  const callHandler = importer.handle_request;
  const scheduleCacheWrite = () => setTimeout(() => payloadLoader.cachePayloads(), CACHE_WRITE_DELAY_MS);
  scheduleCacheWrite();
  return {
    handleRequest: (request) => callHandler(dispatcher, request),
    async loadPart(name, request) {
      const parts = await partLoader.downloadPart(name, JSON.parse(request).game);
      for (const content of parts) importer.add_part(content);
      scheduleCacheWrite();
    },
  };
}

function runRequest(python, request) {
  try {
    return { response: python.handleRequest(request) };
  } catch (error) {
    // Only a Python exception has a `type`. After any other error, Pyodide is unusable.
    const isOutOfMemory = error.type === "MemoryError";
    return { crash: String(error), isOutOfMemory, isFatal: isOutOfMemory || !error.type };
  }
}

// If the request imports a module that is not loaded, the response is the name of its part.
function serveRequest(python, request) {
  const message = runRequest(python, request);
  if (!message.response?.startsWith("part-")) return postMessage(message);
  // In a timer callback a crash fires the page's error event. A rejected promise would not.
  const retryRequest = () => setTimeout(serveRequest, 0, python, request);
  python.loadPart(message.response, request).then(retryRequest, reportLoadError);
}

startPython(JSON.parse(self.name)).then((python) => {
  self.onmessage = ({ data }) => serveRequest(python, data.request);
  postMessage({ ready: true });
}, reportLoadError);
