// Reloads the page to switch to a newer release. Every automatic reload goes through this module.
import { getReleaseManifest, isOtherRelease } from "../runtime/release.js";
import { hasUnsavedWork } from "../runtime/unsaved-work.js";

const USER_IDLE_MS = 3000;
const POLL_INTERVAL_MS = 300;
const RELEASE_CHECK_TIMEOUT_MS = 4000;
let lastInteractionTime = -Infinity;
let pollTimer;

for (const type of ["input", "keydown", "pointerdown", "touchmove"]) {
  addEventListener(type, () => (lastInteractionTime = performance.now()), { capture: true, passive: true });
}

// A calculator's inputs are restored from the URL. Other text fields are not.
function isEditingText() {
  const element = document.activeElement;
  const isTextField = element?.matches("textarea, input:not([type=checkbox], [type=radio])");
  return isTextField && element.value && !element.closest("salvo-widget");
}

const canReload = () => !hasUnsavedWork() && !isEditingText();

function reloadPage() {
  dispatchEvent(new Event("salvo-before-reload"));
  location.reload();
}

// Waits until there is no unsaved work and the user has been idle for USER_IDLE_MS.
export function reloadWhenIdle() {
  clearTimeout(pollTimer);
  if (performance.now() - lastInteractionTime >= USER_IDLE_MS && canReload()) reloadPage();
  else pollTimer = setTimeout(reloadWhenIdle, POLL_INTERVAL_MS);
}

// For a reload in response to the user's own action: immediate, unless there is unsaved work.
export function reloadWhenSafe() {
  if (canReload()) reloadPage();
  else reloadWhenIdle();
}

// Call after an asset fails to load: a newer release may have removed it from the server.
// Resolves to whether a reload is pending.
export async function reloadIfOutdated() {
  try {
    const signal = AbortSignal.timeout(RELEASE_CHECK_TIMEOUT_MS);
    const response = await fetch(location.href, { cache: "reload", signal });
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    if (!getReleaseManifest(page) || !isOtherRelease(page)) return false;
  } catch {
    return false;
  }
  reloadWhenIdle();
  return true;
}
