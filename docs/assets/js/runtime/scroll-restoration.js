// Scrolls to and highlights the element that a URL fragment identifies.
export function scrollToFragment(hash) {
  const target = highlightFragment(hash);
  const container = target?.closest(".scroll");
  if (!container) return target?.scrollIntoView();
  // The header row and first column stick to the container's edges, so all of it must be visible.
  container.scrollIntoView();
  const containerRect = container.getBoundingClientRect();
  const { top, height, right } = target.getBoundingClientRect();
  const headerHeight = container.querySelector("thead").offsetHeight;
  container.scrollTop += top - containerRect.top - (headerHeight + container.clientHeight - height) / 2;
  if (target.matches("td")) container.scrollLeft += right - containerRect.left - container.clientWidth;
  else container.scrollLeft = 0;
}

// :target follows neither pushState nor the single file's hash routes.
export function highlightFragment(hash) {
  document.querySelector(".targeted")?.classList.remove("targeted");
  const target = document.getElementById(hash.slice(1));
  target?.classList.add("targeted");
  return target;
}
