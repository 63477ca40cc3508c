// The single file's entry point.
import { defineElements } from "./custom-elements.js";
import { startHashRouter } from "./runtime/hash-router.js";
import { HashUrlState } from "./runtime/hash-url-state.js";
import { installRepeatGuard } from "./runtime/repeat-guard.js";
import { trackTableScrolling } from "./runtime/table-scroll.js";
import { UrlState } from "./runtime/url-state.js";
import { WorkerClient } from "./runtime/worker-client.js";
import { SearchDialog } from "./search/search-dialog.js";

const darkModeQuery = matchMedia("(prefers-color-scheme: dark)");
function applyColorScheme() {
  document.body.dataset.mdColorScheme = darkModeQuery.matches ? "slate" : "";
}
darkModeQuery.onchange = applyColorScheme;
applyColorScheme();

const urlState = new HashUrlState();
const searchDialog = new SearchDialog(document.querySelector("header"), "#");
const getRelease = () => JSON.parse(document.querySelector("#release").textContent);
installRepeatGuard();
trackTableScrolling();
defineElements(new WorkerClient(getRelease), urlState, { root: "#", path: "/" });
startHashRouter(urlState, () => searchDialog.openFromUrl(urlState));
// The search query may also be in the file's own query string, before the fragment.
searchDialog.openFromUrl(new UrlState());
