// Gives a slip its steppers, taps and live sum, and keeps its draft. The server does all the arithmetic.
"use strict";
const slip = () => document.getElementById("slip");
const boxes = () => new URLSearchParams(new FormData(slip()));
let edits = 0;
let pause = 0;
let taps = Promise.resolve();

// withStore does without a draft where the browser keeps nothing, as in some private tabs.
function withStore(use) {
  try {
    return use(localStorage, "draft/" + slip().dataset.draft);
  } catch {
    return null;
  }
}

function keep() {
  live.typed = true;
  withStore((store, key) => store.setItem(key, JSON.stringify({backed: slip().dataset.backed, boxes: String(boxes())})));
}

// preview redraws the form as the server sees it, unless more has been typed since.
async function preview(body) {
  const edit = ++edits;
  body.set("preview", "1");
  try {
    const {page} = await ask(slip().getAttribute("action"), {method: "POST", body});
    const fresh = page.getElementById("slip");
    if (edit !== edits) return;
    if (!fresh) return unsummed(page.querySelector("[role=alert]").textContent);
    fresh.dataset.backed = slip().dataset.backed;
    morph(slip(), fresh);
    document.getElementById("refusal")?.remove();
    keep();
  } catch {
    if (edit === edits) unsummed("No connection, so no sum yet.");
  }
}

// unsummed takes away a sum that no longer follows the boxes.
function unsummed(words) {
  document.getElementById("verdict").textContent = words;
  document.getElementById("send").className = "send warn";
  document.getElementById("sum").hidden = true;
}

function edited() {
  edits++;
  keep();
  clearTimeout(pause);
  pause = setTimeout(() => preview(boxes()), 120);
}

function step(button) {
  const box = button.parentNode.querySelector("input");
  box.value = Math.min(Math.max((parseInt(box.value, 10) || 0) + Number(button.dataset.step), 0), box.dataset.most);
  edited();
}

function press(key) {
  const box = key.closest(".box").querySelector("input");
  box.value = box.value.replace(/^0$/, "") + key.dataset.key;
  edited();
}

function tap(piece) {
  const shape = piece.dataset.tap;
  clearTimeout(pause);
  taps = taps.then(() => {
    const body = boxes();
    body.set("_tap", shape);
    return preview(body);
  });
}

function restore() {
  const draft = withStore((store, key) => JSON.parse(store.getItem(key)));
  if (slip().hasAttribute("data-posted")) return keep();
  if (draft?.backed !== slip().dataset.backed) return withStore((store, key) => store.removeItem(key));
  live.typed = true;
  document.getElementById("other")?.setAttribute("open", "");
  return preview(new URLSearchParams(draft.boxes));
}

document.addEventListener("input", event => event.target.closest("#slip") && edited());
document.addEventListener("click", event => {
  for (const [attribute, act] of [["data-step", step], ["data-key", press], ["data-tap", tap]]) {
    const target = event.target.closest(`#slip [${attribute}]`);
    if (target) act(target);
  }
});
document.addEventListener("submit", event => {
  if (event.target !== slip() || event.submitter?.name !== "preview") return;
  event.preventDefault();
  edited();
});
if (slip()) restore();
