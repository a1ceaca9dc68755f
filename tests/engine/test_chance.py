from collections import Counter

from engine.chance import draw, shuffled, stream


def test_every_order_is_about_as_likely():
    luck = stream(1)
    orders = Counter(shuffled("abc", luck) for _ in range(6000))
    assert len(orders) == 6
    assert all(900 < count < 1100 for count in orders.values())


def test_a_draw_is_the_top_of_the_shuffle():
    assert draw(range(20), 5, stream(1)) == shuffled(range(20), stream(1))[:5]


def test_each_purpose_has_a_stream_of_its_own():
    assert stream(1, "deck").random() == stream("1", "deck").random() != stream(1, "lots").random()
