// Small controls that change a field of their own form.
function set(input, value) {
  input.value = value;
  input.dispatchEvent(new Event("change", { bubbles: true }));
}

function step(button) {
  const input = button.parentElement.querySelector("input");
  const value = (parseInt(input.value.replace(/[−–]/, "-"), 10) || 0) + Number(button.dataset.step);
  set(input, Math.min(Math.max(value, input.dataset.min), input.dataset.max));
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  const { fill, draw, toggle } = button?.dataset ?? {};
  if (button?.dataset.step) step(button);
  if (fill) {
    const lines = draw?.split("|") ?? [button.textContent];
    set(button.form.elements[fill], lines[Math.floor(Math.random() * lines.length)]);
  }
  if (toggle) {
    const input = button.form.querySelector(`input[name=${toggle}]`);
    set(input, input.value ? "" : "1");
  }
  for (const menu of document.querySelectorAll(".menu[open]")) {
    if (!menu.firstElementChild.contains(target)) menu.open = false;
  }
});
