from rulewright.core.values import Record, brief


class Unprintable:
    def __repr__(self):
        raise AssertionError("the end of a long list was looked at")


def test_a_long_value_is_cut_without_reading_it_all():
    assert brief(Record({"xs": (*range(100), Unprintable())}), 20) == "record(xs=[0, 1, 2,…"
