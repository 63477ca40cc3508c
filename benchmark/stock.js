// The baseline: Pyodide as it ships, importing icepool from source for one small answer.
import { loadPyodide } from "./pyodide/pyodide.mjs";

const icepool = fetch("icepool.zip").then((response) => response.arrayBuffer());
const pyodide = await loadPyodide();
pyodide.unpackArchive(await icepool, "zip");
postMessage(pyodide.runPython("import icepool; str((2 @ icepool.d6).mean())"));
