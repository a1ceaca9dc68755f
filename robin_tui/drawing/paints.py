"""The colours of pixels. A picture names each by one character; a capital is the darker one."""

# Each row: true colour, then the choice among 256 colours and among 16.
PAINTS: dict[str, tuple[str, int, str]] = {
    "k": ("#1b1a22", 234, "black"),
    "w": ("#f6f1e4", 231, "bright_white"),
    "W": ("#cfc6b0", 187, "white"),
    "i": ("#bcc7d2", 251, "white"),  # Iron and stone, from light to dark.
    "I": ("#8592a1", 246, "bright_black"),
    "j": ("#5a6474", 241, "bright_black"),
    "J": ("#353948", 237, "bright_black"),
    "r": ("#dc4a3d", 167, "bright_red"),
    "R": ("#9c2c30", 124, "red"),
    "o": ("#f08f36", 208, "bright_red"),
    "O": ("#bd5d24", 166, "red"),
    "y": ("#f9d65c", 221, "bright_yellow"),
    "Y": ("#cf9d35", 178, "yellow"),
    "l": ("#9ad35f", 113, "bright_green"),
    "g": ("#52a84b", 71, "green"),
    "G": ("#2f7540", 28, "green"),
    "a": ("#a5dcf2", 153, "bright_cyan"),
    "A": ("#3fa8ad", 37, "cyan"),
    "b": ("#5193e0", 68, "bright_blue"),
    "B": ("#3259a8", 25, "blue"),
    "v": ("#ad78da", 140, "bright_magenta"),
    "V": ("#71479f", 97, "magenta"),
    "u": ("#d6aa6e", 180, "yellow"),  # Wood and leather, from light to dark.
    "n": ("#a06a3a", 130, "yellow"),
    "N": ("#6b442a", 94, "red"),
    "U": ("#3d281d", 236, "bright_black"),
    "p": ("#f0908e", 210, "bright_red"),
    "m": ("#a5383c", 131, "red"),
    "1": ("#fbd6b2", 223, "bright_yellow"),  # Skin, from light to dark.
    "2": ("#ebb486", 216, "bright_yellow"),
    "3": ("#cf9060", 173, "yellow"),
    "4": ("#a86d44", 130, "yellow"),
    "5": ("#855233", 94, "yellow"),
    "q": ("#28456b", 24, "black"),  # Backdrops: blue, red, green, gold, violet.
    "x": ("#5e2a33", 52, "black"),
    "z": ("#1d4c44", 23, "black"),
    "e": ("#5c4a22", 58, "black"),
    "d": ("#42325f", 54, "black"),
    "f": ("#225637", 22, "green"),  # Trees, further and further off.
    "F": ("#173524", 235, "black"),
    "6": ("#171c3a", 17, "black"),  # The sky at dusk, from above to the horizon.
    "7": ("#33295c", 54, "blue"),
    "8": ("#74396f", 96, "magenta"),
    "9": ("#c85a5e", 167, "red"),
    "0": ("#f2a05c", 215, "yellow"),
    "+": ("#72b9e8", 117, "cyan"),  # The sky by day.
    "-": ("#86bfb8", 109, "cyan"),  # Hills and trees in the haze.
    "=": ("#54977f", 72, "cyan"),
}

ON_LIGHT: dict[str, tuple[str, int, str]] = {
    "f": ("#6fa56c", 108, "green"),
    "F": ("#bdd3a8", 151, "white"),
}
"""On a light table, what is far off fades to white and not to black."""
