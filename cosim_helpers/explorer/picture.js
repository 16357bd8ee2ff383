// Shows the frames that Python draws, and tells Python where the pointer drags.

const MOST_UNANSWERED = 2; // with more in flight, the picture trails the hand
const GRAB_PIXELS = 24;
const PATIENCE_MS = 2500;

const PAGE = `
<style>
  .row { display: flex; flex-wrap: wrap; gap: 8px 18px; align-items: flex-start; margin-top: 6px; }
  .stage { position: relative; max-width: 100%; background: white; border-radius: 4px;
           user-select: none; contain: strict; }
  .stage > img, .moving, .moving > svg { position: absolute; inset: 0; width: 100%; height: 100%; }
  .stage > img, .moving { pointer-events: none; }
  .moving { will-change: transform; stroke-linejoin: round; }
  .turns { cursor: move; touch-action: none; }
  .handle { position: absolute; width: 20px; height: 20px; margin: -11px; border-radius: 50%;
            border: 1px solid; background: color-mix(in srgb, currentColor 14%, transparent);
            cursor: grab; touch-action: none; }
  .readout { flex: 1 1 280px; min-width: 0; overflow-wrap: anywhere; line-height: 1.55;
             font-size: var(--jp-content-font-size1, 14px); font-variant-numeric: tabular-nums;
             color: var(--jp-content-font-color1, inherit); }
  .readout td, .readout th { padding: 2px 12px 2px 0; text-align: left; vertical-align: top; }
  .waiting { color: var(--jp-warn-color0, #b35900); }
</style>
<div class="row">
  <div class="stage" role="img"><img alt=""><div class="moving"></div><div class="handles"></div></div>
  <div class="readout" aria-live="polite"></div>
</div>
<p class="waiting" hidden>Python has not answered. If no cell is running, choose Run > Run All Cells.</p>`;

function render({ model, el }) {
  // A shadow root keeps each SVG's styles and ids away from the other explorers.
  const root = el.appendChild(document.createElement("div")).attachShadow({ mode: "open" });
  root.innerHTML = PAGE;
  const [stage, image, moving, handles, readout, waiting] = [
    ".stage", "img", ".moving", ".handles", ".readout", ".waiting",
  ].map((selector) => root.querySelector(selector));

  const { size, backdrop, degreesPerPicture } = model.get("stage");
  if (size) Object.assign(stage.style, { width: `${size[0]}px`, aspectRatio: size.join("/") });
  else stage.remove();
  if (backdrop) image.src = backdrop;
  else image.remove();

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
    // PAGE holds matplotlib's one style rule: a new sheet each frame would restyle everything.
    moving.innerHTML = frame.svg.replace(/<style.*?<\/style>/s, "");
    readout.innerHTML = frame.html;
    stage.ariaLabel = frame.alt;
    stage.classList.toggle("turns", Boolean(frame.view));
    frame.handles.forEach(({ colour, at: [x, y] }, index) => {
      const ring = handles.children[index] ?? handles.appendChild(document.createElement("div"));
      ring.className = "handle";
      Object.assign(ring.style, { color: colour, left: `${100 * x}%`, top: `${100 * y}%` });
    });
    patience = clearTimeout(patience);
    waiting.hidden = true;
    unanswered = Math.max(0, unanswered - 1);
    sendNewest();
  }

  function pointer(event) {
    const box = stage.getBoundingClientRect();
    return [(event.clientX - box.left) / box.width, (event.clientY - box.top) / box.height];
  }

  stage.onpointerdown = (event) => {
    if (event.button !== 0) return;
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
  };
  stage.onpointermove = (event) => {
    if (!grabbed) return;
    newest = grabbed(pointer(event));
    sendNewest();
  };
  stage.onlostpointercapture = (event) => {
    if (!grabbed) return;
    if (newest) model.send(newest);
    model.send({ handle: grabbed(pointer(event)).handle ?? "", released: true });
    grabbed = newest = null;
  };

  model.on("change:frame", showFrame);
  showFrame();
}

export default { render };
