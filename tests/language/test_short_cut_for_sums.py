from hypothesis import given, settings
from hypothesis import strategies as st

from rulewright import Limits
from rulewright.core.places import Place
from rulewright.language.parser import parse_expression
from rulewright.language.sums import parse_sum
from rulewright.language.syntax import Shape

TERMS = st.from_regex(
    r" ?([0-9]{0,2}d(6|66|100|0[0-9])(kh|kl2|dh1|dl|!|!!|!p|cs>=7|cs<3)?|[0-9]{1,3}) ?", fullmatch=True
)


def laid_out(value):
    if isinstance(value, Shape):
        return type(value), {name: laid_out(part) for name, part in vars(value).items()}
    return [laid_out(item) for item in value] if type(value) is tuple else value


@settings(derandomize=True, deadline=None)
@given(TERMS, st.lists(st.tuples(st.sampled_from("+-"), TERMS), max_size=3))
def test_it_gives_the_tree_that_the_grammar_does(first, rest):
    place = Place.of_text(first + "".join(sign + term for sign, term in rest))
    assert laid_out(parse_sum(place, Limits())) == laid_out(parse_expression(place, Limits()))


def test_anything_else_is_left_to_the_grammar():
    for text in ("", "-1d6", "1d6!=5", "1d6 + x", "1d6 2", "1.5", "2d6r1", "1d6+", "1d6\n"):
        assert parse_sum(Place.of_text(text), Limits()) is None
