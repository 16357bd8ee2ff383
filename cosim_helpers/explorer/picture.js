// Shows the frames that Python draws, and tells Python where the pointer drags.

const MOST_UNANSWERED = 2; // with more in flight, the picture trails the hand
const GRAB_PIXELS = 24;
const PATIENCE_MS = 2500;
const SMALLEST_SCALE = 0.66; // below this, labels cannot be read

const PAGE = `
<style>
  .row { display: flex; flex-wrap: wrap; gap: 8px 18px; align-items: flex-start; margin-top: 6px; }
  .panes { max-width: 100%; overflow-x: auto; }
  .pane { max-width: 100%; overflow: clip; border-radius: 4px; }
  .stage { position: relative; background: white; user-select: none; contain: strict; }
  .stage > img, .moving, .moving > svg { position: absolute; inset: 0; width: 100%; height: 100%; }
  .stage > img, .moving { pointer-events: none; }
  .moving { will-change: transform; stroke-linejoin: round; }
  .turns { cursor: move; touch-action: none; }
  .handle { position: absolute; width: 20px; height: 20px; margin: -11px; border-radius: 50%;
            border: 1px solid; background: color-mix(in srgb, currentColor 14%, transparent);
            cursor: grab; touch-action: none; }
  /* A touch scrolls the page unless it starts on the ring, so the ring reaches as far as a grab. */
  .handle::before { content: ""; position: absolute; inset: ${8 - GRAB_PIXELS}px; border-radius: 50%; }
  .readout { flex: 1 1 280px; min-width: 0; overflow-wrap: anywhere; line-height: 1.55;
             font-size: var(--jp-content-font-size1, 14px); font-variant-numeric: tabular-nums;
             color: var(--jp-content-font-color1, inherit); }
  .readout td, .readout th { padding: 2px 12px 2px 0; text-align: left; vertical-align: top; }
  .wider { width: 100%; color: var(--jp-content-font-color2, inherit); }
  .waiting { color: var(--jp-warn-color0, #b35900); }
</style>
<div class="row">
  <div class="panes" role="img"></div>
  <small class="wider" hidden>Scroll the picture sideways to see all of it.</small>
  <div class="readout" aria-live="polite"></div>
</div>
<p class="waiting" hidden>Python has not answered. If no cell is running, choose Run > Run All Cells.</p>`;

// A pane shows the part of the picture between two fractions of its width.
function pane({ size, backdrop }, from, to) {
  const box = document.createElement("div");
  box.className = "pane";
  box.innerHTML = `<div class="stage"><div class="moving"></div><div class="handles"></div></div>`;
  const share = to - from;
  box.style.width = `${share * size[0]}px`;
  box.style.minWidth = `${share * size[0] * SMALLEST_SCALE}px`;
  Object.assign(box.firstChild.style, {
    width: `${100 / share}%`,
    marginLeft: `${(-100 * from) / share}%`,
    aspectRatio: size.join("/"),
  });
  if (backdrop) box.firstChild.prepend(Object.assign(new Image(), { src: backdrop, alt: "" }));
  return box;
}

function paint(stage, frame) {
  // PAGE holds matplotlib's one style rule: a new sheet each frame would restyle everything.
  stage.querySelector(".moving").innerHTML = frame.svg.replace(/<style.*?<\/style>/s, "");
  stage.classList.toggle("turns", Boolean(frame.view));
  const handles = stage.lastChild;
  frame.handles.forEach(({ colour, at: [x, y] }, index) => {
    const ring = handles.children[index] ?? handles.appendChild(document.createElement("div"));
    ring.className = "handle";
    Object.assign(ring.style, { color: colour, left: `${100 * x}%`, top: `${100 * y}%` });
  });
}

function render({ model, el }) {
  // A shadow root keeps each SVG's styles and ids away from the other explorers.
  const root = el.appendChild(document.createElement("div")).attachShadow({ mode: "open" });
  root.innerHTML = PAGE;
  const [panes, wider, readout, waiting] = [".panes", ".wider", ".readout", ".waiting"].map(
    (selector) => root.querySelector(selector),
  );
  const setting = model.get("stage");
  const { size, cuts = [], degreesPerPicture } = setting;

  let stages = [];
  let grabbed = null; // turns a pointer position into a message for Python
  let newest = null;
  let unanswered = 0;
  let patience;

  function sendNewest() {
    if (!newest || unanswered >= MOST_UNANSWERED) return;
    model.send(newest);
    newest = null;
    unanswered += 1;
    patience ??= setTimeout(() => (waiting.hidden = false), PATIENCE_MS);
  }

  function showFrame() {
    const frame = model.get("frame");
    for (const stage of stages) paint(stage, frame);
    readout.innerHTML = frame.html;
    panes.ariaLabel = frame.alt;
    patience = clearTimeout(patience);
    waiting.hidden = true;
    unanswered = Math.max(0, unanswered - 1);
    sendNewest();
  }

  // On a narrow page, panels stand one above another.
  function layOut() {
    const width = root.host.clientWidth;
    const edges = width && width < size[0] * SMALLEST_SCALE ? [0, ...cuts, 1] : [0, 1];
    if (stages.length === edges.length - 1) return;
    panes.replaceChildren(...edges.slice(1).map((to, n) => pane(setting, edges[n], to)));
    stages = [...panes.querySelectorAll(".stage")];
    for (const stage of stages) {
      Object.assign(stage, { onpointerdown: grab, onpointermove: move, onlostpointercapture: drop });
      paint(stage, model.get("frame"));
    }
  }

  function pointer(event) {
    const box = event.currentTarget.getBoundingClientRect();
    return [(event.clientX - box.left) / box.width, (event.clientY - box.top) / box.height];
  }

  function grab(event) {
    if (event.button !== 0) return;
    const stage = event.currentTarget;
    const { handles, view } = model.get("frame");
    const [x0, y0] = pointer(event);
    const gap = ({ at }) =>
      Math.hypot((at[0] - x0) * stage.clientWidth, (at[1] - y0) * stage.clientHeight);
    const [nearest] = handles.filter((h) => gap(h) < GRAB_PIXELS).sort((a, b) => gap(a) - gap(b));
    if (nearest) {
      grabbed = (to) => ({ handle: nearest.name, to: [...to, nearest.panel] });
    } else if (view) {
      grabbed = ([x, y]) => ({
        view: [view[0] + (x - x0) * degreesPerPicture, view[1] + (y - y0) * degreesPerPicture],
      });
    } else {
      return;
    }
    stage.setPointerCapture(event.pointerId);
    event.preventDefault(); // or JupyterLab starts to drag the cell
  }

  function move(event) {
    if (!grabbed) return;
    newest = grabbed(pointer(event));
    sendNewest();
  }

  function drop(event) {
    if (!grabbed) return;
    if (newest) model.send(newest);
    model.send({ handle: grabbed(pointer(event)).handle ?? "", released: true });
    grabbed = newest = null;
  }

  model.on("change:frame", showFrame);
  showFrame();
  if (!size) return panes.remove();
  layOut();
  const refit = () => {
    layOut();
    wider.hidden = panes.scrollWidth <= panes.clientWidth + 1;
    if (!wider.hidden) panes.tabIndex = 0; // so that the keyboard can scroll it
  };
  new ResizeObserver(() => requestAnimationFrame(refit)).observe(root.host);
}

export default { render };
