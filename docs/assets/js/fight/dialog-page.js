// The DOM events that the fight page and the forces page share: buttons, the dialog, import and status.
import { StatusLine } from "../calculator/status-line.js";

// `runCommand(dataset)` is the task of a `data-command` button, and `importFile(file, maxByteCount)` of a file.
export function connectDialogPage(element, page, workerClient, signal, { runCommand, importFile }) {
  const dialog = element.querySelector("dialog");
  const fileInput = element.querySelector("[type=file]");
  const statusLine = new StatusLine(element, workerClient);

  // The dialog covers the status line, so it has its own.
  function renderStatus() {
    statusLine.render();
    const dialogStatus = element.querySelector(".dialog-status");
    dialogStatus.hidden = !workerClient.statusMessage;
    dialogStatus.querySelector("span").textContent = workerClient.statusMessage;
    dialogStatus.querySelector("button").hidden = !workerClient.canRetry;
  }

  function closeDialog(close) {
    close();
    page.enqueue();
  }

  function handleClick({ target }) {
    const button = target.closest("button");
    if (!button) return;
    const dataset = { ...button.dataset };
    const { open, piece, action, command, focuses } = dataset;
    if (!button.closest("dialog")) page.focusKeeper.rememberButton(button);
    if (focuses) document.getElementById(focuses).focus();
    if ("retry" in dataset) workerClient.restart();
    else if ("close" in dataset) closeDialog(() => page.actions.cancelDialog());
    else if (open) page.actions.openAction(open, piece);
    else if (action) page.actions.pressButton(action);
    else if (command === "import") fileInput.click();
    else if (command === "notice") page.enqueue((button.closest("dialog") ? page.dialog : page).notice.action.run);
    else if (command) page.enqueue(() => runCommand(dataset));
  }

  function handleFileChange() {
    const [file] = fileInput.files;
    if (!file) return;
    // Without the reset, choosing the same file again would dispatch no event.
    page.enqueue(() => importFile(file, Number(fileInput.dataset.maxBytes)).finally(() => (fileInput.value = "")));
  }

  const addListener = (target, type, listener) => target.addEventListener(type, listener, { signal });
  addListener(element, "click", handleClick);
  addListener(dialog, "input", ({ target }) => page.actions.editInput(target));
  addListener(dialog, "close", () => dialog.open || closeDialog(() => page.actions.dismissDialog()));
  addListener(fileInput, "change", handleFileChange);
  addListener(workerClient, "change", renderStatus);
  workerClient.start();
  renderStatus();
}
