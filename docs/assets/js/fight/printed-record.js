// The whole record of a fight, for printing. The browser's own Print cannot wait for Python, so the
// record is prepared between taps, and enters the document only when printing starts.
const EVENTS_PER_REQUEST = 50;
// Record sheets are prepared again after every change, so they wait for a pause between taps.
const SHEETS_DELAY_MS = 500;
const INCOMPLETE_HTML = "<p><b>The rest of the log is not ready yet. Print again in a moment.</b></p>";

export class PrintedRecord {
  #element;
  #page;
  #signal;
  #htmlByEvent = new WeakMap();
  #sheetsByState = new WeakMap();
  #preparation = Promise.resolve();
  #timeoutId;

  constructor(element, page, signal) {
    this.#element = element;
    this.#page = page;
    this.#signal = signal;
    addEventListener("beforeprint", () => this.render(), { signal });
  }

  // Called when the fight has changed. A failure is left for the Print button to report.
  schedulePreparation() {
    this.#element.replaceChildren();
    clearTimeout(this.#timeoutId);
    this.#enqueue(() => this.#prepareLog()).catch(console.warn);
    this.#timeoutId = setTimeout(() => this.prepare().catch(console.warn), SHEETS_DELAY_MS);
  }

  async prepare() {
    await this.#enqueue(() => this.#prepareLog());
    await this.#enqueue(() => this.#prepareSheets());
  }

  // Without its sheets, the record follows the board as it is on screen.
  render() {
    const { session } = this.#page;
    const entries = session.getLatestEvents(Infinity).map((event) => this.#htmlByEvent.get(event));
    if (entries.includes(undefined)) entries.splice(entries.indexOf(undefined), Infinity, INCOMPLETE_HTML);
    this.#element.innerHTML = [this.#sheetsByState.get(session.record.state), ...entries].join("");
  }

  #enqueue(task) {
    const result = this.#preparation.then(task);
    this.#preparation = Promise.allSettled([result]);
    return result;
  }

  async #prepareLog() {
    while (!this.#signal.aborted) {
      const { events, record } = this.#page.session;
      const startIndex = events.findIndex((event) => !this.#htmlByEvent.has(event));
      if (startIndex < 0 || startIndex >= record.length) return;
      const chunk = events.slice(startIndex, startIndex + EVENTS_PER_REQUEST);
      const parameters = { events: chunk, previous_turn: events[startIndex - 1]?.turn ?? 0, state: null };
      const { entries } = await this.#page.sendCommand("print_events", parameters);
      chunk.forEach((event, index) => this.#htmlByEvent.set(event, entries[index]));
    }
  }

  async #prepareSheets() {
    const { state } = this.#page.session.record;
    if (!state || this.#sheetsByState.has(state) || this.#signal.aborted) return;
    const { html } = await this.#page.sendCommand("print_state", { eventCount: 0 });
    this.#sheetsByState.set(state, html);
  }
}
