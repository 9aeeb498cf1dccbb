// Draws one turn's details, with the forms that teach. Every string becomes a text node.
import { element } from "./draw.js";
import { COMMANDS, INTENTS, POLICIES, TIERS } from "./terms.js";

const ARGUMENTS = ["flow", "name", "kind", "slot", "value", "position", "options"];
const LEVELS = ["0 empty", "1 sure", "2 unsure"];
const SOURCES = {
  replayed: "Reasons aren't stored: these come from playing the turn again on the current model.",
  stored: "As stored. Reasons aren't kept, and playing the turn again doesn't give the same actions.",
};

const of = (tag, className, ...children) => element(tag, { className }, ...children);
const shown = (value) => (typeof value === "string" ? value : value === null ? "" : JSON.stringify(value));
// A long name may break after "_" or "/", and nowhere else.
const named = (name) => of("span", "", name.split(/(?<=[_/])/).flatMap((part, n) => (n ? [element("wbr"), part] : [part])));
const note = (text) => text && of("small", "gloss", text);
const row = (name, value, figure) => of("tr", "", of("th", "", name), of("td", "", value), of("td", "figure", figure));
const table = (rows) => rows.length > 0 && of("div", "scroll", of("table", "", rows));

function section(title, ...content) {
  return content.some(Boolean) && element("section", { ariaLabel: title }, of("h2", "", title), ...content);
}

function score(name, value, title = "") {
  const bar = element("progress", { value, ariaHidden: "true" });
  return element("li", { className: "score", title }, named(name), bar, value.toFixed(2), note(INTENTS[name]));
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

// Words, their entity, and the value that they stand for: one of its list, if it has one.
function markRow([typed, label, value], pack) {
  const words = element("input", { ariaLabel: "Words", placeholder: "words of the message", value: typed, required: true });
  const entity = choice("Entity", pack.entities, label);
  const meaning = of("span", "");
  const offer = (chosen) => {
    const values = pack.values[entity.value];
    const field = values
      ? choice("Value", values, values.find((each) => each.toLowerCase() === (chosen || words.value).trim().toLowerCase()))
      : element("input", { ariaLabel: "Value", placeholder: "just what it says", value: chosen === words.value ? "" : chosen });
    if (values) field.append(element("option", { value: "\n" }, "(none of these)"));
    meaning.replaceChildren("and means ", field);
  };
  offer(value);
  words.oninput = entity.onchange = () => offer("");
  const remove = element("button", { type: "button", className: "quiet", onclick: () => node.remove() }, "Remove");
  const read = () => [words.value, entity.value, meaning.lastChild.value === "\n" ? words.value : meaning.lastChild.value];
  const node = element("div", { read }, words, " is ", entity, meaning, remove);
  return node;
}

function exampleForm(turn, pack, teach) {
  const intent = choice("Intent", pack.intents, turn.intent);
  const marks = of("div", "", turn.marks.filter(([, label]) => pack.entities.includes(label)).map((mark) => markRow(mark, pack)));
  const onclick = () => marks.append(markRow(["", "", ""], pack));
  const more = element("button", { type: "button", className: "quiet", onclick }, "Add an entity");
  return teaching("Correct the intent or entities", [of("label", "", "Intent ", intent), marks, more], () =>
    teach("teach_example", { name: intent.value, marks: [...marks.children].map((mark) => mark.read()) }),
  );
}

function decision({ name, policy, tier, confidence, reason, register, layers, position }, pack, teach) {
  const ranked = layers.filter((layer) => layers.length > 1 || layer.n_best.length > 1);
  const action = choice("Action", pack.actions, name);
  const ranking = ({ name, n_best }) =>
    of("div", "", of("h4", "", name), note(POLICIES[name.split(" ")[0]]), of("ol", "", n_best.map((p) => score(p.action, p.score, p.reason))));
  const term = (kind, word, meanings) => word && of("small", "gloss", `${kind} `, of("b", "", word), meanings[word] && `: ${meanings[word]}`);
  return of(
    "article",
    "decision",
    of("h3", "", named(name), " ", of("small", "", confidence.toFixed(2))),
    of("p", "", reason),
    term("Tier", tier, TIERS),
    term("Chosen by", policy, POLICIES),
    of("div", "columns", ranked.map(ranking)),
    ranked.length > 0 && note(`What the layers saw (a slot is 1 if sure, 2 if unsure): ${register.map((pair) => pair.join("\u00a0=\u00a0")).join(", ")}`),
    position !== null &&
      teaching("Correct the action", [action], () => teach("teach_action", { position, name: action.value })),
  );
}

function command({ command, confidence, reason, source, ...about }) {
  const given = ARGUMENTS.filter((key) => key in about).map((key) => shown(about[key]));
  const call = named(given.length ? `${command}(${given.join(", ")})` : command);
  return row(call, [COMMANDS[command], reason || source].filter(Boolean).join(": "), confidence.toFixed(2));
}

export function drawTurn(turn, pack, teach) {
  const spoken = turn.text !== null;
  const entities = turn.entities.map((e) =>
    row(named([e.entity, e.role].filter(Boolean).join(":")), `${e.negated ? "not " : ""}${shown(e.value)}`, e.confidence.toFixed(2)),
  );
  const slots = turn.register.map((s) => row(named(s.slot), shown(s.value), of("span", `level-${s.level}`, LEVELS[s.level])));
  const stops = turn.form.map(({ name, note, status }) =>
    element("li", { className: status, title: `${status} ${note}`, ariaCurrent: status === "here" ? "step" : null }, name),
  );
  const scores = (ranked) => ranked.length > 0 && of("ol", "", ranked.map((each) => score(each.name, each.confidence)));
  const cues = turn.cues.length > 0 && note(`Words that steer the conversation: ${turn.cues.join(", ")}`);
  return [
    spoken && section("What it was taken to mean", table(turn.commands.map(command))),
    of(
      "div",
      "columns",
      spoken && of("div", "", section("Intents", scores(turn.intents), cues), section("Which FAQ", scores(turn.answers))),
      of(
        "div",
        "",
        section("Entities", table(entities)),
        section("Dialogue register", table(slots), slots.length > 0 && note("The slots, and how sure the agent is of each.")),
      ),
    ),
    spoken && !turn.masked && exampleForm(turn, pack, teach),
    section("Form", stops.length > 0 && of("ol", "stops", stops)),
    section("Decisions", ...turn.decisions.map((each) => decision(each, pack, teach))),
    spoken && of("small", "", SOURCES[turn.source]),
  ].filter(Boolean);
}
