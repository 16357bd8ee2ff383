// What picture.js needs around it in a notebook.

import picture from "./picture.js";

const ASLEEP = "Python was restarted or stopped. To wake this explorer, choose Run > Run All Cells.";

// ipywidgets names no slider for a screen reader, and typing 2 into its "1.0" would give 1.2.
function mendSlider(event) {
  const { target, type } = event;
  if (!target.closest?.(".cosim-controls") || (type === "keydown" && event.key !== "Enter")) return;
  const name = target.closest(".widget-slider")?.querySelector(".widget-label");
  if (name) target.ariaLabel = name.textContent;
  if (!target.matches(".widget-readout")) return;
  // A slider of choices would show what was typed, and keep its old value.
  if (target.closest(".cosim-choices")) {
    event.preventDefault();
    target.contentEditable = "false";
    return target.closest(".widget-slider").querySelector(".noUi-handle").focus();
  }
  if (type === "mousedown") {
    event.preventDefault(); // or the click would put a caret in the number
    target.focus();
  }
  getSelection().selectAllChildren(target);
}

// Each explorer loads this file anew, and a listener that is added twice counts once.
for (const type of ["focusin", "mousedown", "keydown"]) {
  document.addEventListener(type, (globalThis.cosimMendSlider ??= mendSlider));
}

// While a Play runs, each frame is asked for once the last has come, so none can queue up.
function playOn(model) {
  let asked = 0;
  let timer;
  function askLater() {
    const { nextInMs, number } = model.get("frame");
    clearTimeout(timer);
    if (!nextInMs) return;
    timer = setTimeout(() => {
      asked = performance.now();
      model.send({ after: number });
    }, asked + nextInMs - performance.now());
  }
  model.on("change:frame", askLater);
  askLater();
}

function show(view) {
  picture.render(view);
  playOn(view.model);
}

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
  fields.className = "cosim-fields";
  const state = {};
  const unsent = new Map(); // each field's newest entry, so that typing builds no queue
  const listeners = [];
  let answered = true;

  function sendEntries() {
    if (!answered || !unsent.size) return;
    model.send({ entries: [...unsent] });
    unsent.clear();
    answered = false;
  }

  model.on("msg:custom", (message) => {
    Object.assign(state, message);
    if (message.fields) {
      const report = (number) => (entry) => (unsent.set(number, entry), sendEntries());
      fields.replaceChildren(...message.fields.map((each, n) => field(each, report(n))));
    }
    if (!message.frame) return;
    answered = true;
    sendEntries();
    if (listeners.length) return listeners.forEach((listener) => listener());
    const on = (_, listener) => listeners.push(listener);
    show({ model: { get: (name) => state[name], on, send: model.send }, el });
  });
  model.send({ watching: true });
}

// ipywidgets marks a widget when its kernel is restarted, but not when it crashes or is shut down.
function noticeSleep({ model, el }) {
  const notice = el.appendChild(document.createElement("p"));
  Object.assign(notice, { className: "cosim-asleep", role: "status", textContent: ASLEEP });
  const { kernel } = model.widget_manager;
  const mark = (_, status = "dead") => {
    if (!["dead", "autorestarting"].includes(status)) return;
    el.closest(".cosim-explorer")?.classList.add("jupyter-widgets-disconnected");
  };
  const signals = [kernel?.statusChanged, kernel?.disposed];
  signals.forEach((signal) => signal?.connect(mark));
  return () => signals.forEach((signal) => signal?.disconnect(mark));
}

async function render(view) {
  const { model: holder, el } = view;
  const tidyUp = noticeSleep(view);
  const id = holder.get("picture").replace("IPY_MODEL_", "");
  const source = await holder.widget_manager.get_model(id);
  const model = {
    get: (name) => source.get(name),
    on: (event, listener) => source.on(event, listener, el),
    send: (message) => source.send(message),
  };
  (model.get("private") ? renderPrivately : show)({ model, el });
  return () => (source.off(null, null, el), tidyUp());
}

export default { render };
