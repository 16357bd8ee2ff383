// What picture.js needs around it in a notebook.

import picture from "./picture.js";

// ipywidgets names no slider for a screen reader, and typing 2 into its "1.0" would give 1.2.
function mendSlider({ target }) {
  if (!target.closest(".cosim-controls")) return;
  const name = target.closest(".widget-slider")?.querySelector(".widget-label");
  if (name) target.ariaLabel = name.textContent;
  if (target.matches(".widget-readout")) setTimeout(() => getSelection().selectAllChildren(target));
}

// Each explorer loads this file anew, and a listener that is added twice counts once.
document.addEventListener("focusin", (globalThis.cosimMendSlider ??= mendSlider));

// A box or a menu that is no widget, so that Jupyter cannot save what it holds.
function field({ tag, name, options, placeholder, eachKey, entry }, report) {
  const row = document.createElement("label");
  row.className = "cosim-field";
  row.appendChild(document.createElement("span")).textContent = name;
  const input = row.appendChild(document.createElement(tag));
  if (options) {
    for (const option of options) input.add(new Option(option));
    input.selectedIndex = entry ?? -1;
    input.onchange = () => report(input.selectedIndex);
  } else {
    Object.assign(input, { placeholder, value: entry, autocomplete: "off" });
    if (tag === "input") input.type = "text";
    input[eachKey ? "oninput" : "onchange"] = () => report(input.value);
  }
  return row;
}

// Gives picture.js a model of its own, which is filled by messages and is never saved.
function renderPrivately({ model, el }) {
  const fields = el.appendChild(document.createElement("div"));
  const state = {};
  const unsent = new Map(); // each field's newest entry, so that typing builds no queue
  let showFrame;
  let answered = true;

  function sendEntries() {
    if (!answered || !unsent.size) return;
    state.send({ entries: [...unsent] });
    unsent.clear();
    answered = false;
  }
  state.send = (message) => model.send(message);

  model.on("msg:custom", (message) => {
    Object.assign(state, message);
    if (message.fields) {
      const report = (number) => (entry) => (unsent.set(number, entry), sendEntries());
      fields.replaceChildren(...message.fields.map((each, n) => field(each, report(n))));
    }
    if (!message.frame) return;
    answered = true;
    sendEntries();
    if (showFrame) return showFrame();
    const on = (_, listener) => (showFrame = listener);
    picture.render({ model: { get: (name) => state[name], on, send: state.send }, el });
  });
  model.send({ watching: true });
}

function render(view) {
  (view.model.get("private") ? renderPrivately : picture.render)(view);
}

export default { render };
