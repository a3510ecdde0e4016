"""The bound at work on the 81 conjunctions: bad ones dying, the proof, and noisy labels."""

import math

import numpy as np

from core.inputs import Floats
from core.theory import exhaustion, pac
from core.theory.concepts import DAYS, PATTERNS, accepts
from core.theory.examples import DRAWS, RUNS, drawn_days
from core.theory.outlines import rectangle
from ui.scenes.concepts.figures import in_words
from ui.scenes.pac.state import MOST_EXAMPLES, PacState
from ui.stage import controls, marks
from ui.stage.parts import LOG_AXIS, Lines, Part, Scene, plot, readout, sheet
from ui.stage.viewer import Frame, Viewer
from ui.words import Words

SIZE = len(PATTERNS)
TARGETS = ("1#0#", "1###", "110#", "1100", "####")


def _common(state: PacState, words: Words, with_delta: bool = True) -> list[Part]:
    targets = {h: f"{h}: {in_words(words, h)}" for h in (*TARGETS, state.target)}
    return [
        controls.slider(
            "epsilon", words("srm.epsilon" if with_delta else "pac.gap"), 0.01, 0.6, 0.005
        ),
        *[controls.slider("delta", words("srm.delta"), 1e-4, 0.5, 0, log=True)] * with_delta,
        controls.menu("target", words("pac.target"), state.target, targets),
        controls.resample(words, state.seed),
    ]


def _epsilon_line(low: float, high: float, at: float) -> tuple[Part, Part]:
    handle = marks.handle("epsilon", "ε", "@epsilon", at, "$own", within=(0.005, 0.995))
    return marks.curve(["@epsilon"] * 2, [low, high], "$own", "ε"), handle


def _span(needed: int, longest: int) -> int:
    """A round length for an axis of N, which changes seldom."""
    return next((top for top in (25, 50, 100, 200, 400) if 1.05 * needed <= top), longest)


def exhaust_scene(state: PacState, viewer: Viewer) -> Scene:
    words, target, (epsilon, delta) = viewer.words, state.target, state.allowed
    errors, bad = exhaustion.true_errors(target), exhaustion.is_bad(target, epsilon)
    deaths, needed = (
        exhaustion.lifetimes(target, state.seed)[0],
        pac.sample_size(math.log(SIZE), epsilon, delta),
    )
    done = int(min(DRAWS, deaths.max(where=bad, initial=0)))
    end = max(min(DRAWS, needed), done)
    t = min(state.t, end)
    alive = deaths > t

    # Those with one error stand in a pile, with the longest-lived at the bottom.
    order = np.lexsort((-deaths, errors))
    rank = np.empty(SIZE)
    rank[order] = np.arange(SIZE) - np.searchsorted(errors[order], errors[order])
    x, y = errors, rank + 1
    top = y.max() + 3
    line, handle = _epsilon_line(-1, top + 1, top - 1)
    kinds = (
        ("good", alive & ~bad, "$best", "circle"),
        ("bad", alive & bad, "$wrong", "diamond"),
        ("dead", ~alive, "$guide/0.45", "x"),
    )
    painted = [
        marks.area(["@epsilon", 2, 2, "@epsilon"], [-1, -1, top + 1, top + 1], "$wrong/0.07"),
        line,
        *(
            marks.dots(x[chosen], y[chosen], color, words(f"pac.legend.{name}"), symbol, 10)
            for name, chosen, color, symbol in kinds
        ),
        marks.dots([0], [1], "$mean", words("pac.legend.target"), "circle-open", 20),
    ]
    frame = viewer.frame("piles", Frame((-0.04, 1.0), (0, top), target))
    titles = words("srm.legend.true"), words("pac.hypotheses")
    piles = plot(
        "piles", frame, titles, words("pac.description.piles"), painted, [handle], share=1.2
    )

    span = _span(max(needed, done), 2 * DRAWS)
    frame = viewer.frame("bad", Frame((-0.02 * span, span), (-2, SIZE + 2), str(span)))
    sizes = np.arange(t + 1)
    painted = [
        marks.stairs(sizes, (deaths[bad] > sizes[:, None]).sum(axis=1), "$wrong"),
        marks.dots([t], [int((alive & bad).sum())], "$wrong", symbol="diamond"),
        marks.curve(
            [float(needed)] * 2, frame.y, "$probe", words("pac.legend.needed"), dash="dash"
        ),
    ]
    titles = words("srm.size"), words("pac.legend.bad")
    scene = Scene(
        [piles, plot("bad", frame, titles, titles[1], painted, share=0.8)],
        values={"epsilon": epsilon, "delta": delta, "t": t},
    )
    scene.readouts = [
        readout(
            "alive", "|VS|", int(alive.sum()), words("concepts.count.consistent"), color="$best"
        ),
        readout("bad", "◆", int((alive & bad).sum()), words("pac.count.bad"), color="$wrong"),
        readout("needed", "N", float(needed), words("pac.legend.needed"), color="$probe"),
    ]
    scene.controls = [controls.player("t", words("srm.size"), end, 500), *_common(state, words)]
    said = words(f"pac.note.{'exhausted' if t >= done else 'not_exhausted'}", n=done, needed=needed)
    if t:
        day = DAYS[drawn_days(state.seed)[0, t - 1]]
        label = words(f"pac.label.{'yes' if accepts(target, day) else 'no'}")
        said += " " + words(
            "pac.note.newest", day=in_words(words, day), label=label, count=int((deaths == t).sum())
        )
    scene.notes.append(said)
    return scene


def proof_scene(state: PacState, viewer: Viewer) -> Scene:
    words, target, (epsilon, delta) = viewer.words, state.target, state.allowed
    needed, exact = (
        pac.sample_size(math.log(SIZE), epsilon, delta),
        exhaustion.failure_chances(target, epsilon),
    )
    span, log = _span(needed, exhaustion.LONGEST), not state.linear
    heights = (min(-5, math.floor(math.log10(delta)) - 1), 2.2) if log else (-0.03, 1.15)
    frame = viewer.frame("proof", Frame((-0.01 * span, span), heights, f"{span} {heights}"))
    sizes = np.unique(np.linspace(0, min(max(frame.x[1], 1), exhaustion.LONGEST), 101).astype(int))
    times = np.sort(exhaustion.exhaustion_times(target, epsilon, state.seed))

    def failed(n: Floats) -> Floats:
        return 1 - np.searchsorted(times, n, side="right") / RUNS

    bounds = [
        ("(1 − ε)ᴺ", (1 - epsilon) ** sizes, "$guide", "dot"),
        ("|H|(1 − ε)ᴺ", SIZE * (1 - epsilon) ** sizes, "$robust", "dash"),
        ("|H|·exp(−εN)", SIZE * np.exp(-epsilon * sizes), "$probe", "solid"),
    ]
    low, high = 10 ** np.clip(frame.y, -300, 300) if log else frame.y
    tried = sizes[:: max(1, len(sizes) // 25)]
    painted = [
        marks.area(
            *marks.joined([rectangle(*frame.x, 1, max(1, high))]),
            "$wrong/0.08",
            words("srm.legend.vacuous"),
        ),
        *(
            marks.curve(sizes, values.clip(1e-300), color, name, 2.5, dash)
            for name, values, color, dash in bounds[: state.line]
        ),
        marks.curve(sizes, exact[sizes].clip(1e-300), "$mean", words("pac.legend.exact"), 3),
        marks.dots(
            tried,
            np.where(failed(tried) > 0, failed(tried), np.nan if log else 0),
            "$leverage",
            words("pac.legend.runs"),
            "triangle-up-open",
        ),
        marks.curve(frame.x, ["@delta"] * 2, "$own", "δ"),
    ]
    if state.line == len(bounds):
        painted.append(
            marks.curve(
                [float(needed)] * 2, [low, high], "$probe", words("pac.legend.needed"), 1.5, "dash"
            )
        )
    handle = marks.handle(
        "delta",
        "δ",
        frame.x[0] + 0.03 * frame.width,
        "@delta",
        "$own",
        within=(1e-100 if log else 0.001, 0.99),
    )
    titles, layout = (words("srm.size"), words("pac.chance")), {"yaxis": LOG_AXIS if log else {}}
    scene = Scene(
        [
            plot(
                "proof",
                frame,
                titles,
                words("pac.description.proof"),
                painted,
                [handle],
                [],
                layout,
            )
        ],
        values={"epsilon": epsilon, "delta": delta},
    )
    enough = np.flatnonzero(exact <= delta)
    there = float(exact[needed]) if needed < len(exact) else None
    scene.readouts = [
        readout("needed", "N", float(needed), words("pac.legend.needed"), color="$probe"),
        readout(
            "enough",
            "N",
            int(enough[0]) if len(enough) else None,
            words("pac.count.enough"),
            color="$mean",
        ),
        readout("exact", "P", there, words("pac.count.exact"), color="$mean"),
        readout(
            "failures",
            "P",
            float(failed(np.array(float(needed)))),
            words("pac.count.runs"),
            color="$leverage",
        ),
    ]
    common = _common(state, words)
    scene.controls = [
        controls.slider("line", words("pac.line"), 1, len(bounds), 1),
        *common[:2],
        controls.fold(
            "more",
            words("bias-variance.more"),
            [controls.switch("linear", words("pac.linear")), *common[2:]],
        ),
    ]
    lines: Lines = [[words(f"pac.proof.line{k + 1}")] for k in range(state.line)]
    scene.panels.append(sheet("proof", lines, share=0.6))
    painted.append(
        marks.dots(
            enough[:1].tolist(), exact[enough[:1]], "$mean", words("pac.count.enough"), "square", 11
        )
    )
    for each in scene.readouts:
        each |= {"text": words("pac.not_computed")} if each["value"] is None else {}
    if there is None:
        scene.notes.append(words("pac.note.far", limit=exhaustion.LONGEST))
    return scene


def agnostic_scene(state: PacState, viewer: Viewer) -> Scene:
    words, n, (epsilon, _) = viewer.words, state.n, state.allowed
    true, fixed = exhaustion.true_errors(state.target, state.noise), PATTERNS.index(state.target)
    scene = Scene([], values={"epsilon": epsilon})
    scene.controls = [
        controls.slider("n", words("srm.size"), 5, MOST_EXAMPLES, 1, log=True),
        controls.slider("noise", words("srm.noise"), 0, 0.5, 0.01),
        *_common(state, words, with_delta=False),
    ]
    line, handle = _epsilon_line(-1, 2, 1.08)
    cloud = [
        marks.curve([0, 1], [0, 1], "$guide", width=1),
        marks.curve([0, 1], [epsilon, 1 + epsilon], "$own", width=1.5),
    ]
    gaps = np.linspace(0, 0.5, 101)
    single = np.exp(-2 * n * gaps**2)
    tails = [
        marks.curve(gaps, single, "$guide", "exp(−2Nε²)", dash="dot"),
        marks.curve(gaps, SIZE * single, "$probe", "|H|·exp(−2Nε²)", dash="dash"),
    ]
    shares: dict[str, float | None] = dict.fromkeys(("fixed", "best"))
    if n:
        training = exhaustion.training_errors(state.target, n, state.noise, state.seed)
        chosen = {"fixed": np.full(RUNS, fixed), "best": training.argmin(axis=1)}
        cloud.append(
            marks.dots(training[0], true, "$guide/0.5", words("pac.legend.others"), size=6)
        )
        for (name, index), (color, symbol) in zip(
            chosen.items(), (("$mean", "square"), ("$best", "diamond")), strict=True
        ):
            # Rounding keeps a gap of exactly ε from counting as a larger one.
            found = np.sort((true[index] - training[np.arange(RUNS), index]).round(12))
            above = (
                1 - np.searchsorted(found, np.append(gaps.round(12), epsilon), side="right") / RUNS
            )
            shares[name] = float(above[-1])
            cloud.append(
                marks.dots(
                    [training[0, index[0]]],
                    [true[index[0]]],
                    color,
                    words(f"pac.legend.{name}"),
                    symbol,
                    13,
                )
            )
            tails += [
                marks.curve(gaps, above[:-1], color),
                marks.dots(gaps[::10].copy(), above[:-1:10].copy(), color, "", symbol, 7),
            ]
        scene.notes.append(words("pac.note.shares", count=int((training[0] == 0).sum())))
    else:
        scene.notes.append(words("pac.note.no_examples"))
    titles = words("srm.legend.error"), words("srm.legend.true")
    low = max(-0.02, math.floor(10 * (state.noise - 1.7 / math.sqrt(n or 1))) / 10)
    room = low, 1 - low
    one, many = words("pac.one_sample"), words("pac.many_samples")
    scene.panels = [
        plot(
            "cloud",
            viewer.frame("cloud", Frame(room, room, str(room))),
            titles,
            one,
            cloud,
            heading=one,
            share=0.9,
        ),
        plot(
            "tails",
            viewer.frame("tails", Frame((-0.01, 0.5), (-0.03, 1.15))),
            ("ε", words("pac.tail")),
            many,
            [*tails, line],
            [handle],
            heading=many,
        ),
    ]
    hoeffding = math.exp(-2 * n * epsilon**2)
    scene.readouts = [
        readout("fixed", "P", shares["fixed"], words("pac.count.fixed"), color="$mean"),
        readout("hoeffding", "≤", hoeffding, words("pac.count.single")),
        readout("best", "P", shares["best"], words("pac.count.best"), color="$best"),
        readout("union", "≤", SIZE * hoeffding, words("pac.count.union"), color="$probe"),
    ]
    return scene
