// Small controls that change a field of their own form.
import { clearProblem, showProblem } from "./notices.js";

function set(input, value) {
  input.value = value;
  input.dispatchEvent(new Event("change", { bubbles: true }));
}

function step(button) {
  const input = button.parentElement.querySelector("input");
  const value = (parseInt(input.value.replace(/[−–]/, "-"), 10) || 0) + Number(button.dataset.step);
  set(input, Math.min(Math.max(value, input.dataset.min), input.dataset.max));
}

// The dice tray only writes text, which the server then reads like any other. What it adds goes before any comment.
function withAdded(text, added) {
  const [, roll, comment] = text.match(/^(.*?[^-+*\s])\s+((?!dF\b)\p{L}{2,}(?:\s[^-+#＃]*)?(?:[#＃].*)?)$/su) ?? [];
  const [, before, after] = text.match(/^([^#＃]*)(.*)$/s);
  const parts = roll && roll.length < before.trim().length ? [roll, comment] : [before, after];
  return [rollWithAdded(parts[0], added), parts[1]].filter(Boolean).join(" ");
}

function rollWithAdded(text, added) {
  const [, dice, number = "0"] = text.trim().match(/^(.*?)(?:\s*([+-]\s*\d+))?$/);
  const bonus = Number(number.replace(/\s/g, "")) + (Number(added) || 0);
  const group = new RegExp(`(^|\\+\\s*)(\\d*)${added}(?=\\s|\\+|$)`);
  let more = dice;
  if (added.startsWith("d")) {
    more = group.test(dice)
      ? dice.replace(group, (_, before, count) => `${before}${Number(count || 1) + 1}${added}`)
      : [dice, added].filter(Boolean).join(" + ");
  }
  return bonus ? `${more} ${bonus < 0 ? "-" : "+"} ${Math.abs(bonus)}` : more;
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  const { add, clear, fill, draw, toggle } = button?.dataset ?? {};
  if (button?.dataset.step) step(button);
  if (fill) {
    const lines = draw?.split("|") ?? [button.textContent];
    set(button.form.elements[fill], lines[Math.floor(Math.random() * lines.length)]);
  }
  if (add) set(button.form.elements.text, withAdded(button.form.elements.text.value, add));
  if (clear) set(button.form.elements[clear], "");
  if (button?.matches("[data-print]")) print();
  if (toggle) {
    const input = button.form.querySelector(`input[name=${toggle}]`);
    set(input, input.value === "1" ? "" : "1");
  }
  for (const menu of document.querySelectorAll(".menu[open]")) {
    if (!menu.firstElementChild.contains(target)) menu.open = false;
  }
});

// A tick beyond a pick's maximum is refused.
document.addEventListener("click", (event) => {
  const pick = event.target.type === "checkbox" && event.target.closest("[data-most]");
  if (pick && pick.querySelectorAll(":checked").length > Number(pick.dataset.most)) {
    event.preventDefault();
    showProblem(pick, "", `That takes ${pick.dataset.most} at most. Untick one first.`);
  } else if (pick) clearProblem(pick);
});

// When a pick needs an exact number of choices, the last tick submits the form, unless a ticked choice has a blank.
document.addEventListener("change", ({ target }) => {
  const pick = target.closest("[data-exact]");
  const ticked = [...(pick?.querySelectorAll(":checked") ?? [])];
  const hasBlank = ticked.some((box) => box.closest(".choice")?.querySelector(".blank"));
  if (pick && ticked.length === Number(pick.dataset.most) && !hasBlank) target.form.querySelector("[type=submit]").click();
});

// Giving a stat a value that another stat holds swaps the two.
document.addEventListener(
  "change",
  ({ target }) => {
    const spread = target.closest("[data-spread]");
    if (!spread) return;
    const inputs = [...spread.querySelectorAll("input")];
    const unplaced = spread.dataset.spread.split(",");
    const displaced = [target, ...inputs.filter((input) => input !== target)].filter((input) => {
      const at = unplaced.indexOf(input.value);
      return at < 0 || !unplaced.splice(at, 1);
    });
    if (displaced.length === 1 && displaced[0] !== target && displaced[0].value === target.value) displaced[0].value = unplaced[0];
  },
  { capture: true },
);
