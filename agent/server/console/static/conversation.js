// One conversation: its lines and slots, and taking it, replying and handing it back.

import { drawReply, element } from "./draw.js";
import { byId, call, dated, kept, latestOnly, newId, report } from "./server.js";

const [log, box, composer] = ["log", "message", "composer"].map(byId);
const reading = latestOnly();
const drafts = new Map();
let id, version, shownTo;
// A reply that may not have arrived keeps its id, so that sending it again says it once.
let unsure;

byId("facts").open = matchMedia("(min-width: 50rem)").matches;
// As when a phone's keyboard comes up.
addEventListener("resize", () => document.activeElement === box && (log.scrollTop = log.scrollHeight));

function* rowsOf(lines) {
  let operator, paused;
  for (const { speaker, content, timestamp } of lines) {
    if (speaker === "notice") {
      const { notice, name } = content.custom;
      const text = { paused: "The agent paused", joined: `${name} joined`, resumed: "The agent took over" }[notice];
      if (paused || notice !== "resumed") yield element("p", { className: "notice" }, text);
      [operator, paused] = [name, notice !== "resumed"];
      continue;
    }
    const who = { user: "Visitor", agent: "Agent", operator: operator ?? "Operator" }[speaker];
    const parts = speaker === "user" ? element("p", { className: "bubble", dir: "auto" }, content.text) : drawReply(content, false);
    const label = element("span", { className: "name", title: dated(timestamp) }, who);
    const row = element("div", { className: `line by-${speaker}` }, label, parts);
    for (const button of row.querySelectorAll("button")) button.disabled = true;
    yield row;
  }
}

function draw({ channel, task, slots, pause, lines }) {
  const atEnd = !shownTo || log.scrollHeight - log.scrollTop - log.clientHeight < 60;
  const news = lines.filter((line) => shownTo && line.position > shownTo && line.speaker === "user");
  if (news.length) byId("announcer").textContent = news.map((line) => line.content.text).join(" ");
  shownTo = lines.at(-1)?.position;
  byId("column").replaceChildren(...rowsOf(lines));

  const standing = !pause ? "With the agent" : pause.mine ? "With you" : pause.operator ? `With ${pause.operator}` : "Waiting for a person";
  const latest = lines.length && dated(lines.at(-1).timestamp);
  byId("standing").textContent = [standing, channel, task && `in ${task}`, latest].filter(Boolean).join(" · ");
  byId("take").hidden = Boolean(pause?.operator);
  byId("hand_back").hidden = !pause || Boolean(pause.operator && !pause.mine);
  composer.hidden = !pause?.mine;
  const rows = Object.entries(slots).flatMap(([name, value]) => [
    element("dt", {}, name),
    element("dd", { dir: "auto" }, typeof value === "string" ? value : JSON.stringify(value)),
  ]);
  byId("slots").replaceChildren(...rows);
  byId("facts").hidden = !rows.length;
  if (atEnd) log.scrollTop = log.scrollHeight;
}

function clear(standing = "") {
  version = shownTo = 0;
  draw({ slots: {}, lines: [] });
  byId("take").hidden = true;
  byId("standing").textContent = standing;
}

export async function refreshConversation() {
  const asked = id;
  if (!asked) return;
  try {
    const answer = await reading("conversation", { id, version });
    if (!answer?.lines || asked !== id) return;
    version = answer.version;
    draw(answer);
  } catch (error) {
    if (error.status !== 404 && error.status !== 400) throw error;
    if (asked === id) clear(error.message);
  }
}

export async function openConversation(wanted) {
  drafts.set(id, box.value);
  id = wanted;
  box.value = drafts.get(id) ?? "";
  byId("conversation").hidden = !id;
  byId("who").textContent = id ?? "";
  clear();
  if (id) byId("who").focus();
  await refreshConversation();
}

// Gives the error, if there was one.
async function steer(name, body) {
  const error = await call(name, { id, ...body }).then(() => null, (error) => error);
  report(error);
  version = 0;
  await refreshConversation().catch(report);
  return error;
}

byId("take").addEventListener("click", async () => {
  const error = await steer("take", { name: kept("localStorage", "name") });
  (error ? byId("who") : box).focus();
});
byId("hand_back").addEventListener("click", () => steer("hand_back").then(() => byId("who").focus()));

composer.addEventListener("submit", async (event) => {
  event.preventDefault();
  const [text, to] = [box.value.trim(), id];
  if (!text || box.readOnly) return;
  if (unsure?.text !== text) unsure = { text, message_id: newId() };
  box.readOnly = true;
  const error = await steer("reply", unsure);
  box.readOnly = false;
  if (!error || error.status === 409) unsure = null;
  if (error) return report({ message: `Not sent. ${error.status ? error.message : "The server doesn't answer."}` });
  drafts.delete(to);
  if (to === id) box.value = "";
  log.scrollTop = log.scrollHeight;
});
box.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing || event.keyCode === 229) return;
  event.preventDefault();
  composer.requestSubmit();
});
