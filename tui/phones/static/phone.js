// The laptop sends HTML in keyed parts and decides everything. This script shows the parts and
// sends back what was tapped. The messages are described in messages.py.
"use strict";

const DOUBLE_TAP_MS = 300;
const SILENCE_MS = 25000; // the laptop sends a heartbeat every ten seconds
const RETRY_MS = 6000;
const TYPING_PAUSE_MS = 200;
const MOST_TRIES = 12;

const $ = id => document.getElementById(id);
const pause = ms => new Promise(resolve => setTimeout(resolve, ms));
const newId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

let kept = {}; // only until the page is closed, if the browser blocks its storage
try {
  kept = localStorage ?? kept;
} catch {}

let page = {};
let sheet = null; // with `answers`, which holds only what the player has entered
let stream = null;
let lastTap = -Infinity;
let pressed = null;
let isMoving = false;
let unanswered = null;
let posts = 0;
let openings = 0;
let refreshes = 0;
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
  node.html = html;
  node.innerHTML = html.trim();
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

/** Fetches pictures, since an <img> cannot send the token. A failure is retried when next shown. */
async function drawPicture(canvas) {
  const name = canvas.dataset.picture;
  if (!pictures.has(name)) {
    pictures.set(name, request(`picture/${name}`, kept.token).then(reply => reply.blob()));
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
  else if (hasMoved && !isMoving) refreshSheet();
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
  if (!$("notice").open) $("notice").showModal();
}

// Talking to the laptop

function request(path, secret, options) {
  return fetch(`api/${path}`, { headers: { Authorization: `Bearer ${secret}` }, ...options });
}

async function post(path, ask, secret = kept.token) {
  document.body.setAttribute("aria-busy", ++posts > 0);
  try {
    return await postUntilAnswered(path, ask, secret);
  } finally {
    setTimeout(() => document.body.setAttribute("aria-busy", --posts > 0)); // once it is shown
  }
}

/** Repeating a request that got no answer counts as a retry, since it may have been done. */
async function postOnce(path, ask, secret) {
  const what = JSON.stringify([path, ask]);
  const stamp = unanswered?.what === what ? unanswered.stamp : { id: newId(), run: page.run };
  unanswered = null;
  const reply = await post(path, { ...ask, ...stamp }, secret);
  if (reply.tone === "silent") unanswered = { what, stamp };
  return reply;
}

/** A move has an id, so trying it again cannot make it twice. */
async function postUntilAnswered(path, ask, secret) {
  for (let tries = 1; ; tries++) {
    try {
      const options = { method: "POST", body: JSON.stringify(ask) };
      options.signal = AbortSignal.timeout(ask.id ? RETRY_MS : SILENCE_MS);
      const response = await request(path, secret, options);
      if (response.ok) return await response.json();
      return { said: await response.text(), tone: "refused", status: response.status };
    } catch {
      if (!ask.id || tries === MOST_TRIES) {
        return { said: "The laptop did not answer. Check the log once it does.", tone: "silent" };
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
      if (kept.token) status = await follow(own.signal);
      if (status === 401) await showLobby(own.signal);
      else if (status !== 200) showState(false);
    } catch {
      if (stream === own) showState(false);
    }
    await pause(status === 200 ? 100 : status === 401 ? 2000 : 700);
  }
}

async function follow(stopped) {
  const attempt = new AbortController();
  const abort = () => attempt.abort();
  let watchdog = setTimeout(abort, RETRY_MS);
  stopped.addEventListener("abort", abort);
  try {
    const response = await request("stream", kept.token, { signal: attempt.signal });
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
  const reply = await post("seats", {}, kept.invitation ?? "");
  if (stopped.aborted) return;
  if (reply.regions) return showPage(reply);
  if (reply.status !== 401) return showState(false);
  const mine = [["notice", $("uninvited").innerHTML]];
  showPage({ title: "Tableside", regions: { head: [], mine, table: [] } });
}

async function sit(ask) {
  if (isMoving) return;
  isMoving = true;
  const reply = await postOnce("sit", ask, kept.invitation);
  isMoving = false;
  if (!reply.token) return notice(reply.said);
  kept.token = reply.token;
  $("mine").replaceChildren(); // or another name could be tapped before the seat's page comes
  connect();
}

async function leave() {
  const reply = await post("leave", {});
  if (reply.tone === "silent") return notice(reply.said);
  for (const key of Object.keys(kept)) if (key !== "invitation") delete kept[key];
  connect();
}

// Moves

async function move(path, ask, isCounter = false) {
  if (isMoving && !isCounter) return;
  const from = sheet;
  if (!isCounter) isMoving = true;
  const reply = await postOnce(path, ask);
  if (!isCounter) isMoving = false;
  const hasGoneOn = sheet && sheet.answers !== from?.answers; // to another sheet, while waiting
  if (reply.tone === "made") {
    if (from?.draft) delete kept[`draft ${from.draft}`];
    if (!isCounter && !hasGoneOn && sheet) closeSheet();
    if (!reply.sheet && !sheet) toast(reply.said);
  }
  if (reply.sheet && !hasGoneOn) openSheet(reply.sheet);
  else refreshSheet(reply.tone === "changed" && !hasGoneOn);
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
  const number = ++openings;
  const reply = await post(path, ask);
  if (number !== openings) return;
  if (reply.sheet) openSheet(reply.sheet);
  else notice(reply.said);
}

function openSheet(next) {
  openings++;
  refreshes++;
  if (!history.state) history.pushState("sheet", ""); // for the back button to close it
  const draft = next.draft && kept[`draft ${next.draft}`];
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

/** A form stays on the table's version that it opened on, unless it is told to start again. */
async function refreshSheet(fromNow = false) {
  clearTimeout(typingTimer);
  if (!sheet?.path) return;
  const number = ++refreshes;
  const { path, ask, answers, draft } = sheet;
  const reply = await post(path, { ...ask, ...(fromNow && { seen: "" }), answers: entered() });
  if (number === refreshes && reply.sheet) {
    sheet = { ...reply.sheet, answers, draft };
    showSheet();
  }
}

function closeSheet() {
  sheet = null;
  openings++;
  refreshes++;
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
  if (sheet.draft) kept[`draft ${sheet.draft}`] = JSON.stringify(sheet.answers);
  showAnswer(field);
  clearTimeout(typingTimer);
  if (wait) typingTimer = setTimeout(refreshSheet, wait);
  else refreshSheet();
}

function pick(field, button) {
  const [was, value] = [itemsOf(field), button.dataset.pick];
  const isOn = button.getAttribute("aria-pressed") === "true";
  const toggled = isOn ? was.filter((_, n) => n !== was.indexOf(value)) : [...was, value];
  if ("several" in field.dataset) return answer(field, toggled);
  if ("list" in field.dataset) return answer(field, toggled.join(", "));
  // A first tap on the choice that a form opened with confirms it, and a second clears it.
  const canClear = field.dataset.field in sheet.answers && !("required" in field.dataset);
  answer(field, isOn && canClear && !sheet.is_instant ? "" : value);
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

/** An update may replace a button between a finger touching it and lifting. */
function wasReplaced(button) {
  const name = each => each.dataset.thing ?? each.textContent;
  return pressed && !pressed.isConnected && name(pressed) !== name(button);
}

/** A tap outside also closes the on-screen keyboard, so it must never discard an answer. */
function onTapOutside() {
  const isEmpty = Object.values(sheet.answers).every(each => !each.length);
  if (isEmpty && performance.now() - lastTap > DOUBLE_TAP_MS) closeSheet();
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

document.addEventListener("pointerdown", event => (pressed = event.target.closest("button")));

document.addEventListener(
  "click",
  event => {
    const button = event.target.closest("button");
    if (button && ((event.detail && wasReplaced(button)) || isSecondTap(button))) {
      event.preventDefault();
      event.stopPropagation();
    } else if (button) onTap(button);
    else if (event.target === $("sheet")) onTapOutside();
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

$("sheet").addEventListener("close", () => $("sheet").open || !sheet || closeSheet());
addEventListener("popstate", () => {
  $("notice").close();
  closeSheet();
});
document.addEventListener("visibilitychange", connect);
addEventListener("online", connect);
addEventListener("hashchange", start);

function start() {
  if (location.hash.length > 1) {
    kept.invitation = location.hash.slice(1);
    history.replaceState(null, "", location.pathname);
  }
  connect();
}

start();
