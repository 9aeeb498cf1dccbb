// "How it's going": counts over time, where tasks are left, and what wasn't understood.

import { element } from "./draw.js";
import { byId, kept, latestOnly, linkTo, report } from "./server.js";

const PLOTS = {
  conversation: "Conversations",
  completed: "Tasks completed",
  dropped: "Tasks dropped",
  fallback: "Fallbacks",
  handoff: "Handoffs",
};
const QUESTIONS = { confirm: "confirming", summary: "the read-back", change: "what to change", retry: "a retry" };
const [CLUSTERS, EXAMPLES] = [24, 5];
const [counting, clustering] = [latestOnly(), latestOnly()];

const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);
const counted = (number) => number.toLocaleString();
const hint = (text) => element("p", { className: "hint" }, text);
const tile = (...children) => element("article", { className: "tile" }, ...children);

function bar(property, share, properties = {}) {
  const node = element("i", properties);
  node.style[property] = `${100 * share}%`;
  return node;
}

// The server counts by the hour, and days are this browser's. Gives label -> kind -> count.
function bucketsOf({ since, now, hours }, days) {
  const format = new Intl.DateTimeFormat([], days === 1 ? { weekday: "short", hour: "numeric" } : { month: "short", day: "numeric" });
  const buckets = new Map();
  for (let hour = since; hour <= now; hour += 3600) {
    const label = format.format(hour * 1000);
    if (!buckets.has(label)) buckets.set(label, {});
    const counts = buckets.get(label);
    for (const kind in PLOTS) counts[kind] = (counts[kind] ?? 0) + (hours[kind]?.[hour] ?? 0);
  }
  return buckets;
}

function plot(kind, buckets) {
  const [labels, values] = [[...buckets.keys()], [...buckets.values()].map((counts) => counts[kind])];
  const most = Math.max(...values, 1);
  const bars = values.map((value, n) => element("span", { title: `${labels[n]}: ${counted(value)}` }, bar("height", value / most)));
  const peak = `${PLOTS[kind]} from ${labels[0]} to ${labels.at(-1)}. The table below has the numbers.`;
  return tile(
    element("h3", {}, PLOTS[kind]),
    element("p", { className: "total" }, counted(sum(values))),
    element("p", { className: "axis" }, counted(most)),
    element("div", { className: `bars ${kind}`, role: "img", ariaLabel: peak }, bars),
    element("p", { className: "axis" }, element("span", {}, labels[0]), element("span", {}, labels.at(-1))),
  );
}

function table(buckets) {
  const row = (tag, first, cells) => element("tr", {}, element("th", {}, first), cells.map((cell) => element(tag, {}, cell)));
  const rows = [...buckets].map(([label, counts]) => row("td", label, Object.values(counts).map(counted)));
  return element("table", {}, row("th", "When", Object.values(PLOTS)), rows);
}

function question(asked) {
  const [kind, ...about] = asked.split(":");
  if (kind === "ask") return about.join(", ");
  return [QUESTIONS[kind] ?? kind, kind === "confirm" && about.join(", ")].filter(Boolean).join(" ") || "no question";
}

function task({ task: name, completed, left_at: left }) {
  const dropped = sum(left.map(([, count]) => count));
  const rows = left.map(([asked, count]) =>
    element("li", {}, element("span", {}, question(asked)), element("span", { className: "dropped" }, bar("width", count / dropped)), counted(count)),
  );
  const share = Math.round((100 * completed) / (completed + dropped));
  return tile(
    element("h3", {}, name),
    element("p", { className: "name" }, `${counted(completed)} completed (${share}%), ${counted(dropped)} dropped`),
    element("ul", { className: "leaving" }, rows),
  );
}

const port = byId("port");
port.value = kept("localStorage", "port") ?? port.defaultValue;
const inspector = () => `http://127.0.0.1:${port.validity.valid ? port.valueAsNumber : port.defaultValue}/inspector`;
port.addEventListener("input", () => {
  kept("localStorage", "port", port.value);
  for (const link of document.querySelectorAll(".teach")) link.href = inspector() + link.hash;
});

function cluster(messages) {
  const texts = messages.map(({ text }) => text.replace(/\s+/g, " "));
  const examples = texts.map((text) => `      - ${text}\n`).join("");
  const item = ({ text, id, count }) =>
    element("li", {}, element("a", { href: linkTo("conversations", id), dir: "auto" }, text), count > 1 && ` × ${counted(count)}`);
  const rest = messages.slice(EXAMPLES).map(item);
  const copy = element("button", { type: "button", className: "choice" }, "Copy as examples");
  copy.addEventListener("click", () =>
    // Plain HTTP has no clipboard.
    (navigator.clipboard?.writeText(examples) ?? Promise.reject()).then(
      () => (copy.textContent = "Copied"),
      () => copy.replaceWith(element("pre", {}, examples)),
    ),
  );
  const teach = element("a", { className: "choice teach", target: "_blank", href: inspector() }, "Teach");
  teach.hash = new URLSearchParams({ examples: texts.join("\n") });
  const total = sum(messages.map(({ count }) => count));
  return tile(
    element("h3", {}, total === 1 ? "1 message" : `${counted(total)} messages`),
    element("ul", {}, messages.slice(0, EXAMPLES).map(item)),
    rest.length && element("details", {}, element("summary", {}, `${rest.length} more`), element("ul", {}, rest)),
    element("div", { className: "choices" }, teach, copy),
  );
}

const fill = (id, nodes, otherwise) => byId(id).replaceChildren(...(nodes.length ? nodes : [hint(otherwise)]));

export async function showFigures() {
  const days = Number(byId("days").value);
  for (let figures; !figures?.complete; ) {
    figures = await counting("figures", { days });
    if (!figures || byId("figures").hidden) return;
    const buckets = bucketsOf(figures, days);
    fill("plots", Object.keys(PLOTS).map((kind) => plot(kind, buckets)));
    fill("table", [table(buckets)]);
    fill("tasks", figures.tasks.map(task), "No task ended in this period.");
    fill("clusters", [], "Grouping the messages…");
    byId("partial").hidden = figures.complete;
  }
  const answer = await clustering("misunderstood", { days });
  if (answer) fill("clusters", answer.clusters.slice(0, CLUSTERS).map(cluster), "Nothing in this period.");
}

byId("days").addEventListener("change", () => showFigures().catch(report));
