// Marks a horizontally scrolled table, because its sticky column can hide a number's first digits.
export function trackTableScrolling() {
  const updateClass = ({ target }) => {
    if (target.matches?.(".scroll")) target.classList.toggle("scrolled", target.scrollLeft > 1);
  };
  addEventListener("scroll", updateClass, { capture: true });
}
