"""Turns a typed letter into the Latin one on its key, whatever Caps Lock or the layout."""

_LATIN = "qwertyuiopasdfghjklzxcvbnm"
_LAYOUTS = {
    "Russian": "йцукенгшщзфывапролдячсмить",
    "Ukrainian": "йцукенгшщзфівапролдячсмить",
    "Belarusian": "йцукенгшўзфывапролдячсміть",
    "Greek": "  ερτυθιοπασδφγηξκλζχψωβνμ",
    "Hebrew": "  קראטוןםפשדגכעיחלךזסבהנמצ",
    "Arabic": "ضصثقفغعهخحشسيبلاتنمئءؤر ىة",
    "Persian": "ضصثقفغعهخحشسیبلاتنمظطزرذدپ",
    "Korean": "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡ",
}
"""What the same keys type. Where two layouts differ, the first that has the letter decides."""

_BY_POSITION = {"ς": "w"} | {
    letter: latin
    for letters in reversed(_LAYOUTS.values())
    for letter, latin in zip(letters, _LATIN, strict=True)
    if letter != " "
}


def latin_key(character: str) -> str | None:
    """The lower-case Latin letter on the key that typed this; None if it is no letter key."""
    lower = character.lower()
    if len(lower) == 1 and lower in _LATIN:
        return lower
    return _BY_POSITION.get(lower)
