// Turns a reply into elements. Nothing here parses HTML: every string becomes a text node.
// Replies come from packs, so any part may be missing or of another type than expected.

export const { wording, limit } = JSON.parse(document.body.dataset.setup);

const LINK =
  /\[([^[\]\n]{1,300})\]\(((?:[^\s()]|\([^\s()]{0,200}\)){1,2000})\)|\b(?:https?:\/\/|mailto:|tel:)[^\s<>"，。]{1,2000}/gi;

const isObject = (value) => value !== null && typeof value === "object" && !Array.isArray(value);
const listOf = (value) => (Array.isArray(value) ? value : value ? [value] : []);
const objectsIn = (value) => listOf(value).filter(isObject);

function textOf(value) {
  if (Array.isArray(value)) return value.map(textOf).join(", ");
  return isObject(value) ? textOf(Object.values(value)) : String(value ?? "");
}

export function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.flat().filter(Boolean));
  return node;
}

// Null when there is nothing to put in it.
function box(tag, className, ...children) {
  const node = element(tag, { className }, ...children);
  return node.hasChildNodes() ? node : null;
}

function address(value, protocols) {
  try {
    const url = new URL(value);
    return protocols.includes(url.protocol) ? url.href : null;
  } catch {
    return null;
  }
}

// Any other kind of address gives plain text.
function link(url, label, className = "") {
  const href = address(url, ["http:", "https:", "mailto:", "tel:"]);
  const text = textOf(label) || textOf(url);
  if (!href) return text && element("span", {}, text);
  const target = href.startsWith("http") ? "_blank" : "_top";
  return element("a", { href, className, target, rel: "noopener noreferrer" }, text);
}

// Only a bare number is dialled: a guess at "0800 123 456 (24 hours)" could ring a wrong one.
function phone(number, label) {
  const [digits] = textOf(number).match(/^\+?[\d\s().–-]+$/) ?? [""];
  const dialled = digits.replace("(0)", digits.includes("+") ? "" : "0").replace(/[^\d+]/g, "");
  if (dialled.length < 2) return link(null, label || number);
  const call = wording.call.replace("{number}", () => textOf(number));
  return link(`tel:${dialled}`, label || call, "choice phone");
}

// A sentence's last punctuation is not part of its link; a bracket that the link opened is.
function withoutPunctuation(url) {
  let unopened = url.split(")").length - url.split("(").length;
  let end = url.length;
  while (".,;:!?'’”]*".includes(url[end - 1]) || (url[end - 1] === ")" && unopened-- > 0)) end--;
  return url.slice(0, end);
}

function linked(text) {
  const parts = [];
  let done = 0;
  for (const { 0: whole, 1: label, 2: target, index } of text.matchAll(LINK)) {
    const written = label ? whole : withoutPunctuation(whole);
    const node = link(target ?? written, label ?? written.replace(/^(mailto|tel):/i, ""));
    if (!node.href) continue;
    parts.push(text.slice(done, index), node);
    done = index + written.length;
  }
  return [...parts, text.slice(done)];
}

// Each line is a block, so that a wrapped line can be told from the next, and bullets hang.
function prose(value, className = "") {
  const lines = textOf(value).trim().match(/[^\n]+\n*/g) ?? [];
  const blocks = lines.map((line) => {
    const [bullet] = line.match(/^ *(?:[•*-]|\d{1,2}[.)]) /) ?? [""];
    const words = box("span", "", linked(line.slice(bullet.length).trimEnd()), " ");
    const gap = line.endsWith("\n\n") ? "gap" : "";
    return element("span", { className: `text ${gap}`, dir: "auto" }, box("span", "bullet", bullet), words);
  });
  return box("p", className, blocks);
}

function image(url, alt = wording.image) {
  const src = address(url, ["http:", "https:", "data:"]);
  if (!src) return null;
  const node = element("img", { src, alt });
  node.addEventListener("error", () => node.replaceWith(box("p", "bubble", link(src, alt || wording.image))));
  return node;
}

function choice(button) {
  const title = textOf(button.title);
  if (button.url) return link(button.url, title, "choice");
  if (button.type === "phone_number") return phone(button.payload, title);
  const value = textOf(button.payload) || title;
  return value && element("button", { type: "button", className: "choice", value }, title || value);
}

function choices(buttons, className = "") {
  const named = listOf(buttons).map((button) => (isObject(button) ? button : { title: button }));
  const group = box("div", `choices ${className}`, named.map(choice));
  return group && Object.assign(group, { role: "group", ariaLabel: wording.choices });
}

const heading = (tag, title, url) => box(tag, "", url ? link(url, title) : textOf(title));

function carousel(elements) {
  const cards = objectsIn(elements).map((card) =>
    box(
      "article",
      "card",
      image(card.image_url ?? card.image, card.title ? "" : wording.image),
      box(
        "div",
        "body",
        heading("h2", card.title, card.default_action?.url ?? card.item_url ?? card.url),
        prose(card.subtitle ?? card.text),
        choices(card.buttons),
      ),
    ),
  );
  const row = box("div", "carousel", cards);
  // It scrolls sideways, which a keyboard can do only once it has the focus.
  return cards.length > 1 && row ? Object.assign(row, { tabIndex: 0 }) : row;
}

function attachment(value) {
  if (typeof value === "string") return prose(value, "bubble");
  if (!isObject(value)) return null;
  const payload = isObject(value.payload) ? value.payload : value;
  const url = payload.src ?? payload.url;
  if (payload.elements) return carousel(payload.elements);
  if (value.type === "image") return image(url, textOf(payload.title) || wording.image);
  if (url) return box("p", "bubble", link(url, payload.title ?? wording.attachment));
  return [prose(payload.text, "bubble"), choices(payload.buttons, "once")];
}

function item({ title, text, url, phone: number, fields }) {
  const rows = Object.entries(isObject(fields) ? fields : {})
    .filter(([, value]) => textOf(value))
    .flatMap(([label, value]) => [box("dt", "", label), box("dd", "", prose(value))]);
  const dial = number && box("div", "choices", phone(number));
  return box("li", "", heading("h3", title, url), prose(text), box("dl", "", rows), dial);
}

function widget(custom, text) {
  const items = box("ul", "", objectsIn(custom.items).map(item));
  const { url, title } = isObject(custom.source) ? custom.source : {};
  const links = objectsIn(custom.links).map((each) => link(each.url, each.title, "choice"));
  const body = box(
    "div",
    "body",
    heading("h2", custom.title),
    prose(custom.text || (items ? "" : text)),
    items,
    box("div", "choices", links),
    (url || title) && box("p", "source", `${wording.source}: `, link(url, title)),
  );
  const card = box("article", "card", body);
  if (card && custom.widget === "emergency") {
    return Object.assign(box("div", "card emergency", body), { role: "alert" });
  }
  return card;
}

// `explained`: some text in the same turn tells the reader what an unknown payload would.
export function drawReply(reply, explained) {
  const { custom } = reply;
  const card = typeof custom?.widget === "string" && widget(custom, reply.text);
  const text = reply.text ?? (typeof custom?.text === "string" ? custom.text : null);
  const parts = [
    card || prose(text, "bubble"),
    image(reply.image),
    attachment(reply.attachment),
    carousel(reply.elements),
    choices(reply.buttons, "once"),
    choices(reply.quick_replies, "once quick"),
  ]
    .flat()
    .filter(Boolean);
  if (parts.length || explained || !custom) return parts;
  const data = box("pre", "", JSON.stringify(custom, null, 2));
  return [box("details", "bubble", box("summary", "", wording.data), data)];
}
