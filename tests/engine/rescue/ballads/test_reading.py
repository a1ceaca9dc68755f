"""A ballad's file as people write it, and get it wrong."""

from random import Random

import pytest

import engine
from engine.rescue.ballads import reading, telling
from tests.engine.playing import play_out
from tests.engine.rescue.ballads.writing import EXAMPLE, dealt


def problems(text):
    with pytest.raises(engine.PackError) as caught:
        reading.parse("goose.toml", text)
    return caught.value.problems


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ("title =", "# ", "title: expected a name, found nothing"),
        ("won =", "win =", "found 'win'"),
        (
            '"Old Midge" }',
            '"Old Mige" }',
            "whom a row names, found 'Old Mige'; did you mean Old Midge?",
        ),
        ('free = "Old Midge"', "robin = true", "the last day needs castle = true"),
        ('free = "Old Midge"', "rescues = 4", "asks for 4 rescues, and the rows hold 3"),
        ('free = "Old Midge"', "", "goal: expected something to do"),
        ('"fog"', '"fogg"', "did you mean Fog?"),
        ('"fog"', '"barred gate"', "day 1: the twist barred-gate does nothing before the castle"),
        ("bronze, 3 blue", "bronze, 3 green", "day 1, row 1: expected a villager's"),
        ("bronze, 3 blue", "3 blue", "day 1, row 1: expected one or two villagers"),
        ("bronze, 3 blue", "Old Midge, 3 blue", "day 1: names Old Midge twice"),
        ("bronze, 3 blue", "bronze, 39 blue", "day 1 takes 81 blue guards"),
        ('"bronze, 3 blue", ', "", "day 1, rows: expected three rows"),
        ("amount = 2, family", "amount = 20, family", "villager 1 (Old Midge), effect 1, amount"),
        ('gain = "brawn"', 'arm = "blue"', "keys that any knack may use"),
        ('gain = "brawn"', 'when = "prayer", gain = "prayer"', "gain: expected wit, brawn"),
        ("brawn = 4\neffects", "brawn = true\neffects", "expected a whole number from 0 to 30"),
        ("brawn = 4\neffects", 'sentence = "I win."\neffects', "found 'sentence'"),
        ("wit = 6", "wit = nan", "officer 1 (Bailiff Crake), wit"),
        ("The goose bites", "\\u001b[2J", "won: expected text on one line"),
        ("The goose bites", "honk " * 200, "at most 600 characters"),
    ],
)
def test_a_fault_is_one_problem_with_its_place(old, new, problem):
    (found,) = problems(EXAMPLE.replace(old, new, 1))
    assert found.startswith("goose.toml") and problem in found


def test_every_problem_is_named_at_once():
    text = EXAMPLE.replace("wit = 6", "wit = 99").replace('"fog"', '"smog"')
    assert len(problems(text.replace("failures", "blunders"))) == 3


def test_letter_case_brackets_and_encodings_change_nothing(tmp_path):
    text = EXAMPLE.replace('twists = "fog"', 'Twists = ["FOG"]').replace("3 blue", "3 Blue Guards")
    text = text.replace("wit = 6", 'wit = "6"')
    path = tmp_path / "goose.toml"
    path.write_bytes(text.replace("\n", "\r\n").encode("utf-16"))
    assert reading.read(path) == reading.parse("goose.toml", EXAMPLE)


def test_a_file_past_its_limits_is_refused(tmp_path):
    path = tmp_path / "goose.toml"
    path.write_text(EXAMPLE + "#" * 100_000)
    with pytest.raises(engine.PackError, match="larger than the 100 KB"):
        reading.read(path)
    day = EXAMPLE[EXAMPLE.index("[[days]]") : EXAMPLE.index("[[villagers]]")]
    assert problems(EXAMPLE + day * 5) == ("goose.toml, days: expected at most 5, found 6",)


def test_what_is_defined_but_never_used_is_a_warning():
    twist = '[[twists]]\nname = "Hail"\neffects = [{ gain = "wit", amount = 1, family = "elf" }]'
    assert list(telling.warnings(reading.parse("goose.toml", EXAMPLE + twist))) == [
        "no day has the twist Hail",
        "Hail counts the family elf, which no villager has",
    ]


def test_a_file_with_any_value_changed_is_refused_or_plays():
    luck = Random(1)
    values = [
        "0",
        "-1",
        "3",
        "true",
        '""',
        '"wit"',
        "[]",
        "{}",
        "[[]]",
        "[{}]",
        "1979-05-27",
        "inf",
    ]
    lines = EXAMPLE.split("\n")
    played = 0
    for _ in range(150):
        number = luck.choice([n for n, line in enumerate(lines) if " = " in line])
        line = f"{lines[number].partition(' = ')[0]} = {luck.choice(values)}"
        try:
            state = dealt("\n".join([*lines[:number], line, *lines[number + 1 :]]), players=1)
        except engine.PackError:
            continue
        played += play_out(state).outcome is not None
    assert played > 10


def test_a_rule_may_not_hide_that_of_a_card():
    text = EXAMPLE + '[[twists]]\nname = "Red-Roger"\neffects = [{ expose = 1 }]'
    assert problems(text) == ("goose.toml: the twist Red-Roger has the name of a card",)
