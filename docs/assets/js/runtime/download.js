// Saves text as a file in the user's downloads.
export function downloadJson(filename, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: filename }).click();
}
