// The inspector's three panes: stored conversations, the chat, and the selected turn.
import { drawReply, element } from "./draw.js";
import { offerIntents, openGroup } from "./group.js";
import { drawTurn } from "./turn.js";

const POLL_MS = 2000;
const byId = (id) => document.getElementById(id);
const link = new URLSearchParams(location.hash.slice(1));
let token = link.get("token") ?? sessionStorage.getItem("token");
// The console's link holds the messages themselves, since its store may be another.
if (link.has("examples")) sessionStorage.setItem("examples", link.get("examples"));
history.replaceState(null, "", location.pathname); // Keeps the token out of bookmarks.
let pack, conversation, selected;
let queue = Promise.resolve();

// One thing at a time, so that a late answer never draws over a newer one.
function inTurn(work) {
  queue = queue.then(work).catch((error) => void (byId("status").textContent = error.message));
  return queue;
}

// An open tab lends its token to a new one, so that it is never written to disk.
const tabs = new BroadcastChannel("token");
tabs.onmessage = ({ data }) => {
  if (!data && pack) tabs.postMessage(token);
  if (!data || pack) return;
  byId("answer").value = data;
  byId("asking").close("ok");
};

function ask(question, type) {
  byId("question").textContent = question;
  Object.assign(byId("answer"), { type, value: "" });
  const dialog = Object.assign(byId("asking"), { returnValue: "" });
  dialog.showModal();
  return new Promise((done) => (dialog.onclose = () => done(dialog.returnValue && byId("answer").value)));
}

async function call(name, body = {}) {
  const response = await fetch(`inspector/api/${name}`, {
    method: "POST",
    headers: { Authorization: `Bearer ${token ?? ""}` },
    body: JSON.stringify({ conversation: conversation?.id, ...body }),
  }).catch(() => Promise.reject(new Error("The server doesn't answer. Is it still running?")));
  const answer = await response.json();
  if (!response.ok) throw Object.assign(new Error(answer.message), { status: response.status });
  return answer;
}

async function readPack() {
  pack = await call("pack");
  offerIntents(pack.intents);
  const text = pack.problem && `The last good model is still running.\n${pack.problem}`;
  if (byId("problem").textContent !== text) Object.assign(byId("problem"), { textContent: text, hidden: !text });
  const warnings = pack.warnings.join("\n");
  const [summary, list] = byId("warnings").children;
  if (list.textContent === warnings) return;
  list.textContent = warnings;
  summary.textContent = `${pack.warnings.length} warning${pack.warnings.length === 1 ? "" : "s"}`;
  Object.assign(byId("warnings"), { hidden: !warnings, open: true });
}

function teach(name, body) {
  return inTurn(async () => {
    byId("status").textContent = name === "save_test" ? "Saving…" : "Learning, then playing it again and running the tests…";
    byId("status").scrollIntoView({ block: "nearest" });
    byId("status").textContent = await call(name, { position: selected, ...body });
  });
}

async function select(position) {
  selected = position;
  sessionStorage.setItem("open", JSON.stringify({ id: conversation.id, position }));
  for (const node of byId("column").children) node.ariaCurrent = String(node.position === position);
  const turn = position === undefined ? null : await call("turn", { position });
  byId("turn").replaceChildren(...(turn ? drawTurn(turn, pack, teach) : []));
}

function drawExchange({ position, text, typed, trouble, replies }) {
  const explained = replies.some((reply) => reply.text);
  const button = (className, words) => element("button", { type: "button", className, dir: "auto" }, words);
  // A message with several requests has a turn for each, and only the first has what was typed.
  const differs = typed !== null && typed.toLowerCase() !== text.toLowerCase();
  const message = [typed !== "" && button("bubble", typed ?? (text || "(nothing)")), differs && button("part", `Read as “${text}”`)];
  const flag = trouble && element("small", { className: trouble }, trouble);
  const node = element(
    "div",
    { className: "exchange", position },
    text !== null && element("div", { className: "line user" }, message, flag),
    replies.map((reply) => element("div", { className: "line agent" }, drawReply(reply, explained))),
  );
  node.addEventListener("click", ({ target }) => {
    if (target.matches("button.choice") && conversation.own) say(target.value);
    else inTurn(() => select(position));
  });
  return node;
}

async function show(transcript, position = transcript.turns.at(-1)?.position) {
  conversation = transcript;
  byId("column").replaceChildren(...transcript.turns.map(drawExchange));
  byId("composer").hidden = !transcript.own;
  byId("status").textContent = "";
  [...byId("column").children].find((node) => node.position === position)?.scrollIntoView({ block: "nearest" });
  await select(position);
  markOpen();
}

function markOpen() {
  for (const node of byId("conversations").querySelectorAll("button")) node.ariaCurrent = String(node.value === conversation.id);
}

async function list() {
  const rows = (await call("conversations")).map(({ id, text, time, turns, position, ...troubles }) => {
    const onclick = () => inTurn(async () => show(await call("transcript", { conversation: id }), position));
    const flags = Object.entries(troubles).filter(([, count]) => count);
    const facts = element(
      "small",
      {},
      `${turns} turn${turns === 1 ? "" : "s"}`,
      flags.map(([kind, count]) => element("span", { className: kind }, ` · ${count} ${kind}`)),
    );
    const title = `${id}, ${new Date(time * 1000).toLocaleString()}`;
    return element("li", {}, element("button", { onclick, title, value: id }, element("span", {}, text), facts));
  });
  byId("conversations").replaceChildren(...rows);
  markOpen();
}

async function send(body) {
  const transcript = await call("say", body).catch((error) => {
    byId("message").value = [body.text, byId("message").value].filter(Boolean).join("\n");
    throw error;
  });
  await show(transcript);
  await list();
}
const say = (text) => inTurn(() => send({ text }));
const begin = () => send({ conversation: "" });

// The conversation that this tab had open, if the store still has it.
async function resume() {
  const { id, position } = JSON.parse(sessionStorage.getItem("open")) ?? {};
  const transcript = id && (await call("transcript", { conversation: id }));
  if (!transcript?.turns.length) return begin();
  await show(transcript, transcript.turns.find((turn) => turn.position === position)?.position);
  await list();
}

byId("new").addEventListener("click", () => inTurn(begin));
byId("save").addEventListener("click", async () => {
  const name = await ask("The test's name", "text");
  if (name) teach("save_test", { name });
});
byId("composer").addEventListener("submit", (event) => {
  event.preventDefault();
  if (byId("message").value.trim()) say(byId("message").value);
  byId("message").value = "";
});
byId("message").addEventListener("keydown", (event) => {
  if (event.key === "Enter" && !event.shiftKey && !event.isComposing) {
    event.preventDefault();
    byId("composer").requestSubmit();
  }
});

inTurn(async () => {
  while (!pack) {
    await readPack().catch(async (error) => {
      if (error.status !== 401) throw error;
      tabs.postMessage("");
      const given = await ask("The token: your DUOLOGUE_TOKEN, or the link that “duologue inspect” printed", "password");
      token = given.split("#token=").at(-1).trim();
    });
  }
  sessionStorage.setItem("token", token);
  setInterval(() => document.hidden || readPack().catch(() => {}), POLL_MS);
  const examples = sessionStorage.getItem("examples");
  if (examples) openGroup(examples, (body) => call("teach_group", body));
  await resume();
});
// A link to the page that is already open changes only its fragment.
addEventListener("hashchange", () => location.reload());
