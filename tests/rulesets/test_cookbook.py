"""Each recipe's pinned chance, worked out here without the engine, and the page that shows the recipes."""

import re
from fractions import Fraction
from itertools import combinations, permutations, product
from pathlib import Path

import pytest

import rulewright

ROOT = Path(__file__).parents[2]
FOLDER = ROOT / "rulesets" / "cookbook"
RECIPES = sorted(path.stem for path in FOLDER.glob("*.yaml") if path.stem not in ("about", "examples"))
D4, D6, D8, D10 = (range(1, sides + 1) for sides in (4, 6, 8, 10))


def share(outcomes):
    outcomes = list(outcomes)
    return Fraction(sum(outcomes), len(outcomes))


def chance(holds, *dice):
    return share(holds(*faces) for faces in product(*dice))


def door_opens(a, b, a_again, b_again):
    return 6 in (a, b) or (a != 1 and a_again == 6) or (b != 1 and b_again == 6)


def oil_is_gone(*throws):
    """Each throw is a d12, which stands for a d6 or a d4 by its remainder."""
    sides = 6
    for throw in throws:
        if sides and throw % sides < 2:
            sides = 4 if sides == 6 else 0
    return sides == 0


def storms(*throws):
    sky = 0
    for throw in throws:
        sky = [[0, 0, 0, 0, 1, 1], [0, 0, 1, 1, 2, 2], [1, 1, 1, 1, 2, 2]][sky][throw - 1]
    return sky == 2


HITS, MISSES = [0, 1, 1, 2, 0, 1], [0, 0, 1, 1, 0, 1]
CHANCES = {
    "action-die": chance(lambda die, a, b: die + 2 > max(a, b), D6, D10, D10),
    "best-of-pool": chance(lambda *dice: dice.count(6) >= 2, D6, D6, D6),
    "pushed-pool": chance(door_opens, D6, D6, D6, D6),
    "symbols": chance(lambda a, b, misses: a + b > misses, HITS, HITS, MISSES),
    # In these two, a die that explodes has made the target already.
    "wild-die": chance(lambda trait, wild: max(trait, wild) < 4, D8, D6),
    "roll-and-keep": chance(lambda *dice: sum(dice) - min(dice) < 11, D10, D10, D10),
    "matching-sets": Fraction(10 * 9 * 8 * 7, 10**4),
    "percentile": chance(
        lambda units, *tens: any(1 <= 10 * ten + units <= 45 for ten in tens), *[range(10)] * 3
    ),
    "supply-die": chance(oil_is_gone, *[range(12)] * 3),
    "initiative-cards": share(min(a, b) < bear for a, b, bear in permutations(range(10), 3)),
    "token-bag": share(pair == ("a", "a") for pair in combinations("ccccaa", 2)),
    "rumours": share(rumour == 2 for rumour in (2, 3, 4)),
    # 7 to 2 is 3:1, and the fort makes it 2:1, which wins on a 5 or a 6.
    "combat-odds": chance(lambda die: die >= 5, D6),
    "hex-weather": chance(storms, D6, D6),
    "npc": Fraction(1, 3) * Fraction(1, 3) * Fraction(2, 4),
    "inventory": chance(lambda ingots: 2 + 0.5 + 5 * ingots > 10, D4),
}


@pytest.fixture(scope="module")
def cookbook():
    return rulewright.load("cookbook")


@pytest.mark.parametrize("recipe", RECIPES)
def test_a_recipe_stands_alone_and_pins_the_right_chance(recipe):
    text = (FOLDER / f"{recipe}.yaml").read_text(encoding="utf-8")
    report = rulewright.check(rulewright.Document(text))
    assert (list(report), report.examples) == ([], 1)
    [example] = rulewright.read_data(FOLDER / f"{recipe}.yaml")["examples"].values()
    assert [Fraction(pinned) for pinned in example["chance"].values()] == [CHANCES[recipe]]


def test_the_page_shows_every_recipe_as_its_file_has_it():
    page = (ROOT / "docs" / "gm" / "cookbook.md").read_text(encoding="utf-8")
    shown = dict(re.findall(r'```yaml title="([\w-]+)\.yaml"\n(.*?)```', page, re.DOTALL))
    assert shown == {recipe: (FOLDER / f"{recipe}.yaml").read_text(encoding="utf-8") for recipe in CHANCES}


@pytest.mark.parametrize(
    ("rule", "inputs", "dice", "said"),
    [
        ("take_a_risk", {}, [3, 5, 4], "Your 5 beats one die. You do it, at a cost."),
        ("take_a_risk", {}, [3, 5, 5], "Your 5 beats neither die. It goes wrong."),
        ("pull_a_job", {"pool": 0}, [6, 6], "The job is done cleanly."),
        ("pull_a_job", {"pool": 0}, [6, 2], "The job is botched."),
        ("force_the_door", {"pool": 3}, [1, 2, 3, 1, 6], "You push, and take 2 bruises."),
        ("brave_the_rapids", {"peril": 0}, [1, 5], "You spot a short cut."),
        ("brave_the_rapids", {}, [4, 1, 6], "You lose an oar."),
        ("try_a_stunt", {"trait": "1d4"}, [4, 4, 1, 5], "With 9, you pull it off and add 1 flourish."),
        ("recite_a_poem", {}, [10, 2, 3, 4], "With 17 against 15, the court is moved."),
        ("weave_a_spell", {}, [3, 7, 3, 7], "2 dice show 7, so the spell has a power of 7."),
        ("weave_a_spell", {"pool": 5}, [3, 7, 3, 7, 3], "3 dice show 3, so the spell has a power of 3."),
        ("search_the_archive", {"bonus": -1}, [10, 10, 3], "With 100 against 45, you find only dust."),
        ("burn_oil", {"hours": 5}, [2, 1], "The lantern is out."),
        ("pick_up", {"item": "torch", "number": 3}, [], "The pack weighs 1.5, which is no trouble."),
    ],
)
def test_a_recipe_says_its_result(cookbook, rule, inputs, dice, said):
    assert said in cookbook.run(rule, inputs, dice=dice).text


def test_what_is_dealt_stays_out(cookbook):
    assert cookbook.run("sneak_past", dice=[5, 1]).sheets["bag"]["tokens"] == ["calm"] * 3 + ["alarm"] * 2
    town, heard = {}, set()
    for seed in range(4):
        result = cookbook.run("ask_around", {"town": town}, seed=seed)
        town, heard = result.sheets["town"], heard | set(result.text)
    assert len(heard) == 4
    with pytest.raises(rulewright.Refused):
        cookbook.run("ask_around", {"town": town})
