// Draws one turn's details, with the forms that teach. Every string becomes a text node.
import { element } from "../webhooks/web/draw.js";

const ARGUMENTS = ["flow", "name", "kind", "slot", "value", "position", "options"];
const LEVELS = ["0 empty", "1 sure", "2 unsure"];
const SOURCES = {
  replayed: "Reasons aren't stored: these come from playing the turn again on the current model.",
  stored: "As stored. Reasons aren't kept, and playing the turn again doesn't give the same actions.",
};

const of = (tag, className, ...children) => element(tag, { className }, ...children);
const shown = (value) => (typeof value === "string" ? value : value === null ? "" : JSON.stringify(value));
const row = (name, ...cells) => of("tr", "", of("th", "", name), cells.map((cell) => of("td", "", cell)));

function section(title, ...content) {
  return content.some(Boolean) && element("section", { ariaLabel: title }, of("h2", "", title), ...content);
}

function score(name, value, title = "") {
  const bar = element("progress", { value, ariaHidden: "true" });
  return element("li", { className: "score", title }, of("span", "", name), bar, value.toFixed(2));
}

function choice(label, names, chosen) {
  const options = names.map((value) => element("option", { value, selected: value === chosen }, value));
  return element("select", { ariaLabel: label, required: true }, element("option", { value: "" }), options);
}

function teaching(summary, fields, teach) {
  const button = element("button", { className: "solid" }, "Teach");
  const form = of("form", "teach", fields, button);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    button.disabled = true;
    await teach();
    button.disabled = false;
  });
  return of("details", "", of("summary", "", summary), form);
}

function exampleForm(turn, pack, teach) {
  const intent = choice("Intent", pack.intents, turn.intent);
  const marks = of("div", "");
  const add = ([words, label]) => {
    const mark = of(
      "div",
      "",
      element("input", { ariaLabel: "Words", placeholder: "words of the message", value: words, required: true }),
      " is ",
      choice("Entity", pack.entities, label),
      element("button", { type: "button", className: "quiet", onclick: () => mark.remove() }, "Remove"),
    );
    marks.append(mark);
  };
  turn.marks.filter(([, label]) => pack.entities.includes(label)).forEach(add);
  const more = element("button", { type: "button", className: "quiet", onclick: () => add(["", ""]) }, "Add an entity");
  const read = (mark) => [mark.querySelector("input").value, mark.querySelector("select").value];
  return teaching("Correct the intent or entities", [of("label", "", "Intent ", intent), marks, more], () =>
    teach("teach_example", { name: intent.value, marks: [...marks.children].map(read) }),
  );
}

function decision({ name, policy, confidence, reason, register, layers, position }, pack, teach) {
  const ranked = layers.filter((layer) => layers.length > 1 || layer.n_best.length > 1);
  const action = choice("Action", pack.actions, name);
  const ranking = (layer) =>
    of("div", "", of("h4", "", layer.name), of("ol", "", layer.n_best.map((p) => score(p.action, p.score, p.reason))));
  return of(
    "article",
    "decision",
    of("h3", "", name, " ", of("small", "", `${policy}, ${confidence.toFixed(2)}`)),
    of("p", "", reason),
    of("div", "columns", ranked.map(ranking)),
    ranked.length > 0 && of("p", "", of("small", "", `Register: ${register.map((pair) => pair.join(" = ")).join(", ")}`)),
    position !== null &&
      teaching("Correct the action", [action], () => teach("teach_action", { position, name: action.value })),
  );
}

export function drawTurn(turn, pack, teach) {
  const spoken = turn.text !== null;
  const entities = turn.entities.map((e) =>
    row([e.entity, e.role].filter(Boolean).join(":"), `${e.negated ? "not " : ""}${shown(e.value)}`, e.confidence.toFixed(2)),
  );
  const slots = turn.register.map((s) => row(s.slot, shown(s.value), of("span", `level-${s.level}`, LEVELS[s.level])));
  const stops = turn.form.map(({ name, note, status }) =>
    element("li", { className: status, title: `${status} ${note}`, ariaCurrent: status === "here" ? "step" : null }, name),
  );
  const commands = turn.commands.map(({ command, confidence, reason, source, ...about }) =>
    row(`${command}(${ARGUMENTS.filter((key) => key in about).map((key) => shown(about[key])).join(", ")})`, reason ?? source, confidence.toFixed(2)),
  );
  const cues = turn.cues.length > 0 && of("small", "", `Repair cues: ${turn.cues.join(", ")}`);
  return [
    spoken && section("What it was taken to mean", commands.length > 0 && of("table", "", commands)),
    of(
      "div",
      "columns",
      spoken && section("Intents", of("ol", "", turn.intents.map((i) => score(i.name, i.confidence))), cues),
      of(
        "div",
        "",
        section("Entities", entities.length > 0 && of("table", "", entities)),
        section("Dialogue register", slots.length > 0 && of("table", "", slots)),
      ),
    ),
    spoken && !turn.masked && exampleForm(turn, pack, teach),
    section("Form", stops.length > 0 && of("ol", "stops", stops)),
    section("Decisions", ...turn.decisions.map((each) => decision(each, pack, teach))),
    spoken && of("small", "", SOURCES[turn.source]),
  ].filter(Boolean);
}
