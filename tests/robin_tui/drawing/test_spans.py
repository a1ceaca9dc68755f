from hypothesis import given, settings
from hypothesis import strategies as st
from rich.cells import cell_len

from robin_tui.drawing.spans import Span, bar, fit, framed, text_of, width_of, window, wrap
from robin_tui.text.names import clean

seeded = settings(max_examples=150, derandomize=True, deadline=None, database=None)
names = st.text(max_size=30).map(clean) | st.sampled_from(
    ["ロビン", "e\u0301\u0301", "🏹x", "x[/]"]
)


@seeded
@given(
    st.lists(names, max_size=4), st.integers(0, 40), st.sampled_from(["left", "right", "centre"])
)
def test_any_name_can_be_fitted_to_any_width(texts, width, align):
    assert width_of(fit([Span(text) for text in texts], width, align)) == width


@seeded
@given(names, names, st.integers(6, 30))
def test_a_frame_stays_square_around_any_name(title, body, width):
    assert {cell_len(text_of(row)) for row in framed([body], width, title, title)} == {width}


def test_wrapping_keeps_a_word_whole_across_a_change_of_colour():
    spans = [Span("You have "), Span("Wit", "wit"), Span(", and more")]
    assert [text_of(row).strip() for row in wrap(spans, 12)] == ["You have", "Wit, and", "more"]


def test_a_bar_is_empty_or_full_only_when_it_is_certain():
    assert [text_of(bar(share, 4, "")) for share in (0, 0.01, 0.99, 1)] == [
        "░░░░",
        "█░░░",
        "███░",
        "████",
    ]


def test_a_window_always_holds_its_focus():
    assert all(focus in window(30, room, focus) for room in (1, 7, 40) for focus in range(30))


def test_cleaning_drops_control_characters_and_keeps_the_text():
    assert clean("\x1b[31mMa\u202erian\x00\n ロビン") == "[31mMarian ロビン"
