// Plays recorded explorers: picture.js talks to a stand-in for Python, which has the frames ready.

import picture from "./picture.js";

const ONE_AT_A_TIME = "On this page you can move one thing at a time. The others go back to their start.";

function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

const least = (items, cost) => items.reduce((a, b) => (cost(b) < cost(a) ? b : a));

// A control's value is its place among the values that were recorded.
function field({ name, kind, labels, colour }, choose) {
  const input =
    kind === "menu"
      ? make("select", {}, ...labels.map((label, at) => new Option(label, at)))
      : make("input", { type: kind, max: labels.length - 1 });
  input.style.accentColor = colour ?? "";
  input.oninput = () => choose(Number(kind === "checkbox" ? input.checked : input.value));
  const number = make("span", { ariaHidden: "true", hidden: kind !== "range" });
  function show(at) {
    Object.assign(input, { value: at, checked: at > 0 });
    if (kind === "range") input.ariaValueText = number.textContent = labels[at];
  }
  return { row: make("label", {}, make("span", {}, name), input, number), show };
}

function play(box, { stage, inputs, together, pieces, frames }) {
  const start = inputs.map((input) => input.start);
  const states = Object.keys(frames).map((key) => key.split(",").map(Number));
  const unpacked = (places) => places.map((place) => pieces[place]).join("");
  let state, frame, timer, redraw;

  // The present state, less what cannot be kept while this control moves.
  const kept = (control) =>
    state.map((at, n) => (together || inputs[n].control === control ? at : start[n]));

  function go(next) {
    state = next;
    const { svg, html, ...rest } = frames[state];
    frame = { ...rest, svg: unpacked(svg), html: unpacked(html) };
    fields.forEach(({ show }, n) => show(state[n]));
    redraw?.();
    // A table may scroll, and measuring it at each frame would slow a drag.
    const tables = el.firstChild?.shadowRoot.querySelectorAll(".readout [style*=overflow-x]");
    tables?.forEach((table) => (table.tabIndex = 0));
  }

  function nearest({ handle, to, view }) {
    if (!to && !view) return state;
    const control = handle ?? inputs.find((input) => input.turns).control;
    const base = kept(control);
    const mine = inputs.map((input) => input.control === control);
    const choices = states.filter((each) => each.every((at, n) => mine[n] || at === base[n]));
    if (view) {
      const gap = ([turn, tilt]) => Math.hypot(((turn - view[0] + 1980) % 360) - 180, tilt - view[1]);
      return least(choices, (each) => gap(frames[each].view));
    }
    // Many points in space are behind one point of the picture: take the one nearest the start.
    const pull = mine.filter(Boolean).length > 2 ? 0.015 : 0;
    return least(choices, (each) => {
      const { at } = frames[each].handles.find((h) => h.name === handle && h.panel === to[2]);
      const strayed = each.map((place, n) => pull * (place - start[n]));
      return Math.hypot(at[0] - to[0], ((at[1] - to[1]) * stage.size[1]) / stage.size[0], ...strayed);
    });
  }

  const choose = (n, at) => go(kept(inputs[n].control).with(n, at));
  const fields = inputs.map((input, n) => field(input, (at) => (pause(), choose(n, at))));
  const played = inputs.findIndex((input) => input.perSecond);
  const button = make("button", { hidden: played < 0, onclick: toggle }, "Play");
  const reset = make("button", { onclick: () => (pause(), go(start)) }, "Reset");

  function pause() {
    timer = clearInterval(timer);
    button.textContent = "Play";
  }

  function toggle() {
    if (timer) return pause();
    const { labels, perSecond } = inputs[played];
    const atEnd = () => state[played] === labels.length - 1;
    if (atEnd()) choose(played, 0);
    button.textContent = "Pause";
    timer = setInterval(() => (atEnd() ? pause() : choose(played, state[played] + 1)), 1000 / perSecond);
  }

  const el = make("div");
  go(start);
  const note = make("p", { className: "note", hidden: together }, ONE_AT_A_TIME);
  const controls = make("div", { className: "controls" }, ...fields.map(({ row }) => row));
  box.replaceChildren(controls, make("div", { className: "buttons" }, button, reset, note), el);
  const model = {
    get: (name) => ({ stage, frame })[name],
    on: (_, listener) => (redraw = listener),
    send: (message) => queueMicrotask(() => go(nearest(message))),
  };
  picture.render({ model, el });
  go(start);
}

async function load(box) {
  const note = box.lastElementChild;
  note.textContent = "Loading the moving picture…";
  try {
    const { body } = await fetch(box.dataset.frames);
    play(box, await new Response(body.pipeThrough(new DecompressionStream("gzip"))).json());
  } catch {
    const again = make("button", { onclick: () => load(box) }, "Try again");
    note.replaceChildren("This is a still, since the moving picture did not load. ", again);
  }
}

const nearby = new IntersectionObserver(
  (entries) => {
    for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
      nearby.unobserve(target);
      load(target);
    }
  },
  { rootMargin: "150% 0px" },
);
document.querySelectorAll("[data-frames]").forEach((box) => nearby.observe(box));
