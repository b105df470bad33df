"""A line of help for each word that the language itself gives a meaning."""

from rulewright.present.words import gettext_noop

# By how each is called.
FUNCTIONS = {
    "min(a, b, …)": gettext_noop("The lowest of several numbers, or of a list."),
    "max(a, b, …)": gettext_noop("The highest of several numbers, or of a list."),
    "sum(list)": gettext_noop("The total of a list."),
    "len(list)": gettext_noop("How many items there are."),
    "floor(x)": gettext_noop("Rounded down."),
    "ceil(x)": gettext_noop("Rounded up."),
    "round(x)": gettext_noop("Rounded to the nearest, with halves going up."),
    "abs(x)": gettext_noop("The number without its sign."),
    "clamp(x, lowest, highest)": gettext_noop("The number, held between the other two."),
    "any(list)": gettext_noop("Whether at least one item is true."),
    "all(list)": gettext_noop("Whether every item is true."),
    "range(first, last)": gettext_noop("The whole numbers from the first to the last."),
    "sort(list)": gettext_noop("The list with its lowest first."),
    "reverse(list)": gettext_noop("The list backwards."),
    "faces(2d10)": gettext_noop("The dice one by one, as a list, lowest first."),
    "draw(table, 2)": gettext_noop("That many different rows of a table."),
    "record(rope=1)": gettext_noop("A map with these keys and values."),
    "keys(map)": gettext_noop("The keys of a map, as a list."),
    "values(map)": gettext_noop("The values of a map, as a list."),
    "without(list, item)": gettext_noop("A list less one item, or a map less one key."),
    "repeat(item, 3)": gettext_noop("A list with the item that many times."),
    "count(list, item)": gettext_noop("How many times the item is in the list."),
    "tally(list)": gettext_noop("A map of how many there are of each item."),
    "highest(list, 2)": gettext_noop("That many of the highest items."),
    "lowest(list, 2)": gettext_noop("That many of the lowest items."),
    "largest_set(list)": gettext_noop("How many are in the largest group that match."),
    "longest_run(list)": gettext_noop("The length of the longest straight."),
    "dice(2d6 + 1)": gettext_noop("Dice to keep, and roll later."),
    "roll(dice)": gettext_noop("Rolls dice that were kept, and gives their total."),
    "mean(dice)": gettext_noop("The average of some dice, or of a list."),
    "deal(list, 2)": gettext_noop("Takes items out of a list at random."),
    "text(x)": gettext_noop("A value as a text."),
    "join(list, ', ', ' and ')": gettext_noop("The items of a list, as one text."),
    "capital(text)": gettext_noop("The text with a capital first letter."),
    "a(text)": gettext_noop("The text with 'a' or 'an' before it."),
    "plural(number, 'wolf', 'wolves')": gettext_noop("The word for one, or the word for several."),
    "decimal(x, places)": gettext_noop("A number written with a decimal point."),
}
STATEMENTS = {
    "return": gettext_noop("Ends the rule, and gives its result."),
    "break": gettext_noop("Leaves the loop."),
    "continue": gettext_noop("Goes on to the loop's next turn."),
}
TABLE_ARGUMENTS = {
    "modifier": gettext_noop("Adds to the table's roll."),
    "total": gettext_noop("Takes this total, and does not roll."),
    "row": gettext_noop("Takes the row with this id."),
}
TYPES = {
    "int": gettext_noop("A whole number."),
    "number": gettext_noop("A number, which may be a fraction."),
    "bool": gettext_noop("Yes or no, written true or false."),
    "text": gettext_noop("Any text."),
    "dice": gettext_noop("Dice to keep, and roll later."),
    "record": gettext_noop("Values under names."),
    "any": gettext_noop("Any value."),
    "list of": gettext_noop("A list, with its items' type to follow."),
    "map of": gettext_noop("Values under keys, with their type to follow."),
}
