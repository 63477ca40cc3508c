// The dialog that offers a link as a QR code, through the system's share sheet, as text and as a file.
import { createElement } from "../runtime/create-element.js";
import { downloadJson } from "../runtime/download.js";
import { createButton, showModal } from "./modal.js";
import { createQrCode } from "./qr-code.js";

const LOOPBACK_HOSTNAMES = ["localhost", "127.0.0.1", "[::1]"];
const PASTE_ADVICE = "On the other device, paste it into Open a shared link, in any copy of Salvo.";

// A file's path means nothing on another device, and may hold the user's name.
function getPublicRoot(rootHref) {
  if (!rootHref.startsWith("file:")) return rootHref;
  return document.querySelector("meta[name=salvo-site-url]")?.content || "salvo:";
}

function describeReach(href) {
  const { protocol, hostname } = new URL(href);
  if (protocol === "salvo:") return `This copy of Salvo is a file, so the link has no web address. ${PASTE_ADVICE}`;
  return LOOPBACK_HOSTNAMES.includes(hostname) ? `This address works only on this computer. ${PASTE_ADVICE}` : "";
}

export class ShareDialog {
  #link;
  #href;
  #status = createElement("p", { role: "status" });
  #linkInput = createElement("input", { readOnly: true, ariaLabel: "Link", onfocus: ({ target }) => target.select() });

  // `link` is `{ title, description, page, kind, token, refusal, filename, getFileText }`. `page` is
  // relative to the site root. With no `token`, `refusal` says why, and only the file is offered.
  constructor(rootHref, link) {
    this.#link = link;
    if (link.token) this.#href = `${getPublicRoot(rootHref)}${link.page}#${link.kind}=${link.token}`;
  }

  open() {
    const { title, description, refusal } = this.#link;
    const buttons = createElement("p", { className: "tools" }, createButton("Save as a file", () => this.#saveFile()));
    const children = [buttons, this.#status, createElement("p", {}, description)];
    if (!this.#href) return showModal(title, createElement("p", {}, `${refusal} Send the file instead.`), ...children);
    // The link is complete before any tap, because WebKit shares and copies only during a gesture.
    buttons.prepend(createButton("Copy link", () => this.#copyLink(), navigator.share ? "quiet" : ""));
    if (navigator.share) buttons.prepend(createButton("Share…", () => this.#shareLink(), ""));
    this.#linkInput.value = this.#href;
    const tooLarge = "This is too large for a QR code that a phone can scan. Send the link or the file instead.";
    const qrCode = createQrCode(this.#href) ?? createElement("p", { className: "advice" }, tooLarge);
    const reach = createElement("p", { className: "advice" }, describeReach(this.#href));
    return showModal(title, qrCode, ...children, reach, this.#linkInput);
  }

  async #shareLink() {
    const content = this.#href.startsWith("http") ? { url: this.#href } : { text: this.#href };
    try {
      await navigator.share({ title: this.#link.title, ...content });
    } catch (error) {
      if (error.name !== "AbortError") this.#status.textContent = "This browser did not share it. Use Copy link.";
    }
  }

  async #copyLink() {
    try {
      await navigator.clipboard.writeText(this.#href);
      this.#status.textContent = "Copied.";
    } catch {
      this.#linkInput.focus();
      this.#status.textContent = "The link is selected below: copy it from there.";
    }
  }

  async #saveFile() {
    try {
      downloadJson(this.#link.filename, await this.#link.getFileText());
      this.#status.textContent = `Saved as ${this.#link.filename}.`;
    } catch (error) {
      this.#status.textContent = `The file was not saved. ${error.message}`;
    }
  }
}
