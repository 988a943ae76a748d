// A picture that is being shown: pinch, drag or scroll to zoom and move it, and tap to point at a spot.
import { enter, leaveDialog } from "./history.js";
import { showProblem } from "./notices.js";
import { UNREACHABLE, headers, newKey } from "./requests.js";

const CLOSEST = 8;
// A finger that has moved less than this many pixels has tapped.
const WOBBLE = 8;
const views = new WeakMap();
const fingers = new Map();
let travelled = 0, spot;

const frameOf = (target) => target.closest?.("[data-point]");
const viewOf = (frame) => views.get(frame) ?? { scale: 1, x: 0, y: 0 };

// The size of the whole picture, before any zoom.
function fitted(frame) {
  const { width, height } = frame.querySelector("svg").viewBox.baseVal;
  const scale = Math.min(frame.clientWidth / width, frame.clientHeight / height);
  return { width: width * scale, height: height * scale };
}

// `x` and `y` are from the frame's middle to the picture's. The picture never leaves the frame.
function place(frame, { scale, x, y }) {
  const { width, height } = fitted(frame);
  const within = (value, room) => Math.min(Math.max(0, room / 2), Math.max(Math.min(0, -room / 2), value));
  const view = { scale, x: within(x, width * scale - frame.clientWidth), y: within(y, height * scale - frame.clientHeight) };
  views.set(frame, view);
  frame.firstElementChild.style.transform = `translate(${view.x}px, ${view.y}px) scale(${scale})`;
}

function fromMiddle(frame, { clientX, clientY }) {
  const { left, top, width, height } = frame.getBoundingClientRect();
  return { x: clientX - left - width / 2, y: clientY - top - height / 2 };
}

// What was under `from` ends up under `to`.
function zoom(frame, by, from = { x: 0, y: 0 }, to = from) {
  const view = viewOf(frame);
  const scale = Math.min(CLOSEST, Math.max(1, view.scale * by));
  const moved = (axis) => to[axis] - ((from[axis] - view[axis]) * scale) / view.scale;
  place(frame, { scale, x: moved("x"), y: moved("y") });
}

function grip() {
  const [one, other = one] = fingers.values();
  return { x: (one.x + other.x) / 2, y: (one.y + other.y) / 2, span: Math.hypot(one.x - other.x, one.y - other.y) || 1 };
}

async function point(frame, at) {
  const [view, { width, height }] = [viewOf(frame), fitted(frame)];
  const thousandths = (axis, length) => Math.round(500 + (1000 * (at[axis] - view[axis])) / (length * view.scale));
  const [x, y] = [thousandths("x", width), thousandths("y", height)];
  if (Math.min(x, y) < 0 || Math.max(x, y) > 1000) return;
  const request = { method: "POST", headers: headers(newKey()), body: new URLSearchParams({ x, y }) };
  const reply = await fetch(frame.dataset.point, request).catch(() => null);
  if (!reply?.ok) showProblem(frame, (await reply?.text()) ?? "", UNREACHABLE);
}

document.addEventListener("pointerdown", (event) => {
  const frame = frameOf(event.target);
  if (!frame || event.button) return;
  if (event.isPrimary) fingers.clear();
  travelled = fingers.size ? Infinity : 0;
  frame.setPointerCapture(event.pointerId);
  fingers.set(event.pointerId, fromMiddle(frame, event));
});
document.addEventListener("pointermove", (event) => {
  const frame = fingers.has(event.pointerId) && frameOf(event.target);
  if (!frame) return;
  const before = grip();
  fingers.set(event.pointerId, fromMiddle(frame, event));
  const after = grip();
  travelled += Math.hypot(after.x - before.x, after.y - before.y);
  zoom(frame, after.span / before.span, before, after);
});
document.addEventListener("pointerup", (event) => {
  const frame = fingers.delete(event.pointerId) && frameOf(event.target);
  if (frame && travelled < WOBBLE) point(frame, fromMiddle(frame, event));
});
document.addEventListener("pointercancel", ({ pointerId }) => fingers.delete(pointerId));
document.getElementById("shown")?.addEventListener("wheel", (event) => {
  const frame = frameOf(event.target);
  if (!frame) return;
  event.preventDefault();
  zoom(frame, Math.exp(-event.deltaY / 300), fromMiddle(frame, event));
});

// Morphing removes the inline transform, so it is applied again. If a new pointer is off the screen, this pans to it.
document.addEventListener("pushed", () => {
  const frame = document.querySelector("[data-point]");
  if (!frame) return;
  const [view, circle] = [{ ...viewOf(frame) }, frame.querySelector(".spot")];
  if (circle && circle.id !== spot) {
    const { width, height } = fitted(frame);
    const offset = (name, length) => (parseFloat(circle.getAttribute(name)) / 100 - 0.5) * length * view.scale;
    const [x, y] = [offset("cx", width), offset("cy", height)];
    if (Math.abs(view.x + x) > frame.clientWidth / 2 || Math.abs(view.y + y) > frame.clientHeight / 2) Object.assign(view, { x: -x, y: -y });
  }
  spot = circle?.id;
  place(frame, view);
});

const putAway = () => document.querySelector("[data-put-away]")?.click();
document.addEventListener("click", ({ target }) => {
  const by = target.closest("[data-zoom]")?.dataset.zoom;
  if (by) zoom(document.querySelector("[data-point]"), Number(by));
  if (target.closest("[role=tab], #banner button, .viewer a[href*='#page=']")) putAway();
});
document.addEventListener("keydown", ({ key }) => key === "Escape" && !document.querySelector("dialog[open]") && putAway());
document.addEventListener("returned", putAway);

// Back closes the picture, as it does a dialog.
let wasUp = false;
document.addEventListener("pushed", () => {
  const isUp = Boolean(document.querySelector("[data-put-away]"));
  if (isUp !== wasUp && !document.querySelector("dialog[open]")) {
    if (isUp) enter({ dialog: true });
    else leaveDialog();
  }
  wasUp = isUp;
});
