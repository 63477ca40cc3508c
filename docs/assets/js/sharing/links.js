// Links that carry data in their fragment, which is never sent to a host: <page>#<kind>=<token>.
import { createBundleLoader } from "../runtime/lazy-assets.js";

export const loadSharingBundle = createBundleLoader("sharing/sharing-bundle.js", "sharing-styles.json");

// `root` is the page's `data-root`. ShareDialog describes `link`.
export async function openShareDialog(urlState, root, link) {
  const { ShareDialog } = await loadSharingBundle();
  new ShareDialog(new URL(urlState.getRootHref(root), location.href).href, link).open();
}

// `html` is from the fight command `print_sides`.
export async function printHandouts(html) {
  (await loadSharingBundle()).printHandouts(html);
}

// Returns undefined if the URL has no token of this `kind`. Chat apps may append punctuation.
export function readLinkToken(urlState, kind) {
  const { hash } = urlState.url;
  return hash.startsWith(`#${kind}=`) ? hash.slice(kind.length + 2).replace(/[.,;:!?)\]]{1,9}$/, "") : undefined;
}

// Removes the token from the URL, so that a reload does not import it again.
export function clearLinkToken(urlState) {
  history.replaceState(history.state, "", urlState.toHref(Object.assign(urlState.url, { hash: "" })));
}

// Calls `listener(token)` for the current URL, and when a link changes only the fragment.
export function watchLinkToken(urlState, kind, listener, signal) {
  let previousHref;
  const checkUrl = () => {
    const token = readLinkToken(urlState, kind);
    if (token !== undefined && location.href !== previousHref) listener(token);
    previousHref = location.href;
  };
  addEventListener("hashchange", checkUrl, { signal });
  checkUrl();
}
