// Wakes a page's explorers and exercises. Each loads apart, so one that fails spares the other.

import("./explorers.js");
import("./exercises.js");

// Whatever scrolls sideways must be within reach of the keyboard.
const scrollers = "pre, .table-wrapper, .still, div.math, .math-wrapper, .output, [style*=overflow-x]";
const resized = new ResizeObserver((entries) => {
  for (const { target } of entries) if (target.scrollWidth > target.clientWidth) target.tabIndex = 0;
});
document.querySelectorAll(scrollers).forEach((each) => resized.observe(each));
