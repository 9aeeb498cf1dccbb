// One line puts the chat on any page: <script src="https://SERVER/widget.js" async></script>
//
// The chat runs in a frame, so neither page can read or restyle the other. Nothing is asked of
// the agent until the visitor opens it.

(() => {
  const script = document.currentScript;
  const server = new URL(".", script.src);
  const label = script.dataset.label ?? "Chat";
  const make = (tag, properties) => Object.assign(document.createElement(tag), properties);

  const holder = make("duologue-chat", { hidden: true });
  const style = make("link", { rel: "stylesheet", href: new URL("webhooks/web/widget.css", server) });
  const launcher = make("button", { type: "button", textContent: label, ariaExpanded: "false" });
  const frame = make("iframe", { title: label, hidden: true });
  style.addEventListener("load", () => (holder.hidden = false));
  holder.attachShadow({ mode: "open" }).append(style, launcher, frame);

  // A page's scripts may call `send` while the frame is still loading.
  let waiting = [];
  function tell(message) {
    if (waiting) waiting.push(message);
    else frame.contentWindow.postMessage(message, server.origin);
  }

  // The site's other pages open the chat again if it was left open.
  function remember(open) {
    try {
      if (open === undefined) return sessionStorage.getItem(server.href) === "true";
      sessionStorage.setItem(server.href, open);
    } catch {}
    return false;
  }

  function show(open) {
    if (open && !frame.src) {
      frame.src = new URL("?widget", server);
      frame.addEventListener("load", () => setTimeout(explainSilence, 2000));
    }
    frame.hidden = !open;
    launcher.ariaExpanded = String(open);
    launcher.classList.remove("unread");
    remember(open);
  }

  function explainSilence() {
    if (!waiting) return;
    console.error(
      `Duologue: the chat did not load. Is ${location.origin} under web: embed_in in credentials.yml?`,
    );
  }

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
      messages.forEach(tell);
    }
    if (data.type === "close") chat.close();
    if (data.type === "reply") launcher.classList.toggle("unread", frame.hidden);
    if (data.type === "custom") {
      dispatchEvent(new CustomEvent("duologue:custom", { detail: data.detail }));
    }
  });

  function mount() {
    document.body.append(holder);
    window.Duologue = chat;
    // On a phone it would cover the page that the visitor has just asked for.
    if (remember() && matchMedia("(min-width: 481px)").matches) show(true);
    dispatchEvent(new Event("duologue:ready"));
  }
  if (document.body) mount();
  else addEventListener("DOMContentLoaded", mount);
})();
