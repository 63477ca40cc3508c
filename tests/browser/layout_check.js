// The in-page part of layout_check.py.
({ excludedSelector, touch }) => {
  const TOLERANCE_PX = 1;
  const MIN_TARGET_SIZE_PX = 44;
  const NUMBER_REGEXP = /[$+−-]?\d(?:[\d,.D×x/]*\d)?%?/g;
  const errors = new Set();
  const width = document.documentElement.clientWidth;
  const describeElement = (element) => (element.textContent.trim() || element.outerHTML).slice(0, 60);
  const listAncestors = (element) => (element ? [element, ...listAncestors(element.parentElement)] : []);
  const isChecked = (element) =>
    (document.querySelector(":modal") ?? document).contains(element) &&
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    !(excludedSelector && element.closest(excludedSelector)) &&
    !listAncestors(element).some((ancestor) => getComputedStyle(ancestor).clipPath === "inset(50%)");
  const queryVisible = (selector) => [...document.querySelectorAll(selector)].filter(isChecked);
  const overflowsHorizontally = (box) => box.scrollWidth > box.clientWidth + TOLERANCE_PX;
  const overflowsVertically = (box) => box.scrollHeight > box.clientHeight + TOLERANCE_PX;

  function* findNumbers() {
    const walker = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const node = walker.currentNode;
      const element = node.parentElement;
      if (!/\d/.test(node.data) || element.closest("nav") || !isChecked(element)) continue;
      for (const { 0: text, index } of node.data.matchAll(NUMBER_REGEXP)) {
        const range = new Range();
        range.setStart(node, index);
        range.setEnd(node, index + text.length);
        const boxes = [...range.getClientRects()].filter((box) => box.width);
        const isBroken = boxes.some((box) => box.top > boxes[0].top + box.height / 2);
        if (isBroken && !element.closest("code")) errors.add(`${text} breaks across lines`);
        for (const box of boxes) yield { text, element, box };
      }
    }
  }

  function checkClipping({ text, element, box }) {
    for (const ancestor of listAncestors(element)) {
      if (ancestor.matches(".scroll") || ancestor === document.body) break;
      const { overflowX, overflowY } = getComputedStyle(ancestor);
      const { left, right, top, bottom } = ancestor.getBoundingClientRect();
      const middle = (box.top + box.bottom) / 2;
      const isOutside = box.left < left - TOLERANCE_PX || box.right > right + TOLERANCE_PX;
      const clipsContent = overflowX !== "visible" || ancestor.matches("td, th, salvo-widget");
      if (clipsContent && isOutside) errors.add(`${text} is clipped by its ${ancestor.localName}`);
      if (overflowY !== "visible" && !ancestor.matches("dialog") && (middle < top || middle > bottom)) {
        errors.add(`${text} is clipped by its ${ancestor.localName}`);
      }
    }
    const isOffScreen = box.left < -TOLERANCE_PX || box.right > width + TOLERANCE_PX;
    if (isOffScreen && !element.closest(".scroll")) errors.add(`${text} is off the screen`);
  }

  // A sticky element covers scrolled content by design, so only one layer's numbers are compared.
  const getLayer = (element) =>
    listAncestors(element).find((ancestor) => getComputedStyle(ancestor).position === "sticky" && !ancestor.matches("th")) ??
    element.closest(".scroll");

  function checkOverlap(numbers) {
    const layeredNumbers = numbers.map((number) => ({ ...number, layer: getLayer(number.element) }));
    layeredNumbers.sort((a, b) => a.box.top - b.box.top);
    for (const [index, a] of layeredNumbers.entries()) {
      // A line's box is taller than its digits, so tightly spaced lines overlap slightly.
      const baseline = a.box.bottom - a.box.height / 3;
      for (let next = index + 1; layeredNumbers[next]?.box.top < baseline; next++) {
        const b = layeredNumbers[next];
        const overlapWidth = Math.min(a.box.right, b.box.right) - Math.max(a.box.left, b.box.left);
        const overlaps = overlapWidth > (a.element === b.element ? TOLERANCE_PX : -TOLERANCE_PX);
        if (overlaps && a.layer === b.layer) errors.add(`${a.text} overlaps ${b.text}`);
      }
    }
  }

  function checkScrolling(box) {
    const title = box.getAttribute("aria-label");
    const containerRect = box.getBoundingClientRect();
    if (containerRect.right > width + TOLERANCE_PX) errors.add(`${title} is off the screen`);
    if (!overflowsHorizontally(box) && !overflowsVertically(box)) return;
    if (getComputedStyle(box).backgroundImage === "none") errors.add(`${title} has no scroll shadow`);
    box.scrollTo(box.scrollWidth, box.scrollHeight);
    const header = box.querySelector("thead th:last-child").getBoundingClientRect();
    const first = box.querySelector("tbody tr:last-child > *").getBoundingClientRect();
    if (header.top < containerRect.top - TOLERANCE_PX) errors.add(`${title} has no sticky header row`);
    if (first.left < containerRect.left - TOLERANCE_PX) errors.add(`${title} has no sticky first column`);
    box.scrollTo(0, 0);
    const availableWidth = box.clientWidth - first.width;
    if ([...box.querySelectorAll("td")].some((cell) => cell.offsetWidth > availableWidth + TOLERANCE_PX)) {
      errors.add(`${title} has a cell too wide to show beside its first column`);
    }
  }

  function isInSentence(link) {
    if (getComputedStyle(link).display !== "inline") return false;
    const block = listAncestors(link).find((ancestor) => getComputedStyle(ancestor).display !== "inline");
    const rest = block.cloneNode(true);
    for (const other of rest.querySelectorAll("a")) other.remove();
    return /\p{L}{2}/u.test(rest.textContent) && !block.closest(".data");
  }

  function checkTarget(target) {
    const box = target.getBoundingClientRect();
    const isOffCanvas = box.right <= 0 || box.left >= width || !box.width;
    if (isOffCanvas || (target.matches("a") && isInSentence(target))) return;
    if (Math.min(box.width, box.height) < MIN_TARGET_SIZE_PX - 0.5) {
      errors.add(`${describeElement(target)} is only ${Math.round(box.width)}×${Math.round(box.height)} px`);
    }
  }

  if (overflowsHorizontally(document.documentElement)) errors.add("the page overflows horizontally");
  for (const box of queryVisible(".scroll")) checkScrolling(box);
  const numbers = [...findNumbers()];
  numbers.forEach(checkClipping);
  checkOverlap(numbers);
  for (const input of queryVisible("main input").filter(overflowsHorizontally)) errors.add(`${input.value} is clipped by its box`);
  const targets = "a[href], button, input, select, textarea, summary, header label, nav label";
  if (touch) queryVisible(targets).forEach(checkTarget);
  return [...errors];
};
