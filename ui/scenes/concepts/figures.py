"""The two spaces side by side: a grid of days, and the conjunctions from general to specific."""

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import cache

from core.theory.concepts import DAYS, NEVER, PATTERNS, as_general, extension
from core.theory.outlines import Corner, Outline, Shape, rectangle
from ui.stage import marks
from ui.stage.parts import Edit, Part, plot
from ui.stage.viewer import Frame, Viewer
from ui.words import Words

# Neighbouring rows and columns differ in one attribute, so a conjunction's days lie together.
ORDER = ("00", "01", "11", "10")
CELLS = {day: (ORDER.index(day[2:]), 3 - ORDER.index(day[:2])) for day in DAYS}
CHIP = 0.036, 0.28  # Half its width and height.
LEVELS = ((0,), (-1.2,), (-2.4, -3.15, -3.9), (-5.1, -5.85, -6.6), (-7.8, -8.55))


def in_words(words: Words, pattern: str) -> str:
    if pattern == NEVER:
        return words("concepts.no_day")
    named = [words(f"concepts.value.a{k}{bit}") for k, bit in enumerate(pattern) if bit != "#"]
    return ", ".join(named) or words("concepts.any_day")


def cell(
    day: str, left: float = -0.47, right: float = 0.47, low: float = -0.47, high: float = 0.47
) -> Shape:
    x, y = CELLS[day]
    return rectangle(x + left, x + right, y + low, y + high)


def lit(days: int, color: str, name: str) -> list[Part]:
    shapes = [cell(day) for i, day in enumerate(DAYS) if days >> i & 1]
    return marks.region(Outline(shapes), color, name)


def days_plot(
    viewer: Viewer, painted: Sequence[Part], handles: Sequence[Part], votes: Sequence[int]
) -> Part:
    """`votes` says how many of the hypotheses in view accept each day."""
    words = viewer.words

    def ticks(first: int, values: list[int]) -> Part:
        names = [
            "<br>".join(words(f"concepts.value.a{first + k}{bit}") for k, bit in enumerate(pair))
            for pair in ORDER
        ]
        return {
            "tickvals": values,
            "ticktext": names,
            "showgrid": False,
            "zeroline": False,
            "tickangle": 0,
        }

    x, y = zip(*CELLS.values(), strict=True)
    under = marks.area(*marks.joined(map(cell, DAYS)), "$guide/0.08")
    codes = marks.labels(x, [v + 0.33 for v in y], DAYS, "$point", bare=20)
    frame, heading = Frame((-0.52, 3.52), (-0.52, 3.52)), words("concepts.days")
    layout = {"xaxis": ticks(2, [0, 1, 2, 3]), "yaxis": ticks(0, [3, 2, 1, 0])}
    figure = [under, *painted, codes]
    # Without brackets, a spreadsheet would read the day 0010 as ten.
    rows = ([f"({day})", in_words(words, day), n] for day, n in zip(DAYS, votes, strict=True))
    return {"table": [["x", heading, "✓"], *rows]} | plot(
        "days",
        viewer.frame("days", frame),
        ("", ""),
        heading,
        figure,
        handles,
        [],
        layout,
        heading=heading,
        share=0.85,
    )


def day_picks(words: Words, edit: Callable[[str], Edit]) -> list[Part]:
    return [
        marks.pick(
            f"day-{day}", f"{day}: {in_words(words, day)}", *CELLS[day], edit(day), box=(0.47, 0.47)
        )
        for day in DAYS
    ]


def ballots(
    words: Words, total: int, votes: Sequence[int], examples: Sequence[tuple[str, bool]]
) -> list[Part]:
    """Each day's votes for and against, as numbers and as a bar. A given label is filled in."""
    given, boxes, bars = set(examples), [], []
    texts: dict[bool, list[tuple[float, float, str]]] = {True: [], False: []}
    for day, count in zip(DAYS, votes, strict=True):
        x, y = CELLS[day]
        for label, side, sign, number in ((True, -1, "✓", count), (False, 1, "✕", total - count)):
            if chosen := (day, label) in given:
                boxes.append(cell(day, 0.235 * side - 0.2, 0.235 * side + 0.2, -0.3, 0.2))
            texts[chosen].append((x + 0.235 * side, y + 0.06, sign))
            texts[chosen].append((x + 0.235 * side, y - 0.16, str(number)))
        if count:
            bars.append(cell(day, -0.43, -0.43 + 0.86 * count / total, -0.43, -0.35))
    painted = [
        marks.area(
            *marks.joined(cell(day, -0.43, 0.43, -0.43, -0.35) for day in DAYS), "$guide/0.25"
        ),
        marks.area(*marks.joined(bars), "$best", words("concepts.legend.votes")),
        marks.area(*marks.joined(boxes), "$point", words("concepts.legend.example")),
    ]
    for chosen, color in ((False, "$point"), (True, "$paper")):
        x_all, y_all, shown = zip(*texts[chosen], strict=True) if texts[chosen] else ((), (), ())
        painted.append(marks.labels(x_all, y_all, shown, color, bare=20))
    return painted


@cache
def _places() -> dict[str, Corner]:
    """Each level has one condition more than the last, and is folded into a few rows."""
    places: dict[str, Corner] = {NEVER: (0.5, -9.75)}
    for conditions, rows in enumerate(LEVELS):
        level = [h for h in PATTERNS if 4 - h.count("#") == conditions]
        level.sort(key=lambda h: h.replace("1", "2").replace("#", "1"))
        for i, h in enumerate(level):
            places[h] = (0.5 + 0.93 * ((i + 0.5) / len(level) - 0.5), rows[i % len(rows)])
    return places


@cache
def _edges() -> list[tuple[str, str]]:
    """Each hypothesis with those that are one condition more specific."""
    space = (*PATTERNS, NEVER)
    sizes = {h: extension(h).bit_count() for h in space}
    return [
        (g, h) for g in space for h in space if as_general(g, h) and sizes[g] == (2 * sizes[h] or 1)
    ]


def chips(hypotheses: Collection[str], grow: float = 1) -> list[Shape]:
    dx, dy = CHIP[0] * grow, CHIP[1] * grow
    return [
        rectangle(x - dx, x + dx, y - dy, y + dy) for x, y in map(_places().__getitem__, hypotheses)
    ]


def framed(
    hypotheses: Collection[str], color: str, name: str, dash: str = "solid", grow: float = 1
) -> Part:
    return marks.curve(*marks.joined(chips(hypotheses, grow), closed=True), color, name, 2.5, dash)


def hypotheses_plot(
    viewer: Viewer,
    space: Sequence[str],
    alive: Collection[str],
    name: str,
    over: Sequence[Part],
    edits: Mapping[str, Edit],
) -> Part:
    """The living ones are tinted, and joined where one is next more general than another."""
    words, places = viewer.words, _places()
    joins = [[places[g], places[h]] for g, h in _edges() if g in alive and h in alive]
    dead = [h for h in space if h not in alive]

    def written(names: Collection[str], color: str) -> Part:
        x, y = ([places[h][k] for h in names] for k in (0, 1))
        return marks.labels(x, y, list(names), color, bare=35)

    bands = [rectangle(0, 1, rows[-1] - 0.6, rows[0] + 0.6) for rows in LEVELS[::2]]
    painted = [
        marks.area(*marks.joined(bands), "$guide/0.08"),
        marks.curve(*marks.joined(joins), f"$best/{0.15 if len(alive) > 30 else 0.45}", width=1),
        marks.area(*marks.joined(chips(alive)), "$paper"),
        marks.area(*marks.joined(chips(alive)), "$best/0.25", name),
        *over,
        written(dead, "$guide/0.9"),
        written(alive, "$point"),
    ]
    handles = [
        marks.pick(f"hypothesis-{h}", f"{h}: {in_words(words, h)}", *places[h], edit, box=CHIP)
        for h, edit in edits.items()
    ]
    frame = viewer.frame(
        "hypotheses", Frame((0, 1), (-10.35 if NEVER in space else -9.15, 0.6), str(len(space)))
    )
    hidden = {"showticklabels": False, "showgrid": False, "zeroline": False}
    middles = [sum(rows) / len(rows) for rows in LEVELS]
    levels = hidden | {"showticklabels": True, "tickvals": middles, "ticktext": list("01234")}
    layout = {"xaxis": hidden, "yaxis": levels, "margin": {"l": 44, "r": 4, "t": 26, "b": 8}}
    titles, heading = ("", words("concepts.conditions")), words("concepts.hypotheses")
    table = [
        ["h", heading, name],
        *([f"({h})", in_words(words, h), int(h in alive)] for h in space),
    ]
    return {"table": table} | plot(
        "hypotheses",
        frame,
        titles,
        heading,
        painted,
        handles,
        [],
        layout,
        heading=heading,
        share=1.15,
    )
