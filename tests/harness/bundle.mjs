// Runs a Python script on the unpacked files of a built site.
import { readdirSync, readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [folder] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${folder}/pyodide.mjs`));
const pyodide = await loadPyodide({ indexURL: folder });
for (const part of readdirSync(folder).filter((name) => name.startsWith("part-"))) {
  pyodide.pyimport("sitecustomize").add_part(new Uint8Array(readFileSync(`${folder}/${part}`)));
}
pyodide.globals.set("PUBLISHED", readFileSync(`${folder}/rules.json`, "utf8"));
pyodide.globals.set("GIVEN", readFileSync(`${folder}/given.json`, "utf8"));
pyodide.globals.set("memory_in_use", () => pyodide._module.HEAP8.length);
try {
  process.stdout.write(pyodide.runPython(readFileSync(`${folder}/script.py`, "utf8")));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
