import random

import pytest

from robin_tui.terminal.tokens import ESCAPE, MAX_PASTE, Pasted, Tokenizer

SEQUENCES = [
    b"\x1b[A",
    b"\x1bOA",
    b"\x1bOP",
    b"\x1b[3~",
    b"\x1b[1;5C",
    b"\x1b[<0;12;7M",
    b"\x1b[M \xa5\xb1",
    b"\x1b[[A",
    b"\x1b[3$",
    b"\x1b[?2026;2$y",
    b"\x1b]11;rgb:00/00/00\x07",
    b"\x1bP1$r0m\x1b\\",
]


def tokens(*reads, lag=True):
    """With `lag`, the Escape timer runs out after every read."""
    tokenizer, found = Tokenizer(), []
    for data in reads:
        found += tokenizer.feed(data) + (tokenizer.release_escape() if lag else [])
    return found


@pytest.mark.parametrize("sequence", SEQUENCES)
def test_a_sequence_survives_any_split(sequence):
    whole = sequence.decode("latin-1")
    splits = [(sequence[:cut], sequence[cut:]) for cut in range(1, len(sequence))]
    for reads in [*splits, [bytes([byte]) for byte in sequence]]:
        assert tokens(b"a", *reads, b"b", lag=False) == ["a", whole, "b"]
        early = [ESCAPE] if reads[0] == b"\x1b" else []
        assert tokens(b"a", *reads, b"b") == ["a", *early, whole, "b"]


@pytest.mark.parametrize(
    ("reads", "expected"),
    [
        ([b"\x1b"], [ESCAPE]),
        ([b"\x1b", b"\x1b"], [ESCAPE, ESCAPE]),
        ([b"\x1b\x1b[A"], [ESCAPE, "\x1b[A"]),
        ([b"\x1b", b"h"], [ESCAPE, "h"]),
        ([b"\x1b\r"], [ESCAPE, "\r"]),
        ([b"\x1b", b"O", b"l", b"i"], [ESCAPE, *"Oli"]),
        ([b"\x1b", b"P", b"a", b"t"], [ESCAPE, *"Pat"]),
        ([b"\x1b", b"P", b"J"], [ESCAPE, *"PJ"]),
        ([b"\x1b1", b"x"], ["x"]),
        ([b"\x1b[1;", b"\x03"], ["\x03"]),
        ([b"\x1b[1;", b"\x1b[B"], ["\x1b[B"]),
        ([b"\x1b[", b"1" * 5000, b"2" * 5000, b"~x"], ["x"]),
        ([b"\xff\xe9a\x80\xc3", b"\xab"], ["a", "ë"]),
        ([b"\xc3\x1b[A\xab"], ["\x1b[A"]),
    ],
)
def test_examples(reads, expected):
    assert tokens(*reads) == expected


def test_a_paste_is_one_token_however_it_is_split():
    data = "\x1b[200~h\rë\x1b[A\r\x1b[201~x".encode()
    for cut in range(2, len(data)):
        assert tokens(data[:cut], data[cut:]) == [Pasted("h\rë\x1b[A\r"), "x"]


def test_a_long_paste_is_cut():
    assert tokens(b"\x1b[200~", *[b"\r" * 4000] * 50, b"\x1b[201~") == [Pasted("\r" * MAX_PASTE)]


def test_a_paste_that_never_ends_does_not_trap_the_player():
    assert tokens(b"\x1b[200~abc", b"\r", b"\x03", b"x") == ["\x03", "x"]


def test_after_any_noise_the_quit_key_arrives():
    chance = random.Random(3)
    scraps = [bytes([byte]) for byte in b"\x1b\x1b\x1b[[O]P_M<0;~$\\\x07a\xc3\xff"] + [b"[200~"]
    for _ in range(2000):
        reads = [b"".join(chance.choices(scraps, k=chance.randint(1, 5))) for _ in range(3)]
        assert tokens(*reads, b"\x03")[-1] == "\x03", reads
