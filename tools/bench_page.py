"""Time what a page paints, as a control is keyed or dragged."""

from statistics import median

from playwright.sync_api import Locator, Page

from tools.browser import centre

KEYS = 15
DRAG_SECONDS = 1.5
_KINDS = ["input[type=text]", "textarea", ".noUi-handle", "select"]

# What is on show: it changes when a new picture is ready to paint. Null while one is loading.
_SHOWN = """
const shadow = (box) => [...box.querySelectorAll("div")].find((div) => div.shadowRoot)?.shadowRoot;
const shown = (box) => {
  const live = (box.live ??= shadow(box) ?? false);
  if (live) return live.querySelector(".readout").firstChild;
  const picture = box.querySelector("img");
  if (picture) return picture.complete ? picture : null;
  return box.querySelector(".jp-RenderedHTML");
};
const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
"""
_LATENCIES = (
    "async (box, [kind, keys]) => {"
    + _SHOWN
    + """
  const typed = "how do I copy a list of files";
  const control = box.querySelector(kind);
  const start = control.value, times = [];
  for (let n = 0; n < keys; n++) {
    await new Promise((done) => setTimeout(done, 80 + 17 * Math.random()));
    const before = shown(box), began = performance.now();
    if (control.matches(".noUi-handle")) {
      const atLowEnd = control.ariaValueNow == control.ariaValueMin;
      const key = atLowEnd || n % 2 ? "ArrowRight" : "ArrowLeft";
      control.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    } else if (control.matches("select")) {
      // To and fro, or we would fill an explorer's cache with each entry for the rival.
      const step = n % 2 ? control.length - 1 : 1;
      control.selectedIndex = (control.selectedIndex + step) % control.length;
      control.dispatchEvent(new Event("change", { bubbles: true }));
    } else {
      // A new number each time, or the rival would find our answer in an explorer's cache.
      control.value = `${start} ${Math.floor(1e4 * Math.random())} ${typed.slice(0, 8 + 2 * n)}`;
      control.dispatchEvent(new Event("input", { bubbles: true }));
      control.dispatchEvent(new Event("change", { bubbles: true }));
    }
    await new Promise((done, fail) => {
      const look = () => shown(box) && shown(box) != before && (watcher.disconnect(), done());
      const watcher = new MutationObserver(look);
      watcher.observe(shadow(box) ?? box, { childList: true, subtree: true });
      box.addEventListener("load", look, { capture: true, once: true });
      setTimeout(() => fail(Error(`No new picture after a key on ${kind}`)), 20000);
    });
    await painted();
    times.push(performance.now() - began);
  }
  return times;
}"""
)
_COUNT_FRAMES = (
    "(box) => {"
    + _SHOWN
    + """
  let last = shown(box), paints = 0;
  const canvas = box.querySelector("canvas")?.getContext("2d");
  if (canvas) {  // ipympl paints each frame onto a canvas
    const drawImage = CanvasRenderingContext2D.prototype.drawImage;
    CanvasRenderingContext2D.prototype.drawImage = function (source, ...rest) {
      if (source instanceof HTMLImageElement) paints++;
      drawImage.call(this, source, ...rest);
    };
  }
  box.frames = 0;
  box.counting = true;
  (function count() {
    const now = canvas ? paints : shown(box);
    if (now && now != last) box.frames++, (last = now);
    if (box.counting) requestAnimationFrame(count);
  })();
}"""
)
# One move for each frame, as a browser hands on a real mouse's. Playwright's own mouse waits for
# each move to be handled, and would cap the rate that is being measured.
_SWING = """async (grip, [x, y, reach, seconds]) => {
  const under = grip.getRootNode().elementFromPoint(x, y), began = performance.now();
  for (let elapsed = 0; ; elapsed = (performance.now() - began) / 1000) {
    if (elapsed >= seconds) return elapsed;
    const swing = Math.acos(Math.cos(elapsed * 9)) / Math.PI;  // at a steady speed
    const move = { clientX: x + reach * swing, clientY: y + 20 * swing, buttons: 1, bubbles: true };
    under.dispatchEvent(new PointerEvent("pointermove", move));
    under.dispatchEvent(new MouseEvent("mousemove", move));
    await new Promise(requestAnimationFrame);
  }
}"""


def first_kind(box: Locator) -> str:
    """The selector for the kind of control that comes first."""
    first = box.locator(", ".join(_KINDS)).first
    return first.evaluate("(first, kinds) => kinds.find(kind => first.matches(kind))", _KINDS)


def latency(page: Page, box: Locator, kind: str) -> float:
    """Milliseconds from a key on the first such control until the new picture is painted."""
    centre(page, box)
    return median(box.evaluate(_LATENCIES, [kind, KEYS]))


def frame_rate(page: Page, box: Locator, grip: Locator, corner: bool = False) -> float:
    """New pictures painted each second while the mouse swings `grip` to and fro."""
    centre(page, grip)
    place = grip.bounding_box()
    assert place
    x = place["x"] + place["width"] * (0.3 if corner else 0.5)
    y = place["y"] + place["height"] * (0.8 if corner else 0.5)
    # Towards the middle: a slider held against its end draws nothing.
    track = grip.evaluate(
        "grip => grip.closest('.noUi-base, .stage')?.getBoundingClientRect().toJSON()"
    )
    reach = 60 if track and x < track["x"] + track["width"] / 2 else -60
    page.mouse.move(x, y)
    page.mouse.down()
    box.evaluate(_COUNT_FRAMES)
    elapsed = grip.evaluate(_SWING, [x, y, reach, DRAG_SECONDS])
    frames = box.evaluate("box => (box.counting = false, box.frames)")
    page.mouse.up()
    page.wait_for_timeout(300)
    return frames / elapsed
