// One line puts the chat on any page: <script src="https://SERVER/widget.js" async></script>
//
// The chat runs in a frame, so neither page can restyle the other. Nothing is asked of the agent
// until the visitor first opens it.

(() => {
  const script = document.currentScript;
  const server = new URL(".", script.src);
  const label = script.dataset.label ?? "Chat";
  const make = (tag, properties) => Object.assign(document.createElement(tag), properties);

  const RETRY_MS = 2000;
  // For so long after a reply, each page of the site listens for the next.
  const LISTEN_MS = 24 * 3600 * 1000;

  const holder = make("duologue-chat", { hidden: true });
  const launcher = make("button", { type: "button", textContent: label, ariaExpanded: "false" });
  const frame = make("iframe", { title: label, hidden: true });
  const note = make("p", { role: "status", textContent: "$connecting", hidden: true });
  const root = holder.attachShadow({ mode: "open" });
  root.append(launcher, frame, note);

  // A page's scripts may call `send` while the frame is still loading.
  let waiting = [];
  let loading = false;
  let style, latest;
  let seen = kept("localStorage", "seen");
  function tell(message) {
    if (waiting) waiting.push(message);
    else frame.contentWindow.postMessage(message, server.origin);
  }

  // The site's own storage, which browsers allow where they deny the frame's.
  function kept(storage, name, value) {
    try {
      if (value === undefined) return window[storage].getItem(server.href + name);
      window[storage].setItem(server.href + name, value);
    } catch {}
    return null;
  }

  // Ends once the server answers. A frame doesn't tell whether it has loaded, and styles do.
  async function reach(query = "") {
    for (; ; query = `?${Date.now()}`) {
      const href = new URL(`webhooks/web/widget.css${query}`, server);
      const link = root.appendChild(make("link", { rel: "stylesheet", href }));
      const { type } = await new Promise((end) => (link.onload = link.onerror = end));
      if (type === "load") {
        style?.remove();
        style = link;
        return;
      }
      link.remove();
      await new Promise((go) => setTimeout(go, RETRY_MS));
    }
  }

  async function load() {
    if (loading) return;
    loading = true;
    for (let tries = 1; waiting; tries++) {
      await reach(`?${Date.now()}`);
      if (!waiting) return;
      const ticket = new URLSearchParams({ ticket: kept("localStorage", "ticket") ?? "" });
      // Put in afresh, so that the page's history gains no entry.
      frame.remove();
      frame.src = new URL(`?widget${frame.hidden ? "&shut" : ""}#${ticket}`, server);
      launcher.after(frame);
      await new Promise((end) => (frame.onload = end));
      await new Promise((go) => setTimeout(go, RETRY_MS * tries));
      if (waiting && tries === 1) {
        console.error(
          `Duologue: the chat did not load. Is ${location.origin} under web: embed_in in credentials.yml?`,
        );
      }
    }
  }

  function markUnread() {
    if (latest && !frame.hidden && !document.hidden) kept("localStorage", "seen", (seen = latest));
    const unread = Boolean(latest) && frame.hidden && latest !== seen;
    launcher.classList.toggle("unread", unread);
    launcher.ariaLabel = unread ? `${label} (1)` : null;
  }

  function show(open) {
    frame.hidden = !open;
    note.hidden = !open || !waiting;
    launcher.ariaExpanded = String(open);
    markUnread();
    // The site's other pages open the chat again if it was left open.
    kept("sessionStorage", "", open);
    if (!open) return;
    load();
    tell({ type: "shown" });
  }

  addEventListener("visibilitychange", markUnread);
  addEventListener("storage", ({ key, newValue }) => {
    if (key === `${server.href}ticket`) tell({ type: "ticket", ticket: newValue });
    if (key === `${server.href}seen`) {
      seen = newValue;
      if (frame.hidden) markUnread();
    }
  });

  const chat = {
    open() {
      show(true);
      frame.focus();
      tell({ type: "focus" });
    },
    close() {
      show(false);
      launcher.focus();
    },
    send(text, shown) {
      show(true);
      tell({ type: "send", text, shown });
    },
  };
  launcher.addEventListener("click", () => (frame.hidden ? chat.open() : chat.close()));

  addEventListener("message", ({ source, origin, data }) => {
    if (source !== frame.contentWindow || origin !== server.origin) return;
    if (data.type === "ready") {
      const messages = waiting ?? [];
      waiting = null;
      holder.classList.add("ready");
      note.hidden = true;
      messages.forEach(tell);
    }
    if (data.type === "close") chat.close();
    if (data.type === "ticket") kept("localStorage", "ticket", data.detail);
    if (data.type === "reply") {
      latest = data.detail;
      if (latest !== seen) kept("localStorage", "heard", Date.now());
      markUnread();
    }
    if (data.type === "custom") {
      dispatchEvent(new CustomEvent("duologue:custom", { detail: data.detail }));
    }
  });

  function mount() {
    document.body.append(holder);
    reach().then(() => (holder.hidden = false));
    window.Duologue = chat;
    // On a phone it would cover the page that the visitor has just asked for.
    if (kept("sessionStorage", "") === "true" && matchMedia("(min-width: 481px)").matches) show(true);
    else if (Date.now() - kept("localStorage", "heard") < LISTEN_MS) load();
    dispatchEvent(new Event("duologue:ready"));
  }
  if (document.body) mount();
  else addEventListener("DOMContentLoaded", mount);
})();
