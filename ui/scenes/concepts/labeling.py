"""Picking hypotheses, labeling days, and what is left when nothing is restricted."""

from collections.abc import Mapping, Sequence

from core.theory import concepts
from core.theory.concepts import DAYS, NEVER, PATTERNS, Example, extension
from ui.scenes.concepts import figures
from ui.scenes.concepts.figures import CELLS, in_words
from ui.scenes.concepts.state import LEARNERS, ConceptsState
from ui.stage import controls, marks
from ui.stage.parts import Edit, Lines, Part, Scene, readout, sheet, strong
from ui.stage.viewer import Viewer
from ui.words import Words

ALL_CONCEPTS = 2 ** len(DAYS)


def spaces_scene(state: ConceptsState, viewer: Viewer) -> Scene:
    words, day, pick = viewer.words, state.day, state.conjunction
    if day:
        related = [h for h in PATTERNS if concepts.accepts(h, day)]
        name, over = words("concepts.legend.accepting"), []
        painted = figures.lit(extension(day), "$own", words("concepts.legend.day"))
        note = words("concepts.note.day", day=day, meaning=in_words(words, day))
    else:
        related = [
            h for h in PATTERNS if concepts.as_general(h, pick) or concepts.as_general(pick, h)
        ]
        name, over = words("concepts.legend.related"), [figures.framed([pick], "$own", "")]
        painted = figures.lit(extension(pick), "$own", words("concepts.legend.covered"))
        note = words("concepts.note.pick", pattern=pick, meaning=in_words(words, pick))
    edits = {h: {"pick": h, "day": None} for h in PATTERNS}
    panels = [
        figures.days_plot(
            viewer,
            painted,
            figures.day_picks(words, lambda day: {"day": day}),
            concepts.votes(related if day else [pick]),
        ),
        figures.hypotheses_plot(viewer, PATTERNS, related, name, over, edits),
    ]
    readouts = [
        readout("instances", "|X|", len(DAYS), words("concepts.count.days")),
        readout("size", "|H|", len(PATTERNS), words("concepts.count.conjunctions")),
        readout("accepting", "✓", len(related), words("concepts.count.accepting"), color="$best")
        if day
        else readout(
            "covered",
            "✓",
            extension(pick).bit_count(),
            words("concepts.count.covered"),
            color="$own",
        ),
    ]
    menus = [
        controls.select(
            f"attribute-{k}",
            words(f"concepts.attribute.a{k}"),
            pick[k],
            [
                (
                    bit,
                    f"{bit}: {in_words(words, ('#' * k + bit).ljust(4, '#'))}",
                    edits[pick[:k] + bit + pick[k + 1 :]],
                )
                for bit in "#10"
            ],
        )
        for k in range(4)
    ]
    return Scene(panels, readouts, menus, [note])


def _with(examples: Sequence[Example]) -> Edit:
    return {"days": [day for day, _ in examples], "labels": [int(label) for _, label in examples]}


def label_picks(words: Words, examples: Sequence[Example]) -> list[Part]:
    """Each half of a day gives one label, or takes it back."""
    picks = []
    for day, (x, y) in CELLS.items():
        for label, key, side in ((True, "yes", -1), (False, "no", 1)):
            others = [each for each in examples if each != (day, label)]
            given = len(others) < len(examples)
            name = words(f"concepts.{'take_back' if given else key}", day=in_words(words, day))
            edit = _with(others if given else [*examples, (day, label)])
            picks.append(
                marks.pick(f"{key}-{day}", name, x + 0.235 * side, y, edit, box=(0.235, 0.47))
            )
    return picks


def example_buttons(words: Words, examples: Sequence[Example]) -> list[Part]:
    return [
        controls.button("take-back", words("concepts.undo"), _with(examples[:-1])),
        controls.button("clear", words("concepts.clear"), _with([])),
    ] * bool(examples)


def survivors_scene(
    viewer: Viewer,
    examples: Sequence[Example],
    space: Sequence[str],
    handles: Sequence[Part],
    under: Sequence[Part] = (),
    over: Sequence[Part] = (),
    edits: Mapping[str, Edit] | None = None,
) -> Scene:
    """The version space of these examples, with its boundaries and its votes."""
    words, survivors = viewer.words, concepts.version_space(examples, space)
    specific, general = concepts.boundaries(survivors)
    votes = concepts.votes(survivors)
    ballots = figures.ballots(words, len(survivors), votes, examples)
    borders = [
        figures.framed(specific, "$probe", words("concepts.legend.specific")),
        figures.framed(general, "$leverage", words("concepts.legend.general"), "dot", 1.15),
        *over,
    ]
    panels = [
        figures.days_plot(viewer, [*under, *ballots], handles, votes),
        figures.hypotheses_plot(
            viewer, space, survivors, words("concepts.legend.alive"), borders, edits or {}
        ),
    ]
    scene = Scene(panels)
    scene.readouts = [
        readout("examples", "N", len(examples), words("concepts.count.examples")),
        readout(
            "size",
            "|VS|",
            len(survivors),
            words("concepts.count.alive", total=len(space)),
            color="$best",
            bar=[len(space)],
        ),
        readout("specific", "|S|", len(specific), words("concepts.count.specific"), color="$probe"),
        readout("general", "|G|", len(general), words("concepts.count.general"), color="$leverage"),
    ]
    scene.slots["boundaries"] = [
        [f"{name} = {{{', '.join(found)}}}"] for name, found in (("S", specific), ("G", general))
    ]
    return scene


def _collapse(words: Words, examples: Sequence[Example]) -> str:
    both = concepts.labeled(examples, True) & concepts.labeled(examples, False)
    return words(f"concepts.note.{'contradiction' if both else 'empty'}")


def version_scene(state: ConceptsState, viewer: Viewer) -> Scene:
    words, examples = viewer.words, state.examples
    space = (*PATTERNS, NEVER) if state.never else PATTERNS
    picked = [state.pick] if state.pick in space else []
    under = [mark for h in picked for mark in figures.lit(extension(h), "$own", h)]
    edits = {h: {"pick": None if h == state.pick else h} for h in space}
    over = [figures.framed(picked, "$own", "", grow=1.3)]
    scene = survivors_scene(
        viewer, examples, space, label_picks(words, examples), under, over, edits
    )
    scene.controls = [
        *example_buttons(words, examples),
        controls.switch("never", words("concepts.never")),
    ]
    survivors = concepts.version_space(examples, space)
    if not survivors:
        scene.notes.append(_collapse(words, examples))
    elif len(survivors) == 1:
        scene.notes.append(
            words("concepts.note.one", pattern=survivors[0], meaning=in_words(words, survivors[0]))
        )
    elif not any(label for _, label in examples):
        scene.notes.append(words(f"concepts.note.no_positive{'_never' * state.never}"))
    return scene


def bias_scene(state: ConceptsState, viewer: Viewer) -> Scene:
    words, examples = viewer.words, state.examples
    survivors, terms = concepts.version_space(examples), concepts.simplest(examples)
    accepted = [int(any(concepts.accepts(h, day) for h in terms or ())) for day in DAYS]
    polls = {
        "all": concepts.unrestricted(examples),
        "conjunctions": (len(survivors), concepts.votes(survivors)),
        "simplest": (int(terms is not None), accepted),
    }
    seen = {day for day, _ in examples}
    lines: Lines = []
    for name, (total, votes) in polls.items():
        sure = sum(
            day not in seen and count in (0, total) for day, count in zip(DAYS, votes, strict=True)
        )
        title = words(f"concepts.learner.{name}")
        said = (
            words(f"concepts.bias.{name}", alive=total, sure=sure, unseen=len(DAYS) - len(seen))
            if total
            else words("concepts.bias.none")
        )
        lines.append([strong(f"● {title}" if name == state.learner else title), said])
    if terms is not None:
        either = f" {words('concepts.or')} "
        lines.append([either.join(f"({in_words(words, h)})" for h in terms or [NEVER])])

    total, votes = polls[state.learner]
    painted = figures.ballots(words, total, votes, examples)
    scene = Scene(
        [
            figures.days_plot(viewer, painted, label_picks(words, examples), votes),
            sheet("learners", lines, share=0.75),
        ]
    )
    size = len(PATTERNS) if state.learner == "conjunctions" else ALL_CONCEPTS
    alive = polls["conjunctions" if state.learner == "conjunctions" else "all"][0]
    scene.readouts = [
        readout("space", "|H|", size, words("concepts.count.hypotheses")),
        readout("size", "|VS|", alive, words("concepts.count.consistent"), color="$best"),
    ]
    if state.learner == "simplest":
        scene.readouts.append(readout("voting", "h", total, words("concepts.count.voting")))
    learners = {name: words(f"concepts.learner.{name}") for name in LEARNERS}
    scene.controls = [
        controls.menu("learner", words("concepts.learner.label"), state.learner, learners),
        *example_buttons(words, examples),
    ]
    scene.notes = [] if total else [_collapse(words, examples)]
    return scene
