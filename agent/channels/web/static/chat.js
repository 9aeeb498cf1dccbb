// The page: what is shown, what is announced, and where the focus goes.

import { Connection, ownStorage } from "./connection.js";
import { drawReply, element, limit, wording } from "./draw.js";

const byId = (id) => document.getElementById(id);
const [log, lines, input] = ["log", "lines", "message"].map(byId);
const title = document.title;
const framed = window.parent !== window;
const query = new URLSearchParams(location.search);
const inWidget = framed && query.has("widget");
// There, focusing the box would cover the reply with a keyboard.
const touch = matchMedia("(pointer: coarse)");

// A pressed button is shown by its title, not its payload.
const titles = new Map();

let connection;
let shut = inWidget && query.has("shut");
// The name of the operator who is in the chat, if one is.
let present = null;
let away = false;
let unread = 0;
// What scrolling keeps in view: the end, unless that hides this line's top. Null once the reader
// has scrolled back.
let followed = lines;
let scrolledTo = 0;

// The content security policy lets only the sites in `embed_in` be the parent.
const tellParent = (type, detail) => framed && window.parent.postMessage({ type, detail }, "*");

// Where a frame may store nothing, the page around it keeps the ticket, and only then learns it.
let lent = new URLSearchParams(location.hash.slice(1)).get("ticket");
const parentStorage = { get: () => lent, set: (ticket) => tellParent("ticket", (lent = ticket)) };
const keeper = inWidget && !ownStorage.works() ? parentStorage : ownStorage;

function showStatus(text = "") {
  byId("status").textContent = text || (away ? wording.away : "");
}

function announce(text) {
  const spoken = element("p", {}, text);
  byId("announcer").append(spoken);
  setTimeout(() => spoken.remove(), 10_000);
}

function scroll() {
  if (!followed) return;
  log.scrollTop = followed === lines ? log.scrollHeight : followed.offsetTop - 12;
  scrolledTo = log.scrollTop;
}

function row(speaker, parts) {
  const name = element("span", { className: speaker === "operator" ? "name" : "unseen" });
  name.append(speaker === "operator" ? present ?? wording.operator : `${wording[speaker]}: `);
  return element("div", { className: `line ${speaker}` }, name, parts);
}

const said = (text) => element("p", { className: "bubble", dir: "auto" }, text);

// A button answers one question. Pressed later, its "yes" would answer another.
function retireChoices() {
  for (const group of lines.querySelectorAll(".once")) {
    if (group.contains(document.activeElement)) (touch.matches ? log : input).focus();
    group.classList.remove("once");
    for (const button of group.querySelectorAll("button")) {
      if (group.matches(".quick")) button.remove();
      else button.disabled = true;
    }
  }
}

// Returns the row that says who came or went, if anyone did.
function attend({ notice, name }) {
  const was = present;
  if (notice !== "paused") present = notice === "joined" ? name || wording.operator : null;
  byId("queued").hidden = notice !== "paused" || Boolean(present);
  if (present === was) return [];
  const text = (present ? wording.joined : wording.left).replace("{name}", () => present ?? was);
  return [lines.appendChild(element("p", { className: "notice" }, text))];
}

// The widget marks its button if this isn't the reply that the visitor saw last.
function tellOfLatest(batch) {
  const line = batch.findLast(({ speaker }) => speaker === "agent" || speaker === "operator");
  if (line) tellParent("reply", `${line.position} ${line.timestamp}`);
}

// Returns the rows that others than the user said.
function add(batch) {
  const turns = [[]];
  for (const line of batch) {
    if (line.speaker === "user") turns.push([]);
    turns.at(-1).push(line);
  }
  const replies = [];
  for (const turn of turns) {
    const explained = turn.some((line) => line.speaker !== "user" && line.content.text);
    for (const { speaker, content } of turn) {
      if (speaker === "notice") {
        replies.push(...attend(content.custom));
        continue;
      }
      // An operator who replies through the HTTP API has joined without saying so.
      if (speaker === "operator" && !byId("queued").hidden) replies.push(...attend({ notice: "joined" }));
      if (speaker === "user") retireChoices();
      const text = titles.get(content.text) ?? content.text;
      const parts = speaker === "user" ? [said(text)] : drawReply(content, explained);
      if (!parts.length) continue;
      const node = lines.appendChild(row(speaker, parts));
      for (const each of node.querySelectorAll("button")) titles.set(each.value, each.textContent);
      if (speaker !== "user") replies.push(node);
    }
  }
  return replies;
}

const view = {
  history(batch) {
    add(batch);
    scroll();
    tellOfLatest(batch);
  },

  news(batch) {
    const replies = add(batch);
    byId("empty").hidden = lines.hasChildNodes() || connection.pending.length > 0;
    for (const { speaker, content } of batch) {
      if (content.custom && speaker !== "notice") tellParent("custom", content.custom);
    }
    if (!replies.length) return;
    const alert = replies.find((node) => node.querySelector("[role=alert]"));
    if (followed || alert) followed = alert ?? replies[0];
    scroll();
    // An alert announces itself.
    for (const node of replies) if (node !== alert) announce(node.innerText || wording.image);
    if (document.hidden) document.title = `(${(unread += replies.length)}) ${title}`;
    tellOfLatest(batch);
  },

  pending(messages) {
    const rows = messages.map(({ shown, state }) => {
      const note = wording[state] && element("span", { className: "name" }, wording[state]);
      const node = row("user", [said(shown), note]);
      node.classList.add(state);
      return node;
    });
    byId("pending").replaceChildren(...rows);
    byId("typing").hidden = away || !messages.some(({ state }) => state === "accepted");
    if (rows.length) byId("empty").hidden = true;
  },

  away(now) {
    if (now === away) return;
    away = now;
    showStatus();
    if (!away) announce(wording.back);
    view.pending(connection.pending);
  },

  lost(unsent) {
    const typed = unsent.filter(({ text, shown }) => text === shown).map(({ text }) => text);
    input.value = [...typed, input.value].filter(Boolean).join("\n");
    fitInput();
    restart();
    showStatus(wording.lost);
  },
};

function restart() {
  connection.stop();
  lines.replaceChildren();
  byId("pending").replaceChildren();
  byId("queued").hidden = true;
  present = null;
  followed = lines;
  away = false;
  showStatus();
  connection = new Connection(view, keeper, { shut, resend: false });
}

const followOtherTabs = () => connection.superseded && restart();
addEventListener("storage", followOtherTabs);

function send(text, shown = text) {
  titles.set(text, shown);
  showStatus();
  retireChoices();
  followed = lines;
  connection.send(text, shown);
  scroll();
}

function fitInput() {
  input.style.height = "auto";
  input.style.height = `${input.scrollHeight + input.offsetHeight - input.clientHeight}px`;
}

byId("composer").addEventListener("submit", (event) => {
  event.preventDefault();
  input.focus();
  const text = input.value.trim();
  if ([...text].length > limit) {
    return showStatus(wording.too_long.replace("{limit}", limit.toLocaleString()));
  }
  if (!text) return;
  input.value = "";
  fitInput();
  send(text);
});

input.addEventListener("input", fitInput);
input.addEventListener("keydown", (event) => {
  // Enter also accepts an input method's suggestion, which Safari marks only by this key code.
  const composing = event.isComposing || event.keyCode === 229;
  if (event.key !== "Enter" || event.shiftKey || composing) return;
  event.preventDefault();
  byId("composer").requestSubmit();
});

lines.addEventListener("click", (event) => {
  const button = event.target.closest("button.choice");
  // By a double click's second half, another button may lie under the pointer.
  if (button && event.detail < 2) send(button.value, button.textContent);
});

log.addEventListener("scroll", () => {
  if (Math.abs(log.scrollTop - scrolledTo) < 1) return;
  followed = log.scrollHeight - log.scrollTop - log.clientHeight < 40 ? lines : null;
  scrolledTo = log.scrollTop;
});
const resized = new ResizeObserver(scroll);
for (const node of [log, byId("column")]) resized.observe(node);

addEventListener("visibilitychange", () => {
  unread = 0;
  document.title = title;
});

byId("restart").addEventListener("click", () => byId("confirm").showModal());
byId("confirm").addEventListener("submit", (event) => {
  if (event.submitter.value !== "restart") return;
  keeper.set("");
  restart();
  setTimeout(() => input.focus());
});

byId("close").hidden = !inWidget;
byId("close").addEventListener("click", () => tellParent("close"));
addEventListener("keydown", (event) => {
  if (event.key === "Escape" && !event.isComposing && !byId("confirm").open) tellParent("close");
});
addEventListener("message", ({ source, data }) => {
  if (!framed || source !== window.parent) return;
  if (data?.type === "shown") {
    shut = false;
    connection.open();
  }
  if (data?.type === "ticket") {
    lent = data.ticket;
    followOtherTabs();
  }
  if (data?.type === "focus") (touch.matches ? log : input).focus();
  if (data?.type === "send" && typeof data.text === "string") send(data.text, data.shown);
});

connection = new Connection(view, keeper, { shut });
if (!framed && !touch.matches) input.focus();
tellParent("ready");
