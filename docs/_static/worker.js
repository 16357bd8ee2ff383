// Python, off the page's own thread, so that the page can end it.

import { loadPyodide } from "./python/pyodide.mjs";

// Pyodide would wait for ever for a file that does not come.
const plainFetch = fetch;
globalThis.fetch = async (...request) => {
  const response = await plainFetch(...request).catch(() => null);
  if (!response?.ok) reportError(new Error(`${request[0]} did not load`));
  return response;
};

try {
  const packages = fetch("python/packages.zip").then((response) => response.arrayBuffer());
  const python = await loadPyodide();
  const extractDir = python.runPython("import sysconfig; sysconfig.get_path('purelib')");
  python.unpackArchive(await packages, "zip", { extractDir });
  const { outputs_of } = python.pyimport("in_the_browser");
  onmessage = ({ data }) => postMessage(JSON.parse(outputs_of(...data)));
  postMessage("ready");
} catch (error) {
  reportError(error);
}
