// The single file's router. Each page is a <template>, rendered into <main>.
import { parseRoute } from "./hash-url-state.js";
import { highlightFragment, scrollToFragment } from "./scroll-restoration.js";

// Renders the current route, and calls `onNavigate` after it and after each later navigation.
export function startHashRouter(urlState, onNavigate) {
  const templates = [...document.querySelectorAll("template[data-page]")];
  const siteTitle = document.title;
  const main = document.querySelector("main");
  // The view state of each history entry, by the key in its `history.state`.
  const viewStates = new Map();
  let entryKey;

  function renderPage(pathname) {
    const template = templates.find(({ dataset }) => `/${dataset.page}` === pathname) ?? templates[0];
    main.style.minHeight = "";
    scrollTo(0, 0);
    main.replaceChildren(document.importNode(template.content, true));
    document.title = `${template.dataset.title} - ${siteTitle}`;
    urlState.dispatchEvent(new Event("pagerender"));
  }

  function saveViewState() {
    const openStates = [...main.querySelectorAll("details")].map((details) => details.open);
    viewStates.set(entryKey, { top: scrollY, height: main.offsetHeight, openStates });
  }

  function restoreViewState({ top, height, openStates }) {
    for (const [index, details] of main.querySelectorAll("details").entries()) {
      details.open = openStates[index];
    }
    // The calculator results that gave the page this height may not be rendered yet.
    main.style.minHeight = `${height}px`;
    scrollTo(0, top);
  }

  function handleNavigation(previousUrl) {
    const url = urlState.url;
    const viewState = viewStates.get(history.state?.entryKey);
    const isSamePage = url.pathname === previousUrl?.pathname;
    // A link to an element of this page keeps the page's inputs.
    if (isSamePage && !viewState && !url.search) url.search = previousUrl.search;
    if (!isSamePage || url.search !== previousUrl.search) renderPage(url.pathname);
    else if (!url.hash) scrollTo(0, 0);
    main.focus({ preventScroll: true });
    if (viewState) {
      entryKey = history.state.entryKey;
      highlightFragment(url.hash);
      restoreViewState(viewState);
    } else {
      entryKey = Math.random();
      scrollToFragment(url.hash);
      history.replaceState({ entryKey }, "", urlState.toHref(url));
    }
    onNavigate();
  }

  history.scrollRestoration = "manual";
  addEventListener("hashchange", ({ oldURL }) => {
    saveViewState();
    handleNavigation(parseRoute(oldURL));
  });
  // A link to the current URL fires no hashchange event.
  addEventListener("click", ({ target }) => {
    if (target.closest("a")?.href === location.href) scrollToFragment(urlState.url.hash);
  });
  handleNavigation();
}
