// Signing in, the three views, and the two lists. The address is #VIEW or #VIEW/CONVERSATION.

import { openConversation, refreshConversation } from "./conversation.js";
import { element } from "./draw.js";
import { showFigures } from "./figures.js";
import { byId, call, dated, kept, latestOnly, linkTo, report } from "./server.js";

const POLL_MS = 1500;
const TYPING_MS = 250;
const VIEWS = ["inbox", "conversations", "figures"];
const OUTCOMES = { completed: "completed", dropped: "dropped", open: "under way", handoff: "handed off", fallback: "fallback" };
const [main, entry, filters] = [document.querySelector("main"), byId("entry"), byId("search")];
const title = document.title;
const searching = latestOnly();
let view, chosen, typing, unclaimed;

function waited(seconds) {
  const minutes = Math.floor(seconds / 60);
  if (minutes < 1) return `${Math.max(Math.floor(seconds), 0)} s`;
  return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

const tag = (text, kind = "") => element("span", { className: `tag ${kind}` }, text);

function fill(link, row, text, time, tags) {
  link.href = linkTo(link.closest("section").id, row.id);
  link.replaceChildren(
    element("span", { className: "said", dir: "auto" }, text || "Nothing said yet"),
    element("span", { className: "name" }, time),
    element("span", { className: "tags" }, row.channel && tag(row.channel), tags),
  );
}

// Rows are kept and moved only when they must be, so that the focus stays on them.
function drawRows(list, rows, draw) {
  const items = new Map([...list.children].map((item) => [item.dataset.id, item]));
  const wanted = new Set(rows.map((row) => row.id));
  for (const [id, item] of items) if (!wanted.has(id)) item.remove();
  rows.forEach((row, index) => {
    const item = items.get(row.id) ?? element("li", {}, element("a", {}));
    item.dataset.id = row.id;
    if (list.children[index] !== item) list.insertBefore(item, list.children[index] ?? null);
    draw(item.firstChild, row);
  });
  markChosen();
}

function markChosen() {
  for (const item of document.querySelectorAll(".list li")) {
    item.firstChild.ariaCurrent = item.dataset.id === chosen ? "true" : null;
  }
}

async function refreshInbox() {
  const { now, conversations } = await call("inbox");
  drawRows(byId("waiting"), conversations, (link, row) => {
    const { since, owed_since: owed, operator, mine } = row.pause;
    const time = owed ? `waiting ${waited(now - owed)}` : `paused ${waited(now - since)}`;
    const holder = operator ? tag(mine ? "with you" : `with ${operator}`, mine && "completed") : tag("not taken", "dropped");
    fill(link, row, row.last, time, [holder]);
  });
  byId("nobody").hidden = conversations.length > 0;
  const count = conversations.filter(({ pause }) => !pause.operator || (pause.mine && pause.owed_since)).length;
  if (count > unclaimed) byId("announcer").textContent = `${count} waiting`;
  unclaimed = count;
  Object.assign(byId("count"), { textContent: count, hidden: !count });
  document.title = count ? `(${count}) ${title}` : title;
}

let found = [];
async function search(offset = 0) {
  clearTimeout(typing);
  const answer = await searching("search", { ...Object.fromEntries(new FormData(filters)), offset });
  if (!answer || view !== "conversations") return;
  found = [...new Map([...found.slice(0, offset), ...answer.conversations].map((row) => [row.id, row])).values()];
  drawRows(byId("found"), found, (link, row) => {
    const outcomes = row.outcomes.filter(([kind]) => kind in OUTCOMES).map(([kind, task]) => {
      if (kind === "open" && row.left) kind = "dropped";
      return tag(task && kind !== "handoff" ? `${task} ${OUTCOMES[kind]}` : OUTCOMES[kind], kind);
    });
    fill(link, row, row.first, dated(row.updated_at), outcomes);
  });
  byId("more").hidden = !answer.more;
  const tally = found.length ? `${answer.more ? "The latest " : ""}${found.length} found.` : "No conversation matches.";
  byId("tally").textContent = answer.complete ? tally : `${tally} Older conversations are still being read.`;
  if (!answer.complete && !offset) searchSoon();
}

function searchSoon() {
  clearTimeout(typing);
  typing = setTimeout(() => search().catch(report), TYPING_MS);
}

function navigate() {
  const [name, id] = location.hash.slice(1).split("/");
  const [was, wasChosen] = [view, chosen];
  view = VIEWS.includes(name) ? name : "inbox";
  chosen = id && decodeURIComponent(id);
  report();
  for (const each of VIEWS) byId(each).hidden = each !== view;
  for (const link of document.querySelectorAll("nav a")) link.ariaCurrent = link.hash === `#${view}` ? "page" : null;
  main.classList.toggle("chosen", Boolean(chosen));
  byId("unchosen").hidden = Boolean(chosen) || view === "figures";
  byId("back").href = `#${view}`;
  if (!chosen && view === was) byId(view).querySelector(`[data-id="${CSS.escape(wasChosen ?? "")}"] a`)?.focus();
  markChosen();
  openConversation(chosen).catch(report);
  if (view === "conversations" && view !== was) search().catch(report);
  if (view === "figures") showFigures().catch(report);
}

async function poll() {
  for (let failed = false; ; await new Promise((go) => setTimeout(go, POLL_MS))) {
    try {
      await Promise.all([refreshInbox(), refreshConversation()]);
      if (failed) report();
      failed = false;
    } catch (error) {
      if (error.status === 401) return location.reload();
      failed = true;
      report(error);
    }
  }
}

async function enter() {
  const pack = await call("pack");
  filters.elements.channel.append(...pack.channels.map((name) => new Option(name)));
  filters.elements.task.append(...pack.tasks.map((name) => new Option(name)));
  entry.hidden = true;
  for (const node of [main, document.querySelector("nav"), byId("leave")]) node.hidden = false;
  addEventListener("hashchange", navigate);
  navigate();
  poll();
}

function askToSignIn(error) {
  entry.hidden = false;
  entry.elements.name.value ||= kept("localStorage", "name") ?? "";
  entry.elements[entry.elements.name.value ? "token" : "name"].focus();
  const wrong = error?.status === 401 && !error.message.includes("DUOLOGUE_TOKEN");
  byId("refusal").textContent = wrong ? "That isn't this server's token." : (error?.message ?? "");
}

entry.addEventListener("submit", (event) => {
  event.preventDefault();
  kept("localStorage", "name", entry.elements.name.value.trim());
  kept("sessionStorage", "token", entry.elements.token.value.trim());
  entry.inert = true;
  enter().finally(() => (entry.inert = false)).catch(askToSignIn);
});
byId("leave").addEventListener("click", () => {
  kept("sessionStorage", "token", "");
  location.reload();
});
filters.addEventListener("input", searchSoon);
filters.addEventListener("submit", (event) => {
  event.preventDefault();
  search().catch(report);
});
byId("more").addEventListener("click", () => search(found.length).catch(report));

if (kept("sessionStorage", "token")) enter().catch(askToSignIn);
else askToSignIn();
