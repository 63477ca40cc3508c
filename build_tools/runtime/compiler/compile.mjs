// Compiles inside the pinned Pyodide, so that the bytecode always matches its Python version.
import { pathToFileURL } from "node:url";

const [loaderPath, buildDirectory, hostPackagesDirectory] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(loaderPath));

// Imports `entryModules` from the bundle in a new interpreter, which also proves that it starts.
async function measureImportClosure(entryModules) {
  const pyodide = await loadPyodide({ stdLibURL: `${buildDirectory}/python.zip` });
  for (const name of entryModules) pyodide.pyimport(name);
  const moduleNames = pyodide.runPython(`
import sys, sitecustomize
for name in sitecustomize.DEFERRED_MODULES:
    hasattr(__import__(name), "__all__")
list(sys.modules)`);
  return moduleNames.toJs();
}

try {
  // Without docstrings, assertions or the column numbers of tracebacks.
  const env = { PYTHONOPTIMIZE: "2", PYTHONNODEBUGRANGES: "1", PYTHONDONTWRITEBYTECODE: "1" };
  const pyodide = await loadPyodide({ env });
  pyodide.mountNodeFS("/build", buildDirectory);
  pyodide.mountNodeFS("/host", hostPackagesDirectory);
  pyodide.mountNodeFS("/scripts/compiler", import.meta.dirname);
  pyodide.runPython('import sys; sys.path.append("/scripts")');
  const compiler = pyodide.pyimport("compiler.bytecode_bundle").BundleCompiler();
  const entryModules = compiler.list_entry_modules().toJs({ dict_converter: Object.fromEntries });
  const closures = {};
  for (const [name, moduleNames] of Object.entries(entryModules)) {
    closures[name] = await measureImportClosure(moduleNames);
  }
  compiler.write_divided_bundle(pyodide.toPy(closures));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
