// Replaces the TeX in built pages with SVG, and with MathML for screen readers.
// Usage: node typeset.cjs MATHJAX PAGE ...

const { readFileSync, writeFileSync } = require("node:fs");

const FORMULA = /(class="math notranslate nohighlight"[^>]*>)\s*\\([([])(.*?)\\[)\]]\s*(?=<\/)/gs;
const ENTITIES = { "&lt;": "<", "&gt;": ">", "&amp;": "&", "&quot;": '"', "&#39;": "'" };
const [library, ...pages] = process.argv.slice(2);

function formatError(_, error) {
  throw new Error(`A formula cannot be typeset: ${error.message}`);
}

const settings = {
  loader: { load: ["input/tex-full", "output/svg"] },
  tex: { packages: ["base", "ams", "boldsymbol", "color"], formatError },
  svg: { fontCache: "none" },
};

require(library).init(settings).then((MathJax) => {
  function typeset(_, opening, bracket, escaped) {
    const tex = escaped.replace(/&[#\w]+;/g, (entity) => ENTITIES[entity]);
    const options = { display: bracket === "[" };
    const svg = MathJax.startup.adaptor.innerHTML(MathJax.tex2svg(tex, options));
    const spoken = `<span class="visually-hidden">${MathJax.tex2mml(tex, options)}</span>`;
    return opening + svg.replace('role="img"', 'aria-hidden="true"') + spoken;
  }
  for (const page of pages) writeFileSync(page, readFileSync(page, "utf8").replace(FORMULA, typeset));
});
