// A button with `data-opens` shows the panel with that id, and closes any other. A push leaves it open.
function set(button, open) {
  button.setAttribute("aria-expanded", open);
  const panel = document.getElementById(button.dataset.opens);
  panel?.toggleAttribute("data-ui-open", open);
  if (open && !floats(button)) panel?.scrollIntoView({ block: "nearest" });
}

const openers = () => [...document.querySelectorAll("[data-opens][aria-expanded=true]")];
const floats = (button) => button.matches("[data-floats]");

// This listens before the tap has done anything, since what it does may take the tapped element off the page.
document.addEventListener(
  "click",
  ({ target }) => {
    const button = target.closest("[data-opens]");
    for (const other of openers().filter((each) => each !== button)) {
      const inside = document.getElementById(other.dataset.opens)?.contains(target) && !target.closest("[data-closes-panel]");
      if (!inside && (button || floats(other))) set(other, false);
    }
    if (button) set(button, button.getAttribute("aria-expanded") !== "true");
  },
  { capture: true },
);

const closeAll = () => openers().forEach((button) => set(button, false));
document.addEventListener("keydown", ({ key }) => key === "Escape" && closeAll());
document.addEventListener("returned", closeAll);
