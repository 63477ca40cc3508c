// Starts Pyodide from the release's payloads.
async function importScript(response) {
  // In the single file, WebKit refuses to import a blob: URL. A data: URL is slower.
  if (self.origin === "null") {
    return import(`data:text/javascript,${encodeURIComponent(await response.text())}`);
  }
  return import(URL.createObjectURL(await response.blob()));
}

// WebAssembly errors go to `onError`, because Pyodide's loader would never settle after one.
export async function startPyodide(payloadLoader, lockFileContents, onError) {
  const compilation = WebAssembly.compileStreaming(payloadLoader.loadPayload("wasm", "application/wasm"));
  compilation.catch(onError);
  const [{ loadPyodide }, glue, standardLibrary] = await Promise.all([
    payloadLoader.loadPayload("loader", "text/javascript").then(importScript),
    payloadLoader.loadPayload("glue", "text/javascript").then(importScript),
    payloadLoader.loadPayload("python", "application/zip").then((response) => response.arrayBuffer()),
  ]);

  // The loader would fetch these two files itself, later and without decompressing them.
  const originalFetch = self.fetch;
  self.fetch = async () => ({ ok: true, arrayBuffer: async () => standardLibrary });
  WebAssembly.instantiateStreaming = (_, imports) =>
    compilation
      .then((module) => ({ module, instance: new WebAssembly.Instance(module, imports) }))
      .catch(onError);
  const pyodide = await loadPyodide({
    indexURL: "salvo:/",
    lockFileContents,
    createPyodideModule: glue.default,
  });
  self.fetch = originalFetch;
  return pyodide;
}
