// Corrects the behavior of Material for MkDocs where it has no setting.
import { highlightFragment, scrollToFragment } from "./scroll-restoration.js";
import { interceptSitemapRequests } from "./sitemap.js";

// Material ignores sticky table headers. It also records a scroll that ends during a navigation as
// the next page's position. So a followed link's fragment is scrolled to again, after Material.
function correctFragmentScrolling() {
  const getDestination = ({ pathname, hash }) => pathname + hash;
  const isNewNavigation = performance.getEntriesByType("navigation")[0]?.type === "navigate";
  let linkDestination = isNewNavigation ? getDestination(location) : undefined;
  let renderedPath = location.pathname;
  const showFragment = () => {
    if (location.pathname !== renderedPath) return;
    if (linkDestination === getDestination(location)) scrollToFragment(location.hash);
    else highlightFragment(location.hash);
  };
  document.addEventListener("click", ({ target }) => {
    const link = target.closest("a[href]");
    if (!link) return;
    linkDestination = getDestination(link);
    setTimeout(showFragment);
  });
  // Back and Forward keep their scroll position. Material's scrolling also fires this event.
  addEventListener("popstate", () => {
    if (linkDestination !== getDestination(location)) linkDestination = undefined;
    setTimeout(showFragment);
  });
  window.document$.subscribe(() => {
    renderedPath = location.pathname;
    setTimeout(showFragment);
  });
}

// Material treats a link that changes only the query string as a duplicate, and navigates back.
function handleQueryLinkClick(event) {
  const link = event.target.closest?.("a[href]");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  const isSamePage = link.origin === location.origin && link.pathname === location.pathname;
  if (!isSamePage || link.hash || !link.search || link.search === location.search) return;
  event.preventDefault();
  event.stopPropagation();
  history.pushState(null, "", link.href);
  dispatchEvent(new PopStateEvent("popstate"));
}

// Material's second table of contents has no unique accessible name.
function labelLandmarks() {
  for (const [index, nav] of document.querySelectorAll(".md-nav--secondary").entries()) {
    if (index) nav.setAttribute("aria-label", "On this page");
  }
}

export function adaptMaterial() {
  addEventListener("click", handleQueryLinkClick, { capture: true });
  interceptSitemapRequests();
  document.addEventListener("DOMContentLoaded", () => {
    correctFragmentScrolling();
    window.document$.subscribe(labelLandmarks);
  });
}
