"""Write small Word and PDF files from their markup, and read them back."""

import html
import io
import zipfile

from cosim_helpers.reading.folder import read_folder

OFFICE = "http://schemas.openxmlformats.org"
LINKS = f"{OFFICE}/officeDocument/2006/relationships"
NAMESPACES = (
    f'xmlns:w="{OFFICE}/wordprocessingml/2006/main" xmlns:r="{LINKS}" '
    f'xmlns:a="{OFFICE}/drawingml/2006/main" xmlns:mc="{OFFICE}/markup-compatibility/2006" '
    f'xmlns:wp="{OFFICE}/drawingml/2006/wordprocessingDrawing" '
    f'xmlns:m="{OFFICE}/officeDocument/2006/math"'
)
PICTURE = (
    '<w:r><w:drawing><wp:extent cx="900" cy="900"/><wp:docPr descr="A chart"/>'
    '<a:blip r:embed="image"/></w:drawing></w:r>'
)
SCAN = "q 612 0 0 792 0 0 cm /Stripes Do Q "


def save(folder, name, content=b"hello"):
    file = folder / name
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(content)
    return file


def read_back(folder, name, content):
    """The text of a file that must be read without a remark."""
    found = read_folder(save(folder, name, content))
    assert found.summary == ""
    return found.texts[name]


def xml(tag, content):
    return f"<w:{tag} {NAMESPACES}>{content}</w:{tag}>"


def run(text, look=""):
    return f"<w:r><w:rPr>{look}</w:rPr><w:t>{html.escape(text)}</w:t></w:r>"


def paragraph(*runs):
    return f"<w:p>{''.join(runs)}</w:p>"


def relationships(**targets):
    rows = "".join(
        f'<Relationship Id="{kind}" Type="{LINKS}/{kind}" Target="{target}"/>'
        for kind, target in targets.items()
    )
    return f'<Relationships xmlns="{OFFICE}/package/2006/relationships">{rows}</Relationships>'


def docx(body, **linked):
    """Each keyword is a kind of part, which is its id too, and gives (name, content)."""
    targets = {kind: name for kind, (name, _) in linked.items()}
    parts = {
        "_rels/.rels": relationships(officeDocument="word/document.xml"),
        "word/_rels/document.xml.rels": relationships(hyperlink="https://example.org", **targets),
        "word/document.xml": xml("document", f"<w:body>{body}</w:body>"),
        **{f"word/{name}": content for name, content in linked.values()},
    }
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def line(text, y=700, look="", x=72):
    return f"q BT /F 11 Tf {look} {x} {y} Td ({text}) Tj ET Q "


def pdf(*pages, notes=(), group="", trailer=""):
    """`notes` are the first page's annotations, and `group` is what "/Group Do" draws."""

    def stream(content, entries=""):
        return f"<<{entries} /Length {len(content)}>>\nstream\n{content}\nendstream"

    def references(start, count, step=1):
        return " ".join(f"{start + step * index} 0 R" for index in range(count))

    resources = (
        "/Resources <</Font <</F <</Type/Font /Subtype/Type1 /BaseFont/Helvetica>> >> "
        "/XObject <</Stripes 3 0 R /Group 4 0 R>> /Properties <</Off 5 0 R>> "
        "/ExtGState <</Clear <</ca 0>> >> >>"
    )
    fields, first_page = references(6, len(notes)), 6 + len(notes)
    image = "/Subtype/Image /Width 200 /Height 1 /ColorSpace/DeviceGray /BitsPerComponent 8"
    objects = [
        f"<</Type/Catalog /Pages 2 0 R /AcroForm <</Fields [{fields}]>> "
        "/OCProperties <</OCGs [5 0 R] /D <</OFF [5 0 R]>> >> >>",
        f"<</Type/Pages /Count {len(pages)} /Kids [{references(first_page, len(pages), 2)}]>>",
        stream("!~" * 100, image),
        stream(group, f"/Subtype/Form /BBox [0 0 9999 9999] {resources}"),
        "<</Type/OCG /Name (Off)>>",
        *(f"<</Type/Annot {note}>>" for note in notes),
    ]
    for number, content in enumerate(pages):
        page = f"/Type/Page /Parent 2 0 R /MediaBox [0 0 612 792] /Contents {len(objects) + 2} 0 R"
        objects += [f"<<{page} {resources} /Annots [{'' if number else fields}]>>", stream(content)]
    text, table = "%PDF-1.5\n", f"xref\n0 {len(objects) + 1}\n{0:010} 65535 f \n"
    for number, content in enumerate(objects, start=1):
        table += f"{len(text):010} 00000 n \n"
        text += f"{number} 0 obj\n{content}\nendobj\n"
    ending = f"trailer\n<</Size {len(objects) + 1} /Root 1 0 R {trailer}>>\nstartxref\n{len(text)}"
    return f"{text}{table}{ending}\n%%EOF".encode("latin-1")
