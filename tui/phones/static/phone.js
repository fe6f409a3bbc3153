// The laptop sends HTML in keyed parts and decides everything. This script shows the parts and
// sends back what was tapped. The messages are described in messages.py.
"use strict";

const DOUBLE_TAP_MS = 300;
const SILENCE_MS = 25000; // the laptop sends a heartbeat every ten seconds
const TYPING_PAUSE_MS = 200;
const MOST_TRIES = 12;

const $ = id => document.getElementById(id);
const pause = ms => new Promise(resolve => setTimeout(resolve, ms));
const newId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

let page = {};
let sheet = null; // with `answers`, which holds only what the player has entered
let stream = null;
let lastTap = -Infinity;
let isMoving = false;
let posts = 0;
let sheetRequests = 0;
let typingTimer, toastTimer;

// Showing parts

/** Replaces only the parts that have changed, keeping what is unfolded and what has the focus. */
function show(region, parts) {
  const old = new Map([...region.children].map(node => [node.dataset.key, node]));
  const nodes = parts.map(([key, html]) => {
    const node = old.get(key) ?? document.createElement("div");
    node.dataset.key = key;
    if (html !== null && html !== node.html) fill(node, html);
    return node;
  });
  for (const node of [...region.children]) if (!nodes.includes(node)) node.remove();
  nodes.forEach((node, place) => {
    if (region.children[place] !== node) region.insertBefore(node, region.children[place]);
  });
}

function fill(node, html) {
  const focused = node.contains(document.activeElement) ? document.activeElement : null;
  const folds = new Map([...node.querySelectorAll("details")].map(d => [d.dataset.fold, d.open]));
  const entry = focused?.matches("input, textarea") ? focused : null;
  if (entry && node.closest("dialog")) return; // replacing it would close the keyboard
  for (const each of node.querySelectorAll("canvas")) inSight.unobserve(each);
  node.innerHTML = node.html = html.trim();
  for (const each of node.querySelectorAll("canvas")) inSight.observe(each);
  for (const each of node.querySelectorAll("details")) {
    each.open = folds.get(each.dataset.fold) ?? each.open;
  }
  if (!focused) return;
  const name = each => each.id || each.dataset.thing || each.dataset.tap || each.textContent;
  const twin = [...node.querySelectorAll(focused.tagName)].find(e => name(e) === name(focused));
  if (twin && entry) twin.value = entry.value;
  twin?.focus({ preventScroll: true });
}

const pictures = new Map();
const inSight = new IntersectionObserver(
  entries => entries.forEach(each => each.isIntersecting && drawPicture(each.target)),
  { rootMargin: "300px" },
);

/** An image element could not send the token. One that fails is tried again when next in sight. */
async function drawPicture(canvas) {
  const name = canvas.dataset.picture;
  if (!pictures.has(name)) {
    pictures.set(name, request(`picture/${name}`, localStorage.token).then(reply => reply.blob()));
  }
  try {
    const picture = await createImageBitmap(await pictures.get(name));
    const scale = Math.min(1, (canvas.clientWidth * devicePixelRatio) / picture.width || 1);
    [canvas.width, canvas.height] = [picture.width, picture.height].map(n => Math.ceil(n * scale));
    canvas.getContext("2d").drawImage(picture, 0, 0, canvas.width, canvas.height);
    picture.close();
    inSight.unobserve(canvas);
  } catch {
    pictures.delete(name);
  }
}

function showPage(next) {
  if (next.is_turn && !page.is_turn && navigator.userActivation?.hasBeenActive) {
    navigator.vibrate?.(60);
  }
  const hasMoved = next.seen !== page.seen;
  page = next;
  document.title = page.title;
  document.body.dataset.seen = page.seen ?? "";
  for (const [name, parts] of Object.entries(page.regions)) show($(name), parts);
  document.body.classList.toggle("seated", Boolean(page.is_seated));
  showState(true);
  if (!page.is_seated) closeSheet();
  else if (hasMoved && sheet?.path && !isMoving) refreshSheet();
}

function showState(isInTouch) {
  const state = !isInTouch ? "Out of touch" : page.is_turn ? "Your turn" : "";
  if ($("state").textContent !== state) $("state").textContent = state;
  document.body.classList.toggle("lost", !isInTouch);
  document.body.classList.toggle("turn", isInTouch && Boolean(page.is_turn));
}

function toast(text) {
  $("toast").textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => ($("toast").textContent = ""), 3500);
}

function notice(text, anyway) {
  $("notice-text").textContent = text;
  $("anyway").hidden = !anyway;
  $("anyway").onclick = () => {
    $("notice").close();
    anyway();
  };
  $("notice").showModal();
}

// Talking to the laptop

function request(path, secret, options) {
  return fetch(`api/${path}`, { headers: { Authorization: `Bearer ${secret}` }, ...options });
}

async function post(path, ask, secret = localStorage.token) {
  document.body.setAttribute("aria-busy", ++posts > 0);
  try {
    return await postUntilAnswered(path, ask, secret);
  } finally {
    setTimeout(() => document.body.setAttribute("aria-busy", --posts > 0)); // once it is shown
  }
}

/** A move has an id, so trying it again cannot make it twice. */
async function postUntilAnswered(path, ask, secret) {
  for (let tries = 1; ; tries++) {
    try {
      const options = { method: "POST", body: JSON.stringify(ask) };
      const response = await request(path, secret, options);
      if (response.ok) return await response.json();
      return { said: await response.text(), tone: "refused", status: response.status };
    } catch {
      if (!ask.id || tries === MOST_TRIES) {
        return { said: "The laptop did not answer. Check the log once it does.", tone: "refused" };
      }
      await pause(200 * tries);
    }
  }
}

/** Follows the table for as long as the page can be seen. Each stream begins with the whole page. */
async function connect() {
  stream?.abort();
  const own = (stream = new AbortController());
  while (stream === own && !document.hidden) {
    let status = 401;
    try {
      if (localStorage.token) status = await follow(own.signal);
      if (status === 401) await showLobby(own.signal);
    } catch {
      if (stream === own) showState(false);
    }
    await pause(status === 200 ? 100 : status === 401 ? 2000 : 700);
  }
}

async function follow(stopped) {
  const attempt = new AbortController();
  const abort = () => attempt.abort();
  let watchdog = setTimeout(abort, SILENCE_MS);
  stopped.addEventListener("abort", abort);
  try {
    const response = await request("stream", localStorage.token, { signal: attempt.signal });
    if (!response.ok) return response.status;
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    for (let text = "", chunk; !(chunk = await reader.read()).done; ) {
      clearTimeout(watchdog);
      watchdog = setTimeout(abort, SILENCE_MS);
      const events = (text + chunk.value).split("\n\n");
      text = events.pop();
      for (const event of events) if (event.startsWith("data:")) showPage(JSON.parse(event.slice(5)));
    }
    return 200;
  } finally {
    clearTimeout(watchdog);
    stopped.removeEventListener("abort", abort);
  }
}

async function showLobby(stopped) {
  const reply = await post("seats", {}, localStorage.invitation ?? "");
  if (stopped.aborted) return;
  if (reply.regions) return showPage(reply);
  if (reply.status !== 401) return showState(false);
  const mine = [["notice", $("uninvited").innerHTML]];
  showPage({ title: "Tableside", regions: { head: [], mine, table: [] } });
}

async function sit(ask) {
  const reply = await post("sit", { ...ask, id: newId() }, localStorage.invitation);
  if (!reply.token) return notice(reply.said);
  localStorage.token = reply.token;
  connect();
}

async function leave() {
  await post("leave", {});
  for (const key of Object.keys(localStorage)) if (key !== "invitation") localStorage.removeItem(key);
  connect();
}

// Moves

async function move(path, ask, isCounter = false) {
  if (isMoving && !isCounter) return;
  const from = sheet;
  isMoving = !isCounter;
  const reply = await post(path, { ...ask, id: newId(), run: page.run });
  isMoving = false;
  if (reply.tone === "made") {
    if (from?.draft) localStorage.removeItem(`draft ${from.draft}`);
    if (!isCounter) closeSheet();
    if (!reply.sheet && !sheet) toast(reply.said);
  }
  if (reply.sheet) openSheet(reply.sheet);
  else if (sheet?.path) refreshSheet(reply.tone === "changed");
  if (reply.tone && reply.tone !== "made") {
    const anyway = () => move(path, { ...ask, is_forced: true });
    notice(reply.said, reply.tone === "illegal" && anyway);
  }
}

function submit() {
  if (sheet.path === "log") return refreshSheet();
  move("submit", { ...sheet.ask, answers: entered() });
}

// Sheets

async function open(path, ask = {}) {
  const number = ++sheetRequests;
  const reply = await post(path, ask);
  if (number !== sheetRequests) return;
  if (reply.sheet) openSheet(reply.sheet);
  else notice(reply.said);
}

function openSheet(next) {
  sheetRequests++;
  const draft = next.draft && localStorage[`draft ${next.draft}`];
  sheet = { ...next, answers: draft ? JSON.parse(draft) : {} };
  $("sheet-body").replaceChildren();
  $("toast").textContent = "";
  showSheet();
  if (!$("sheet").open) $("sheet").showModal();
  $("sheet-body").scrollTop = 0;
  const entries = $("sheet-body").querySelectorAll("[data-field]");
  const only = entries.length === 1 && next.path !== "log" && entries[0];
  ((only && only.querySelector("textarea, input:not([type=checkbox])")) || $("sheet-title")).focus();
  if (draft) refreshSheet();
}

/** A form keeps to the table that it was opened on, unless it is to start from the present one. */
async function refreshSheet(fromNow = false) {
  clearTimeout(typingTimer);
  const number = ++sheetRequests;
  const { path, ask, answers, draft } = sheet;
  const reply = await post(path, { ...ask, ...(fromNow && { seen: "" }), answers: entered() });
  if (number !== sheetRequests) return;
  if (reply.sheet) {
    sheet = { ...reply.sheet, answers, draft };
    showSheet();
  }
}

function closeSheet() {
  sheet = null;
  sheetRequests++;
  clearTimeout(typingTimer);
  $("sheet").close();
}

function showSheet() {
  $("sheet-title").textContent = sheet.title;
  show($("sheet-body"), sheet.parts);
  show($("sheet-foot"), sheet.foot ?? []);
  for (const field of $("sheet-body").querySelectorAll("[data-field]")) showAnswer(field);
}

// Fields

function entered() {
  return Object.fromEntries(Object.entries(sheet.answers).map(([name, a]) => [name, String(a)]));
}

function answerOf(field) {
  const name = field.dataset.field;
  return sheet.answers[name] ?? sheet.values?.[name] ?? "";
}

function itemsOf(field) {
  const answer = answerOf(field);
  if (!("list" in field.dataset)) return [answer].flat();
  return answer.split(",").map(item => item.trim()).filter(Boolean);
}

function showAnswer(field) {
  const answer = answerOf(field);
  const left = [...itemsOf(field)]; // a deck may offer two Jokers
  for (const button of field.querySelectorAll("[data-pick]")) {
    const place = left.indexOf(button.dataset.pick);
    button.setAttribute("aria-pressed", place >= 0);
    if (place >= 0) left.splice(place, 1);
  }
  const count = field.querySelector("[data-count]");
  if (count) count.textContent = answer.length ? `${answer.length} chosen` : "";
  const entry = field.querySelector("input, textarea");
  if (entry?.type === "checkbox") entry.checked = answer === "yes";
  else if (entry && entry.value !== answer) entry.value = answer;
}

function answer(field, value, wait = 0) {
  sheet.answers[field.dataset.field] = value;
  if (sheet.draft) localStorage[`draft ${sheet.draft}`] = JSON.stringify(sheet.answers);
  showAnswer(field);
  clearTimeout(typingTimer);
  if (!sheet.path) return;
  if (wait) typingTimer = setTimeout(refreshSheet, wait);
  else refreshSheet();
}

function pick(field, button) {
  const [was, value] = [itemsOf(field), button.dataset.pick];
  const isOn = button.getAttribute("aria-pressed") === "true";
  const toggled = isOn ? was.filter((_, n) => n !== was.indexOf(value)) : [...was, value];
  if ("several" in field.dataset) return answer(field, toggled);
  if ("list" in field.dataset) return answer(field, toggled.join(", "));
  answer(field, isOn && !sheet.is_instant && !("required" in field.dataset) ? "" : value);
  if (sheet.is_instant) submit();
}

function step(field, by) {
  const entry = field.querySelector("input");
  answer(field, String(Math.min(entry.max, Math.max(entry.min, Number(entry.value) + by))));
}

// Events

/** Taps that only fill in a field, and those on a counter, may come as quickly as they like. */
function isSecondTap(button) {
  const { counter, step, pick } = button.dataset;
  if (counter !== undefined || step || (pick !== undefined && !sheet.is_instant)) {
    // The second half of a double tap may land on a sheet that the first has just opened.
    return button.closest("dialog") && performance.now() - lastTap < DOUBLE_TAP_MS;
  }
  const isSecond = performance.now() - lastTap < DOUBLE_TAP_MS;
  if (!isSecond) lastTap = performance.now();
  return isSecond;
}

function onTap(button) {
  const data = button.dataset;
  const field = button.closest("[data-field]");
  if (data.tap) {
    const ask = { ...JSON.parse(data.tap), seen: (button.closest("dialog") ? sheet : page).seen };
    if (data.counter) move("submit", { ...ask, answers: { value: data.counter } }, true);
    else move("tap", ask, "counter" in data);
  } else if (data.thing) open("thing", { of: data.thing });
  else if (data.open) open(data.open);
  else if (data.sit) sit(JSON.parse(data.sit));
  else if ("leave" in data) leave();
  else if ("close" in data) button.closest("dialog").close();
  else if ("pick" in data) pick(field, button);
  else if (data.step) step(field, Number(data.step));
  else if (data.place) {
    sheet.ask.place = Number(data.place);
    refreshSheet();
  } else if (data.complete) {
    const line = $("sheet-body").querySelector("[data-field]");
    answer(line, data.complete);
    line.querySelector("input").focus();
  }
}

document.addEventListener(
  "click",
  event => {
    const button = event.target.closest("button");
    if (button && isSecondTap(button)) {
      event.preventDefault();
      event.stopPropagation();
    } else if (button) onTap(button);
    else if (event.target === $("sheet") && performance.now() - lastTap > DOUBLE_TAP_MS) closeSheet();
  },
  true,
);

document.addEventListener("input", ({ target }) => {
  const field = target.closest("[data-field]");
  const value = target.type === "checkbox" ? (target.checked ? "yes" : "no") : target.value;
  if (field) answer(field, value, TYPING_PAUSE_MS);
});

document.addEventListener("submit", event => {
  event.preventDefault();
  if (event.target.id === "join") sit({ answers: { text: $("newcomer").value } });
  else submit();
});

$("sheet").addEventListener("close", () => $("sheet").open || closeSheet());
document.addEventListener("visibilitychange", connect);
addEventListener("online", connect);
addEventListener("hashchange", start);

function start() {
  if (location.hash.length > 1) {
    localStorage.invitation = location.hash.slice(1);
    history.replaceState(null, "", location.pathname);
  }
  connect();
}

start();
