// The <salvo-shared> element: shows a side's snapshot, and opens a pasted link in this copy of Salvo.
// It uses neither the browser's storage nor the user's house rules.
import { StatusLine } from "../calculator/status-line.js";
import { readBase64 } from "../runtime/read-base64.js";
import { loadSharingBundle, watchLinkToken } from "./links.js";

// Python refuses a smaller file than this, so the rest is never read.
const MAX_READ_BYTES = 10_000_000;
// <game>/<page>/#<kind>=<token>, at the end of any site's or single file's URL.
const ROUTE_PATTERN = /(?:^|[/#:])([a-z][\w-]{0,40}\/(?:shared|fight|forces)\/)(?:index\.html)?(?:\?[^#]{0,200})?(#[a-z]+=\S*)/;

export function defineSharedElement(workerClient, urlState) {
  class SharedElement extends HTMLElement {
    #abortController;

    connectedCallback() {
      this.#abortController = new AbortController();
      const { signal } = this.#abortController;
      const statusLine = new StatusLine(this, workerClient);
      const fileInput = this.querySelector("[type=file]");
      workerClient.addEventListener("change", () => statusLine.render(), { signal });
      this.querySelector("[data-retry]").onclick = () => workerClient.restart();
      this.querySelector("[data-choose-file]").onclick = () => fileInput.click();
      this.querySelector("form").onsubmit = (event) => this.#openPastedLink(event);
      fileInput.onchange = () => this.#openFile(fileInput);
      loadSharingBundle().catch(console.warn);
      watchLinkToken(urlState, "side", (token) => this.#openSnapshot({ token }), signal);
    }

    disconnectedCallback() {
      this.#abortController.abort();
    }

    #showMessage(text) {
      this.querySelector(".advice").textContent = text;
    }

    #openPastedLink(event) {
      event.preventDefault();
      const [, path, fragment] = event.target.elements.link.value.match(ROUTE_PATTERN) ?? [];
      if (path) location.assign(`${urlState.getRootHref(this.dataset.root)}${path}${fragment}`);
      else this.#showMessage("That is not a shared link. Paste all of it, including the part after the # sign.");
    }

    async #openFile(fileInput) {
      const [file] = fileInput.files;
      if (file?.size) await this.#openSnapshot({ file_base64: await readBase64(file.slice(0, MAX_READ_BYTES)) });
      else if (file) this.#showMessage("The file is empty.");
      fileInput.value = "";
    }

    async #openSnapshot(source) {
      const container = this.querySelector(".snapshot");
      container.replaceChildren();
      this.#showMessage("Opening the snapshot…");
      workerClient.start();
      const request = { to: "fight", game: this.dataset.game, command: "open_snapshot", ...source };
      const reply = await new Promise((resolve) => workerClient.sendRequest(this, request, resolve));
      if (!reply.html) return this.#showMessage(reply.notice ?? `The snapshot cannot be opened. ${reply.fault}`);
      container.innerHTML = reply.html;
      this.#showMessage(`A snapshot of turn ${reply.turn}. It does not update, and nothing is stored.`);
    }
  }
  customElements.define("salvo-shared", SharedElement);
}
