"""The promise to programs: these names and signatures may grow, but never shrink or change."""

import inspect
import pkgutil
from importlib import import_module
from pathlib import Path

import pytest

import total10

TABLE = "face_up=(), face_down=None, gone=()"
PLAY = "snatching=True, fresh_cards=False"
SIGNATURES = {
    "is_win": "(hand, rules='plus')",
    "penalty": "(hand, rules='plus')",
    "partitions": "(hand, rules='plus')",
    "solve": "(hand, rules='plus')",
    "explain": "(cards, rules='plus')",
    "check": "(text, cards=None, rules='plus')",
    "distance": "(hand, rules='plus', *, gone=())",
    "outs": "(hand, rules='plus', *, gone=())",
    "suggest": f"(hand, rules='plus', *, {TABLE}, players=None, turns=None, {PLAY})",
    "rank_discards": f"(cards, rules='plus', *, {TABLE}, players=None, {PLAY})",
    "rank_snatches": f"(hand, card, rules='plus', *, {TABLE}, players=None, fresh_cards=False)",
    "best_discard": f"(cards, rules='plus', *, {TABLE}, players=None)",
    "suggest_snatch": f"(hand, card, rules='plus', *, {TABLE}, players=None)",
    "win_chance": f"(hand, rules='plus', *, turns, {TABLE})",
    "odds": "(rules='plus')",
    "get_include": "()",
    "Card": "(rank, suit=None)",
    "Hand": "(cards=(), *, max_copies=None)",
    "Deck": "(copies)",
    "Rules": "(variant='plus', decks=None, whole_numbers=False, *, "
    "target=10, hand_size=10, groups='each_suit', deck=None)",
}
MEMBERS = {
    "Card": "ascii code from_code rank suit",
    "Hand": "ascii codes count from_codes max_copies of_suit swap",
    "Deck": "count standard to_dict",
    "Rules": """boxed deck decks for_players groups hand_size is_standard replace target to_dict
        variant whole_numbers""",
    "Group": "cards expression suit to_dict",
    "Partition": "groups is_win leftover penalty reason to_dict",
    "Expression": "ascii numbers value",
    "Advice": "best options to_dict",
    "Swap": "chance discard distance forecast outs reason score take target to_dict",
    "Forecast": "points to_dict win",
    "Odds": "chance deals distance penalty rules to_dict winning_hands wins",
}
OTHER_NAMES = """Suit Variant Total10Error CardError HandError RulesError ExpressionError
    IllegalMove Message RecordError __version__"""
MODULES = ["arithmetic", "batch", "chinese_ten", "cli", "envs", "game", "testing"]


def public(names):
    return sorted(name for name in names if not name.startswith("_"))


def test_the_public_names_are_just_these():
    assert sorted(total10.__all__) == sorted({*SIGNATURES, *MEMBERS, *OTHER_NAMES.split()})
    assert public(set(vars(total10)) - set(MODULES)) == public(total10.__all__)


def test_the_public_modules_are_just_these():
    assert public(module.name for module in pkgutil.iter_modules(total10.__path__)) == MODULES


@pytest.mark.parametrize("name", MODULES)
def test_a_public_module_has_all_that_it_lists(name):
    module = import_module(f"total10.{name}")
    assert [name for name in module.__all__ if not hasattr(module, name)] == []


@pytest.mark.parametrize("name", SIGNATURES)
def test_a_call_keeps_its_signature(name):
    parameters = inspect.signature(getattr(total10, name)).parameters.values()
    bare = inspect.Signature([each.replace(annotation=each.empty) for each in parameters])
    assert str(bare) == SIGNATURES[name]


@pytest.mark.parametrize("name", MEMBERS)
def test_a_type_has_just_these_members_and_lives_at_its_public_path(name):
    kind = getattr(total10, name)
    assert public(dir(kind)) == MEMBERS[name].split()
    assert (kind.__module__, kind.__name__) == ("total10", name)


@pytest.mark.parametrize("name", SIGNATURES | MEMBERS)
def test_help_has_something_to_say(name):
    assert inspect.getdoc(getattr(total10, name))


def test_every_extension_ships_with_its_stubs():
    home = Path(total10.__file__).parent
    extensions = [path for path in home.rglob("*") if path.suffix in (".so", ".pyd")]
    assert extensions
    assert (home / "py.typed").exists()
    assert all(path.with_name(path.name.split(".")[0] + ".pyi").exists() for path in extensions)
