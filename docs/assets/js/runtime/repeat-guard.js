// Makes a double tap count once, on every control of every page. A control that is meant to be
// tapped in quick succession opts out with the `data-repeatable` attribute.
const DOUBLE_TAP_MS = 300;
// Less than the distance between the centers of two adjacent touch targets.
const DOUBLE_TAP_RADIUS_PX = 24;
const CONTROL_SELECTOR = "button, input[type=checkbox], input[type=radio]";

// The label identifies a repeatable control, because rendering may replace its element.
function createTap({ target, timeStamp, clientX, clientY }) {
  const control = target.closest(CONTROL_SELECTOR);
  const repeatableLabel = control?.hasAttribute("data-repeatable") ? control.textContent : null;
  return { control, repeatableLabel, timeStamp, clientX, clientY };
}

// Compares positions too: the first tap may have moved another element under the pointer.
function isDoubleTap(first, second) {
  if (second.timeStamp - first.timeStamp > DOUBLE_TAP_MS) return false;
  if (first.repeatableLabel !== null && first.repeatableLabel === second.repeatableLabel) return false;
  const distance = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  return second.control === first.control || distance < DOUBLE_TAP_RADIUS_PX;
}

// Must be called before any other capturing click listener is added to the window.
export function installRepeatGuard() {
  let previousTap;

  function filterClick(event) {
    // `detail` is 0 for a click from the keyboard or a script.
    if (event.detail === 0) return;
    const tap = createTap(event);
    if (previousTap && isDoubleTap(previousTap, tap)) {
      previousTap.timeStamp = tap.timeStamp;
      event.preventDefault();
      event.stopImmediatePropagation();
    } else {
      previousTap = tap.control ? tap : undefined;
    }
  }

  // Two taps with an edit between them are two actions.
  function resetOnEdit({ target }) {
    if (!target.matches(CONTROL_SELECTOR)) previousTap = undefined;
  }

  addEventListener("click", filterClick, { capture: true });
  addEventListener("input", resetOnEdit, { capture: true });
}
