"""Sphinx's settings for the website. `make site` builds it."""

from sphinx.application import Sphinx
from sphinx.ext.mathjax import html_visit_displaymath, html_visit_math

project = html_title = "Cosine similarity"
language = "en_GB"
extensions = ["myst_nb"]
nb_execution_mode = "off"
myst_enable_extensions = ["dollarmath"]
myst_heading_anchors = 4
highlight_language = "python"
smartquotes = False

html_theme = "furo"
html_theme_options = {
    "light_css_variables": {"color-brand-primary": "#00629a", "color-brand-content": "#00629a"},
    "dark_css_variables": {"color-brand-primary": "#6cbdf0", "color-brand-content": "#6cbdf0"},
    "top_of_page_buttons": [],
}
pygments_style = "a11y-high-contrast-light"
pygments_dark_style = "a11y-dark"
html_static_path = ["_static"]
html_favicon = "_static/icon.svg"
html_css_files = ["site.css"]
html_js_files = [("site.js", {"type": "module"})]
html_copy_source = html_show_copyright = html_show_sphinx = html_use_index = False
html_math_renderer = "typeset_later"


def level_the_captions(_app: Sphinx, _page: str, _file: str, context: dict, _tree: object) -> None:
    """Sphinx calls the menu's captions headings, and gives a screen reader no level for them."""
    menu, role = context["furo_navigation_tree"], 'role="heading"'
    context["furo_navigation_tree"] = menu.replace(role, f'{role} aria-level="2"')


def setup(app: Sphinx) -> None:
    app.connect("html-page-context", level_the_captions, priority=900)
    # Formulas are left as TeX, with no script, for tools/site/typeset.cjs to draw.
    app.add_html_math_renderer(
        html_math_renderer, (html_visit_math, None), (html_visit_displaymath, None)
    )
