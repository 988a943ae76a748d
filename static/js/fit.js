// Nobody can scroll a TV, so whatever is too much for its box on the display is drawn smaller until it fits.
const STEP = 0.96;
const SMALLEST = 0.05;

function fit(box) {
  const content = box.firstElementChild;
  let scale = 1;
  do {
    // The stylesheet widens it by as much as it shrinks it, so its lines break afresh.
    box.style.setProperty("--fit", scale);
    if (content.offsetHeight * scale < box.clientHeight - 1) return;
    scale *= STEP;
  } while (scale > SMALLEST);
}

const fitAll = () => document.querySelectorAll("[data-fits]").forEach(fit);
const resized = new ResizeObserver(fitAll);
document.querySelectorAll("[data-fits]").forEach((box) => resized.observe(box));
document.addEventListener("pushed", fitAll);
