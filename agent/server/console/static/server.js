// Who is signed in, and their calls.

export const byId = (id) => document.getElementById(id);
// crypto.randomUUID is missing on plain HTTP.
export const newId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

// Browsers may deny storage. Signing in then lasts until the next reload.
const unstored = {};
export function kept(storage, name, value) {
  if (value !== undefined) unstored[name] = value;
  try {
    if (value !== undefined) window[storage].setItem(`duologue:${name}`, value);
    return window[storage].getItem(`duologue:${name}`);
  } catch {
    return unstored[name];
  }
}

const key = kept("localStorage", "key") ?? kept("localStorage", "key", newId());

export async function call(name, body = {}) {
  const away = new Error("The server doesn't answer. Still trying.");
  const response = await fetch(new URL(`api/${name}`, import.meta.url), {
    method: "POST",
    headers: { Authorization: `Bearer ${kept("sessionStorage", "token") ?? ""}` },
    body: JSON.stringify({ key, ...body }),
    signal: AbortSignal.timeout(30_000),
  }).catch(() => Promise.reject(away));
  const answer = await response.json().catch(() => Promise.reject(away));
  if (!response.ok) throw Object.assign(new Error(answer.message), { status: response.status });
  return answer;
}

// As `call`, but it gives null if another call has been made through it since.
export function latestOnly() {
  let latest = 0;
  return async (name, body) => {
    const mine = ++latest;
    const answer = await call(name, body);
    return mine === latest ? answer : null;
  };
}

export function report(error) {
  byId("status").textContent = error?.message ?? "";
}

export const dated = (seconds) =>
  new Date(seconds * 1000).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
export const linkTo = (view, id) => `#${view}/${encodeURIComponent(id)}`;
