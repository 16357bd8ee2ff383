// Wakes a page's explorers and exercises. Each loads apart, so one that fails spares the other.

import("./explorers.js");
import("./exercises.js");

// Whatever scrolls must be within reach of the keyboard.
const scrollers = "pre, .table-wrapper, .still, .math-wrapper, .output, [style*=overflow]";
const resized = new ResizeObserver((entries) => {
  for (const { target: box } of entries) {
    if (box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight) box.tabIndex = 0;
  }
});
document.querySelectorAll(scrollers).forEach((each) => resized.observe(each));
