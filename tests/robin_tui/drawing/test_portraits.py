import pytest
from rich.cells import cell_len

from engine.rescue.cards import BACKS, COLOURS, Card
from engine.rescue.packs import built_in
from robin_tui.drawing import looks
from robin_tui.drawing.pixels import sheet
from robin_tui.drawing.spans import width_of
from robin_tui.rescue.cast import appearance, character, rank
from robin_tui.rescue.portraits import face, portrait

CARDS = built_in().cards
PEOPLE = [card for card in CARDS if card.kind not in COLOURS]


def size(block):
    (width,) = set(map(width_of, block))
    return width, len(block)


def test_every_card_and_back_has_a_picture_of_each_size():
    for card in (*CARDS, *BACKS.values(), Card("gold", "李"), Card("red")):
        assert size(face(card)) == (6, 3)
        assert size(portrait(card)) == (10, 5)
        assert size(portrait(card, large=True)) == (16, 8)
        assert size(portrait(card, width=13)) == (13, 5)


def test_no_two_people_share_a_portrait_or_a_line():
    for own in (character, lambda card: str(portrait(card)), lambda c: str(portrait(c, True))):
        assert len(set(map(own, PEOPLE))) == len(PEOPLE)
    assert max(len(character(card)) for card in CARDS) <= 60
    assert [card.name for card in PEOPLE if not appearance(card)] == ["The Castle"]


def test_the_built_in_portraits_and_every_word_of_the_vocabulary_pass_the_check():
    vocabulary = looks.vocabulary()
    dyes = vocabulary.pop("dye")
    words = [word for layer in vocabulary.values() for word in layer]
    assert len(words) == len(set(words))
    for text in (*map(appearance, CARDS), *words, *(f"hood:{dye}" for dye in dyes)):
        looks.check(text)


def test_every_part_is_drawn_at_both_sizes():
    small, large = ({k: set(v) for k, v in sheet(n).items()} for n in ("people", "people_large"))
    assert small == large


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        ("tan hoood", "a part or a trade in place of 'hoood' .such as hood"),
        ("hood:gren", "a dye in place of 'gren' .such as green"),
        ("hood:", "a dye in place of ''"),
        ("axe:red", "only on hair, a hat or clothes"),
        ("baker:red", "no dye on the trade"),
    ],
)
def test_a_word_that_means_nothing_is_named_and_does_not_stop_the_drawing(words, complaint):
    with pytest.raises(ValueError, match=complaint):
        looks.check(words)
    assert looks.look_of("Ann", f"{words} bow").tool == "bow"


def test_a_name_alone_gives_the_same_look_for_ever():
    assert (
        looks.look_of("Zoe")
        == looks.look_of("ZOE")
        == looks.Look("dark", "rosy", "mop", "", "feather", "laced", "", "black", "buff", "blue")
    )


@pytest.mark.parametrize(
    ("name", "words", "tool"),
    [
        ("Tom the Baker", "", "loaf"),
        ("Ida Goldsmith", "", "hammer"),
        ("Ida Locksmith", "", "key"),
        ("Viking Joe", "", ""),
        ("Tom the Baker", "Archer", "bow"),
        ("Tom", "archer, axe", "axe"),
    ],
)
def test_a_trade_brings_its_tool_and_later_words_win(name, words, tool):
    assert looks.look_of(name, words).tool == tool


def test_a_packs_own_portrait_and_line_replace_those_of_a_built_in_name():
    plain = Card("leader", "Maid Marian", 4)
    own = Card("leader", "Maid Marian", 4, portrait="knight", line="Armed.")
    assert character(own) == "Armed."
    assert portrait(own) != portrait(plain)
    assert portrait(own, large=True) != portrait(plain, large=True)


def test_a_rank_fits_and_a_face_down_guard_gives_nothing_away():
    assert rank(Card("red", "Forester", 1, 1, 9)) == "Forester"
    assert rank(Card("blue", "", 1, 9, 1)) == "Pikeman"
    assert rank(Card("sheriff", "The Sheriff")) == "Sheriff"
    assert cell_len(rank(Card("blue", "城の見張り番"))) == 8
    assert rank(BACKS["red"]) == character(BACKS["red"]) == ""
