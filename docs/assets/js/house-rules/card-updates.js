// Replaces a page's missile cards with those that Python derives under the reader's house rules.
import { highlightFragment, scrollToFragment } from "../runtime/scroll-restoration.js";

const REQUESTER = {};
const publishedHtmlByContainer = new WeakMap();
let latestRequest;

// An empty `text` restores the published cards.
export async function updateCards({ workerClient, urlState, game, text, root }) {
  const container = document.querySelector(".cards");
  if (!container) return;
  if (!publishedHtmlByContainer.has(container)) publishedHtmlByContainer.set(container, container.innerHTML);
  const request = (latestRequest = { to: "cards", game, house: text, root });
  const response = text
    ? await new Promise((resolve) => workerClient.sendRequest(REQUESTER, request, resolve))
    : { html: publishedHtmlByContainer.get(container) };
  if (request !== latestRequest || !container.isConnected) return;
  if (response.fault) throw new Error(response.fault);
  const { hash } = urlState.url;
  const wasTargetMissing = hash && !document.getElementById(hash.slice(1));
  container.innerHTML = response.html;
  // A link may target a card that has only now been added.
  if (wasTargetMissing) scrollToFragment(hash);
  else highlightFragment(hash);
}
