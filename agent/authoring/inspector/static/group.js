// A group of messages that the console sent over, to be taught as one intent's examples.

const dialog = document.getElementById("group");
const outcome = document.getElementById("outcome");
const { texts, intent, teach, shut } = dialog.firstElementChild.elements;

export function offerIntents(names) {
  const [chosen, all] = [intent.value, ["", ...names]];
  if (all.join() === [...intent.options].map((option) => option.value).join()) return;
  intent.replaceChildren(...all.map((name) => new Option(name, name, false, name === chosen)));
}

// `send` gives a sentence that says what became of them.
export function openGroup(examples, send) {
  texts.value = examples;
  dialog.onsubmit = async (event) => {
    event.preventDefault();
    if (teach.ariaDisabled) return;
    teach.ariaDisabled = "true"; // Not `disabled`, which would drop the focus.
    outcome.textContent = "Learning, then trying each again and running the tests…";
    const body = { name: intent.value, texts: texts.value.split("\n") };
    outcome.textContent = await send(body).catch((error) => error.message);
    teach.ariaDisabled = null;
  };
  dialog.showModal();
}

shut.addEventListener("click", () => dialog.close());
dialog.addEventListener("close", () => sessionStorage.removeItem("examples"));
