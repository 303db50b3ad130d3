// Keeps a page and its clock up to date. Nothing here needs a secure context, and every page works without it.
"use strict";
document.documentElement.classList.add("script");

// morph makes a node like a fresh one, and leaves alone whatever is the same, so that focus and scroll stay.
function morph(old, fresh) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.data !== fresh.data) old.data = fresh.data;
    return;
  }
  for (const {name} of [...old.attributes]) {
    if (name !== "open" && !fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const {name, value} of fresh.attributes) {
    if (name !== "open" && old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  const {value, checked} = fresh;
  morphChildren(old, fresh);
  if (old.matches("input, select") && old.value !== value && !(old.type === "text" && old === document.activeElement)) {
    old.value = value;
  }
  if (old.matches("input")) old.checked = checked;
}

function morphChildren(old, fresh) {
  const idOf = node => node.getAttribute?.("id");
  const alike = (a, b) => a.nodeName === b.nodeName && idOf(a) === idOf(b);
  let at = old.firstChild;
  for (const wanted of [...fresh.childNodes]) {
    let match = at;
    while (match && idOf(wanted) && !alike(match, wanted)) match = match.nextSibling;
    if (!match || !alike(match, wanted)) {
      old.insertBefore(wanted, at);
      continue;
    }
    while (at !== match) at = drop(at);
    at = match.nextSibling;
    morph(match, wanted);
  }
  while (at) at = drop(at);
}

function drop(node) {
  const next = node.nextSibling;
  node.remove();
  return next;
}

// ask fetches a page, and gives up before the next poll is due.
async function ask(url, options) {
  const limit = new AbortController();
  setTimeout(() => limit.abort(), 4500);
  const reply = await fetch(url, {...options, cache: "no-store", signal: limit.signal});
  setClock(reply.headers.get("Muster-Clock"));
  return {reply, page: new DOMParser().parseFromString(await reply.text(), "text/html")};
}

function tell(words) {
  const line = document.getElementById("link");
  if (line.textContent !== words) line.textContent = words;
}

let clock = null;

// setClock takes the time left, whether it runs, and its state in words.
function setClock(pulse) {
  const [left, running, state] = (pulse || "").split("|");
  clock = pulse ? {left: Number(left), running: running === "true", state, at: Date.now()} : null;
  tick();
}

function tick() {
  const face = document.getElementById("clock");
  face.hidden = !clock;
  if (!clock) return;
  const left = clock.left - (clock.running ? Date.now() - clock.at : 0);
  const over = left <= -1000;
  const seconds = over ? Math.floor(-left / 1000) : Math.max(Math.ceil(left / 1000), 0);
  const two = n => String(Math.floor(n) % 60).padStart(2, "0");
  const minutes = seconds >= 3600 ? Math.floor(seconds / 3600) + ":" + two(seconds / 60) : Math.floor(seconds / 60);
  face.firstChild.textContent = (over ? "+" : "") + minutes + ":" + two(seconds);
  face.lastChild.textContent = left <= 0 ? "Time is up" : clock.state;
  face.classList.toggle("urgent", left <= 0 || clock.running && left <= 600000);
}

const live = {tag: document.body.dataset.tag, typed: false, asking: false};

async function poll() {
  if (!live.tag || live.asking || document.hidden) return;
  live.asking = true;
  try {
    const {reply, page} = await ask(location.href, {headers: {"If-None-Match": live.tag}});
    if (reply.status === 304) {
      live.tag = reply.headers.get("ETag");
      tell("");
    } else if (reply.status === 429 || reply.status >= 500) {
      tell("The desk is busy. This page may be out of date.");
    } else if (live.typed) {
      tell("There is news. Reload when you have finished typing.");
      if (reply.status === 404) live.tag = "";
    } else {
      live.tag = reply.status === 404 ? "" : reply.headers.get("ETag") || live.tag;
      document.title = page.title;
      for (const part of ["main", "#masthead"]) morph(document.querySelector(part), page.querySelector(part));
      tell("");
    }
  } catch {
    tell("No connection to the desk. Are you on the hall's wifi?");
  }
  live.asking = false;
}

setClock(document.body.dataset.clock);
setInterval(tick, 500);
setInterval(poll, 5000);
document.addEventListener("input", () => { live.typed = true; });
document.addEventListener("visibilitychange", poll);
addEventListener("pageshow", event => event.persisted && poll());
