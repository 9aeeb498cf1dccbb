// Keeps the page and the server in step, through reloads and outages.
//
// A message stays pending until it comes back in the transcript. It is sent under one id however
// many tries that takes, and the server applies an id once.

const BASE = new URL(".", import.meta.url);
const KEY = `duologue:${BASE.pathname}`;
const POLL_TIMEOUT = 35_000;
const CALL_TIMEOUT = 10_000;
const LONGEST_PAUSE = 5_000;
const BACKGROUND_PAUSE = 10_000;
const INTERRUPTED = "interrupted";

// Browsers may deny storage, in a frame above all.
function kept(storage, value) {
  try {
    if (value === undefined) return JSON.parse(window[storage].getItem(KEY));
    window[storage].setItem(KEY, JSON.stringify(value));
  } catch {}
  return null;
}

export const ownStorage = {
  works() {
    kept("localStorage", kept("localStorage") ?? "");
    return kept("localStorage") !== null;
  },
  get: () => kept("localStorage"),
  set: (ticket) => kept("localStorage", ticket),
};

// crypto.randomUUID is missing on plain HTTP.
const newId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

// Ends early on any sign that the next try may do better.
function pause(milliseconds) {
  return new Promise((resolve) => {
    const over = new AbortController();
    const end = () => resolve(over.abort());
    for (const name of ["online", "visibilitychange", "duologue:retry"]) {
      addEventListener(name, end, { signal: over.signal });
    }
    setTimeout(end, milliseconds);
  });
}

export class Connection {
  // Each is {id, text, shown, state}. The state is sending, waiting, accepted or refused.
  pending = [];
  #view;
  #keeper;
  #ticket;
  #shut;
  #last = { position: 0 };
  #stopped = false;
  #started = false;
  #sending = false;
  #poll;

  // `view` has history(lines), news(lines), pending(messages), away(bool) and lost(messages).
  // `keeper` gets and sets the ticket. While `shut`, the agent isn't asked to speak first.
  constructor(view, keeper, { shut = false, resend = true } = {}) {
    this.#view = view;
    this.#keeper = keeper;
    this.#shut = shut;
    this.#ticket = keeper.get() || null;
    const unsent = kept("sessionStorage");
    if (resend && unsent?.ticket === this.#ticket) this.pending = unsent.pending;
    addEventListener("visibilitychange", this.#interrupt);
    this.#listen();
  }

  send(text, shown) {
    this.pending.push({ id: newId(), text, shown, state: "sending" });
    this.#changed();
    dispatchEvent(new Event("duologue:retry"));
    this.#flush();
  }

  // Whether another tab has moved on to another conversation.
  get superseded() {
    return this.#started && ![this.#ticket, "", null].includes(this.#keeper.get());
  }

  open() {
    if (!this.#shut) return;
    this.#shut = false;
    if (this.#started) this.#call("session", { method: "POST" });
  }

  stop() {
    this.#stopped = true;
    this.#interrupt();
    removeEventListener("visibilitychange", this.#interrupt);
  }

  #interrupt = () => this.#poll?.abort(INTERRUPTED);

  async #listen() {
    const open = !this.#shut;
    const session = await this.#call(`session?notices=true&open=${open}`, { method: "POST" });
    if (this.#stopped) return;
    this.#keeper.set(session.ticket);
    if (this.#ticket && session.ticket !== this.#ticket) return this.#view.lost(this.pending);
    this.#ticket = session.ticket;
    if (!open && !this.#shut) this.#call("session", { method: "POST" });
    this.#view.history(session.lines);
    this.#heard(session.lines);
    this.#started = true;
    this.#flush();

    // The first poll doesn't wait, so that the page learns at once if there is no opening.
    for (let first = true; !this.#stopped; first = false) {
      // A browser allows six connections to a host, so tabs out of sight don't hold one.
      if (document.hidden && !first) await pause(BACKGROUND_PAUSE);
      const wait = !first && !document.hidden;
      const { position, timestamp } = this.#last;
      const since = position ? `&after=${position}&at=${timestamp}` : "";
      const answer = await this.#call(`messages?notices=true${since}`, {}, wait);
      if (this.#stopped) return;
      if (answer.refused) return this.#view.lost(this.pending);
      this.#view.news(answer.lines);
      this.#heard(answer.lines);
    }
  }

  #heard(lines) {
    this.#last = lines.at(-1) ?? this.#last;
    const applied = new Set(lines.map((line) => line.message_id));
    // They are applied in order, so any before that one was refused or its turn failed.
    this.pending.splice(0, this.pending.findLastIndex(({ id }) => applied.has(id)) + 1);
    this.#changed();
  }

  // One at a time, so that they arrive in order.
  async #flush() {
    if (this.#sending || !this.#started) return;
    this.#sending = true;
    const unsent = ({ state }) => state === "sending" || state === "waiting";
    for (let message; !this.#stopped && (message = this.pending.find(unsent)); ) {
      const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
      const answer = await this.#call("messages", {
        method: "POST",
        body: JSON.stringify({ id: message.id, text: message.text, timezone: timeZone }),
      });
      // The poll meets the same 401, and hands the message back to its writer.
      if (answer.refused === 401) break;
      message.state = answer.refused ? "refused" : "accepted";
      this.#changed();
    }
    this.#sending = false;
  }

  #changed() {
    if (this.#stopped) return;
    kept("sessionStorage", { ticket: this.#ticket, pending: this.pending });
    this.#view.pending(this.pending);
  }

  // Tries until the server answers, or refuses in a way that another try can't mend.
  async #call(path, options, wait) {
    for (let tries = 0; !this.#stopped; tries++) {
      const url = new URL(path, BASE);
      // After a failure it asks for an answer at once, to learn that the server is back.
      if (wait !== undefined) url.searchParams.set("wait", wait && tries === 0);
      const request = new AbortController();
      if (wait) this.#poll = request;
      const timer = setTimeout(() => request.abort(), wait ? POLL_TIMEOUT : CALL_TIMEOUT);
      let asked = null;
      try {
        const response = await fetch(url, {
          ...options,
          headers: { "Content-Type": "application/json", "Duologue-Ticket": this.#ticket ?? "" },
          signal: request.signal,
        });
        if ([400, 401, 410, 413, 422].includes(response.status) && !path.startsWith("session")) {
          return { refused: response.status };
        }
        if (response.ok) {
          const answer = await response.json();
          if (!this.#stopped) this.#view.away(false);
          return answer;
        }
        if (response.status === 429) asked = 1000 * (Number(response.headers.get("Retry-After")) || 1);
      } catch {
        if (request.signal.reason === INTERRUPTED) return { lines: [] };
      } finally {
        clearTimeout(timer);
      }
      if (this.#stopped) break;
      // One failure may be only a proxy closing an idle request, or the page unloading.
      if (tries > 0 && asked === null) this.#view.away(true);
      if (tries > 0 || asked !== null) {
        for (const message of this.pending) {
          if (message.state === "sending") message.state = "waiting";
        }
        this.#changed();
      }
      await pause(asked ?? Math.min(250 * 2 ** tries, LONGEST_PAUSE) * (0.75 + Math.random() / 2));
    }
    return {};
  }
}
