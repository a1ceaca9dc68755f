"""A terminal's cells as a PNG, to look at. It needs Pillow and the DejaVu Sans Mono font.

Block glyphs are drawn as a terminal draws them, to the edges of their cells.
"""

from functools import cache

from PIL import Image, ImageDraw, ImageFont
from rich.cells import cell_len

WIDTH, HEIGHT = 10, 20
SHADES = {"░": 0.25, "▒": 0.5, "▓": 0.75}


@cache
def font(bold):
    return ImageFont.truetype(f"DejaVuSansMono{'-Bold' if bold else ''}.ttf", 16.6)


@cache
def cell(glyph, ink, ground, bold, underline):
    image = Image.new("RGB", (WIDTH * max(1, cell_len(glyph)), HEIGHT), ground)
    pen = ImageDraw.Draw(image)
    if glyph in SHADES:
        share = SHADES[glyph]
        image.paste(
            tuple(round(i * share + g * (1 - share)) for i, g in zip(ink, ground, strict=True)),
            (0, 0, WIDTH, HEIGHT),
        )
    elif glyph == "▀":
        pen.rectangle((0, 0, WIDTH, HEIGHT // 2 - 1), ink)
    elif "▁" <= glyph <= "█":
        pen.rectangle((0, HEIGHT - HEIGHT * (ord(glyph) - ord("▀")) // 8, WIDTH, HEIGHT), ink)
    else:
        pen.text((0, 0), glyph, ink, font(bold and not "─" <= glyph <= "╿"))
    if underline:
        pen.line((0, HEIGHT - 2, WIDTH, HEIGHT - 2), ink)
    return image


def picture(lines):
    """Each line is Rich's segments."""
    lines = [list(line) for line in lines]
    width = max(sum(cell_len(segment.text) for segment in line) for line in lines)
    image = Image.new("RGB", (width * WIDTH, len(lines) * HEIGHT))
    for y, line in enumerate(lines):
        x = 0
        for text, style, _ in line:
            ink = tuple(style.color.get_truecolor()) if style and style.color else (220, 220, 220)
            ground = tuple(style.bgcolor.get_truecolor()) if style and style.bgcolor else (0, 0, 0)
            if style and style.reverse:
                ink, ground = ground, ink
            for glyph in text:
                marks = bool(style and style.bold), bool(style and style.underline)
                image.paste(cell(glyph, ink, ground, *marks), (x * WIDTH, y * HEIGHT))
                x += cell_len(glyph)
    return image
