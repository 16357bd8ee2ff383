// Checks answers in the page, keeps them in this browser, and hands them back in a notebook.

const PATIENCE_MS = 20_000; // the checker stops loops itself, but not one huge calculation
const STOPPED =
  "Python was stopped, since this took too long or needed too much memory. " +
  "Look for a loop that never ends, or a huge number.";
const NOT_LOADED = "Python did not load. Check your connection, and press Check again.";
const NOT_KEPT = "This browser will not keep your answer. Download the lesson before you leave.";
// The checker's advice is worded for a notebook.
const REWORDED = {
  "run the cell again": "press Check again",
  "run its cell, and then run this one again": "and then check this one again",
  "a cell above": "the code above",
};

const here = (path) => new URL(path, import.meta.url);
const lesson = location.pathname.split("/").pop().replace(/\.html$/, "");
const boxes = [...document.querySelectorAll(".exercise")];

// Sites under one host share their storage.
const key = (page, name) => `cosim ${here("..").pathname} ${page} ${name}`;

function recall(page, name) {
  try {
    return JSON.parse(localStorage.getItem(key(page, name))) ?? {};
  } catch {
    return {};
  }
}

async function fetchJson(address) {
  return (await fetch(address)).json();
}

let worker, ready;
let queue = Promise.resolve();

function reply(patience) {
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = reject;
    if (patience) setTimeout(reject, patience);
  }).catch((error) => {
    worker.terminate();
    worker = null;
    throw error;
  });
}

function startPython() {
  if (!worker) {
    worker = new Worker(here("worker.js"), { type: "module" });
    ready = reply();
  }
  return ready;
}

// The saved lesson, with her answers and verdicts in their cells.
async function herLesson() {
  const notebook = await fetchJson(here(`course/${lesson}.ipynb`));
  for (const cell of notebook.cells) {
    const box = boxes.find((each) => each.dataset.cell === cell.id);
    cell.source = [cell.source].flat().join("");
    if (!box) continue;
    const { value, defaultValue } = box.querySelector("textarea");
    cell.source = value.trimEnd() + cell.source.slice(defaultValue.length);
    cell.outputs = box.work.outputs ?? cell.outputs;
  }
  return notebook;
}

async function outputsOf(box) {
  const [{ cells }] = await Promise.all([herLesson(), startPython()]);
  const at = cells.findIndex((cell) => cell.id === box.dataset.cell);
  const stopped = boxes.filter((each) => each.work.outputs?.[0]?.ename === "Stopped");
  const earlier = cells
    .slice(0, at)
    .filter((cell) => cell.cell_type === "code" && !stopped.some((b) => b.dataset.cell === cell.id));
  const [, answer, check] = cells[at].source.match(/^(.*)\n\n\n(.*)$/s);
  box.say("Checking…");
  worker.postMessage([earlier.map((cell) => cell.source), answer, check]);
  const error = { output_type: "error", ename: "Stopped", evalue: "", traceback: [STOPPED] };
  return { checked: answer, outputs: await reply(PATIENCE_MS).catch(() => [error]) };
}

// Enter keeps the indent, since a phone has no Tab key and a keyboard needs Tab to move on.
function indent(event) {
  if (event.inputType !== "insertLineBreak") return;
  const line = event.target.value.slice(0, event.target.selectionStart).split("\n").pop();
  event.preventDefault();
  const spaces = line.match(/^ */)[0] + (/:\s*$/.test(line) ? "    " : "");
  document.execCommand("insertText", false, `\n${spaces}`); // unlike setRangeText, it can be undone
}

function wake(box) {
  const [editor, button, note, verdict] = ["textarea", ".check", ".note", ".verdict"].map((part) =>
    box.querySelector(part),
  );
  const help = verdict.innerHTML;
  let warning = "";
  box.say = (text) => (note.textContent = text || warning);

  function describe() {
    editor.rows = editor.value.split("\n").length + 1;
    const changed = box.work.outputs && box.work.checked !== editor.value.trimEnd();
    box.say(changed ? "You have changed this since the last check." : "");
  }

  function show() {
    const outputs = box.work.outputs ?? [];
    const html = outputs.findLast((output) => output.data)?.data["text/html"] ?? help;
    verdict.innerHTML = Object.entries(REWORDED).reduce((text, pair) => text.replace(...pair), html);
    for (const { text, traceback } of outputs.filter((output) => !output.data).reverse()) {
      const shown = { textContent: text ?? traceback.join("\n"), className: text ? "" : "error" };
      verdict.prepend(Object.assign(document.createElement("pre"), shown));
    }
    describe();
  }

  function keep(changes) {
    Object.assign(box.work, changes);
    try {
      localStorage.setItem(key(lesson, box.dataset.name), JSON.stringify(box.work));
    } catch {
      warning = NOT_KEPT;
    }
  }

  function restore() {
    box.work = recall(lesson, box.dataset.name);
    editor.value = box.work.answer ?? editor.defaultValue;
    show();
  }

  async function check() {
    try {
      keep(await outputsOf(box));
      show();
      showProgress();
    } catch {
      box.say(NOT_LOADED);
    }
    button.ariaDisabled = null;
  }

  button.onclick = () => {
    if (button.ariaDisabled) return;
    button.ariaDisabled = "true";
    box.say("Starting Python. The first time, that downloads up to 17 MB…");
    queue = queue.then(check);
  };
  editor.onkeydown = (event) => {
    if (event.key !== "Enter" || !(event.shiftKey || event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    button.click();
  };
  editor.onfocus = () => startPython().catch(() => {}); // Check reports it
  editor.oninput = () => (keep({ answer: editor.value }), describe());
  editor.addEventListener("beforeinput", indent);
  addEventListener("storage", (event) => event.key === key(lesson, box.dataset.name) && restore());
  editor.readOnly = button.disabled = false;
  restore();
}

async function showProgress() {
  const list = document.createElement("ul");
  for (const [page, exercises] of Object.entries(await fetchJson(here("course/exercises.json")))) {
    const passes = (name) =>
      recall(page, name).outputs?.at(-1)?.metadata?.cosim_helpers.status === "right";
    const [extra, required] = [true, false].map((optional) =>
      Object.keys(exercises).filter((name) => exercises[name] === optional),
    );
    const [passed, extras] = [required, extra].map((names) => names.filter(passes).length);
    const link = [...document.querySelectorAll(".sidebar-tree a")].find((a) =>
      a.pathname.replace(/\.html$/, "").endsWith(page),
    );
    if (passed) link.dataset.passed = `${passed}/${required.length}`;
    else delete link.dataset.passed;
    const item = list.appendChild(document.createElement("li"));
    item.innerHTML = `<a></a><progress aria-hidden="true" value="${passed}" max="${required.length}">
      </progress>${passed} of ${required.length} passed${extras ? `, and ${extras} optional` : ""}`;
    Object.assign(item.firstChild, { href: link.href, textContent: link.textContent });
  }
  document.querySelector(".progress")?.replaceChildren(list);
}

async function download(event) {
  event.preventDefault();
  try {
    const file = new Blob([JSON.stringify(await herLesson(), null, 1)], { type: "application/x-ipynb+json" });
    const link = { href: URL.createObjectURL(file), download: `${lesson}.ipynb` };
    Object.assign(document.createElement("a"), link).click();
  } catch {
    alert("The lesson did not load. Check your connection, and try again.");
  }
}

boxes.forEach(wake);
document.querySelector(".download-lesson")?.addEventListener("click", download);
addEventListener("pageshow", (event) => event.persisted && showProgress());
showProgress();
