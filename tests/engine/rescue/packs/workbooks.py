"""The smallest workbooks that a spreadsheet would open, from CSV text or from raw rows."""

import io
import zipfile
from xml.sax.saxutils import escape

MAIN = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
LINKS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
PACKAGE = "http://schemas.openxmlformats.org/package/2006/relationships"
ODF = " ".join(
    f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
    for name in ("office", "table", "text")
)


def zipped(parts):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return data.getvalue()


def rows(text, row, number, string):
    """A cell that begins with `<` is taken as it is."""

    def cell(value):
        return (
            value if value[:1] == "<" else (number if value.isdigit() else string) % escape(value)
        )

    return "".join(row % "".join(map(cell, line.split(","))) for line in text.splitlines())


def xlsx(parts=(), after="", **sheets):
    """`after` is XML to follow each sheet's rows."""
    cells = ("<row>%s</row>", "<c><v>%s</v></c>", '<c t="inlineStr"><is><t>%s</t></is></c>')
    names = "".join(f'<sheet name="{name}" sheetId="1" r:id="{name}"/>' for name in sheets)
    links = "".join(
        f'<Relationship Id="{name}" Type="{LINKS}/worksheet" Target="worksheets/{name}.xml"/>'
        for name in sheets
    )
    root = f'<Relationship Id="a" Type="{LINKS}/officeDocument" Target="xl/workbook.xml"/>'
    return zipped(
        {
            "_rels/.rels": f'<Relationships xmlns="{PACKAGE}">{root}</Relationships>',
            "xl/workbook.xml": f'<workbook xmlns="{MAIN}" xmlns:r="{LINKS}">'
            f"<sheets>{names}</sheets></workbook>",
            "xl/_rels/workbook.xml.rels": f'<Relationships xmlns="{PACKAGE}">{links}'
            "</Relationships>",
            **{
                f"xl/worksheets/{name}.xml": f'<worksheet xmlns="{MAIN}">'
                f"<sheetData>{rows(text, *cells)}</sheetData>{after}</worksheet>"
                for name, text in sheets.items()
            },
            **dict(parts),
        }
    )


def ods(parts=(), **sheets):
    cells = (
        "<table:table-row>%s</table:table-row>",
        '<table:table-cell office:value-type="float" office:value="%s"/>',
        '<table:table-cell office:value-type="string"><text:p>%s</text:p></table:table-cell>',
    )
    padding = (
        '<table:table-row table:number-rows-repeated="1048000">'
        '<table:table-cell table:number-columns-repeated="16384"/></table:table-row>'
    )
    tables = "".join(
        f'<table:table table:name="{name}">{rows(text, *cells)}{padding}</table:table>'
        for name, text in sheets.items()
    )
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest/>",
            "content.xml": f"<office:document-content {ODF}><office:body><office:spreadsheet>"
            f"{tables}</office:spreadsheet></office:body></office:document-content>",
            **dict(parts),
        }
    )


def edited(data, old, new):
    """The workbook with this XML replaced wherever it is, or without the part named `old`."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = {name: archive.read(name).decode() for name in archive.namelist()}
    assert old in parts or old in "".join(parts.values())
    return zipped({name: text.replace(old, new) for name, text in parts.items() if name != old})


def merged(book, text, *areas):
    """One sheet. An area is its top row, left column, height and width, counting from 1."""
    grid = [line.split(",") for line in text.splitlines()]
    references = ""
    for top, left, height, width in areas:
        value = grid[top - 1][left - 1]
        for cells in grid[top - 1 : top - 1 + height]:
            covered = "<c/>" if book is xlsx else "<table:covered-table-cell/>"
            cells[left - 1 : left - 1 + width] = [covered] * width
        if book is ods:
            value = (
                f'<table:table-cell office:value-type="string" table:number-rows-spanned="{height}"'
                f' table:number-columns-spanned="{width}"><text:p>{value}</text:p>'
                "</table:table-cell>"
            )
        grid[top - 1][left - 1] = value
        corners = f"{chr(64 + left)}{top}:{chr(63 + left + width)}{top + height - 1}"
        references += f'<mergeCell ref="{corners}"/>'
    text = "\n".join(map(",".join, grid))
    return (
        ods(A=text) if book is ods else xlsx(A=text, after=f"<mergeCells>{references}</mergeCells>")
    )
