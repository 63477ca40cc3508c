// An element's status line and live region, and the strikethrough on its stale result.
const STRIKETHROUGH_DELAY_MS = 50;
const ANNOUNCEMENT_DELAY_MS = 500;

export class StatusLine {
  #element;
  #workerClient;
  #resultStatus = "";
  #strikethroughTimer;
  #announcementTimer;

  constructor(element, workerClient) {
    this.#element = element;
    this.#workerClient = workerClient;
  }

  // The strikethrough is delayed, so that a result that is replaced quickly does not flicker.
  markStale() {
    const applyStrikethrough = () => {
      this.#element.classList.add("outdated");
      this.render();
    };
    if (this.#workerClient.state !== "ready") applyStrikethrough();
    else if (!this.#isStale) this.#strikethroughTimer = setTimeout(applyStrikethrough, STRIKETHROUGH_DELAY_MS);
    this.#element.dataset.state = "stale";
  }

  showResult({ state, status, spoken }) {
    if (this.#isStale) this.#scheduleAnnouncement(spoken);
    clearTimeout(this.#strikethroughTimer);
    this.#resultStatus = status;
    this.#element.classList.remove("outdated");
    Object.assign(this.#element.dataset, { state, live: "" });
    this.render();
  }

  render() {
    const { statusMessage, canRetry, progress, state } = this.#workerClient;
    const progressBar = this.#element.querySelector(".status progress");
    progressBar.hidden = state !== "loading" && state !== "stalled";
    progressBar.value = progress;
    this.#element.querySelector("[data-retry]").hidden = !canRetry;
    const elementStatus = this.#element.classList.contains("outdated") ? "Working…" : this.#resultStatus;
    this.#element.querySelector(".status span").textContent = statusMessage || elementStatus;
    if (canRetry && this.#isStale) this.#scheduleAnnouncement(statusMessage);
  }

  get #isStale() {
    return this.#element.dataset.state === "stale";
  }

  // Debounced, so that a screen reader does not announce the result of every keystroke.
  #scheduleAnnouncement(text) {
    clearTimeout(this.#announcementTimer);
    const updateLiveRegion = () => (this.#element.querySelector(".spoken").textContent = text);
    this.#announcementTimer = setTimeout(updateLiveRegion, ANNOUNCEMENT_DELAY_MS);
  }
}
