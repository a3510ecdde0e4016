"""The guided steps of "Concepts and version spaces"."""

from ui.lessons.concepts.state import SOME_EXAMPLES, ConceptsState, with_examples

PLAIN = (
    ConceptsState.edit(pick=None, day=None)
    | ConceptsState.edit(days=None, labels=None, never=False)
    | ConceptsState.edit(target=None, asked=None, draws=0, seed=1)
)
NO_CONJUNCTION_FITS = ConceptsState.edit(days=["1010", "0110", "1110"], labels=[1, 1, 0])

STEPS = {
    "order": PLAIN | ConceptsState.edit(view="spaces", pick="1100"),
    "shrink": PLAIN | ConceptsState.edit(view="version"),
    "vote": PLAIN | ConceptsState.edit(view="version") | with_examples(SOME_EXAMPLES),
    "collapse": PLAIN | ConceptsState.edit(view="version", days=["1010", "0110"], labels=[1, 1]),
    "ask": PLAIN | ConceptsState.edit(view="ways", way="ask", target="1#10"),
    "race": PLAIN | ConceptsState.edit(view="race", races=0),
    "free": PLAIN | ConceptsState.edit(view="bias", learner="all"),
    "simple": PLAIN | ConceptsState.edit(view="bias", learner="simplest") | NO_CONJUNCTION_FITS,
}
