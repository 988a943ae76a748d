// Line numbers for the game file, and jumping to a line.
const editor = () => document.querySelector(".numbered textarea");

export function numberLines() {
  const text = editor();
  if (!text) return;
  const numbers = text.previousElementSibling;
  numbers.textContent = text.value.split("\n").map((_, n) => n + 1).join("\n");
  numbers.scrollTop = text.scrollTop;
}

export function goToLine(number) {
  const text = editor();
  const lines = text.value.split("\n").slice(0, number);
  const end = lines.join("\n").length;
  text.focus();
  text.setSelectionRange(end - lines.at(-1).length, end);
  text.scrollTo(0, (number - 0.5) * parseFloat(getComputedStyle(text).lineHeight) - text.clientHeight / 2);
}

// Inserting many lines at once can fire an event for each.
let frame;
document.addEventListener("input", ({ target }) => {
  if (!target.matches(".numbered textarea")) return;
  cancelAnimationFrame(frame);
  frame = requestAnimationFrame(numberLines);
});
document.addEventListener(
  "scroll",
  ({ target }) => {
    if (target.matches?.(".numbered textarea")) target.previousElementSibling.scrollTop = target.scrollTop;
  },
  { capture: true },
);
