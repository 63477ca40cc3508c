// Distinguishes the user's own navigation from a link that someone sent. The URL is the same in
// both cases, but the first uses the user's house rules and the second only those in the link.
const STORAGE_KEY = "salvo browsing";
const MAX_OWN_INPUT_COUNT = 200;
// Per tab: the link last followed, and the calculator inputs that the user entered.
let navigationHistory = { followed: null, own: [] };
let externalHref;

function saveHistory() {
  try {
    sessionStorage.setItem(STORAGE_KEY, JSON.stringify(navigationHistory));
  } catch {
    // After a reload, the URL then counts as an external link.
  }
}

function recordFollowedLink({ target }) {
  const link = target.closest?.("a[href]");
  if (!link) return;
  externalHref = undefined;
  navigationHistory.followed = { href: link.href, isOwn: !link.closest("[data-linked]") };
  saveHistory();
}

export function trackLinkOrigins() {
  try {
    navigationHistory = JSON.parse(sessionStorage.getItem(STORAGE_KEY)) ?? navigationHistory;
  } catch {
    // The URL then counts as an external link.
  }
  if (performance.getEntriesByType("navigation")[0]?.type === "navigate") {
    externalHref = location.href;
  }
  // In the single file, a pasted link changes only the hash.
  addEventListener("hashchange", () => {
    if (history.state === null) externalHref = location.href;
  });
  addEventListener("click", recordFollowedLink, { capture: true });
}

export function isOwnUrl(calculatorId, serializedInputs) {
  if (navigationHistory.followed?.href === location.href) return navigationHistory.followed.isOwn;
  return location.href !== externalHref && navigationHistory.own.includes(calculatorId + serializedInputs);
}

export function recordUrlOrigin(calculatorId, serializedInputs, isOwn) {
  const entry = calculatorId + serializedInputs;
  const otherEntries = navigationHistory.own.filter((other) => other !== entry).slice(-MAX_OWN_INPUT_COUNT);
  navigationHistory.own = isOwn ? [...otherEntries, entry] : otherEntries;
  if (navigationHistory.followed?.href === location.href) navigationHistory.followed = null;
  saveHistory();
}
