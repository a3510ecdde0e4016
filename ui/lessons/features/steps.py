"""The guided steps of "Several features"."""

from ui.lessons.features.state import FeaturesState, opening_set

PLAIN = FeaturesState.edit(squares=False, interactions=False, table=False, own=False)
HOUSES = opening_set("houses") | PLAIN

STEPS = {
    "plane": HOUSES | FeaturesState.edit(view="plane", pair="first"),
    "own": HOUSES | FeaturesState.edit(view="plane", pair="first", own=True),
    "dummies": HOUSES | FeaturesState.edit(view="design", inputs=[0, 6], row=326),
    "outputs": opening_set("linnerud") | PLAIN | FeaturesState.edit(view="kinds"),
    "sign": HOUSES | FeaturesState.edit(view="weights", inputs=[3]),
    "intervals": HOUSES | FeaturesState.edit(view="predict", check="residuals"),
    "twins": HOUSES | FeaturesState.edit(view="collinear", copy=True, jitter=1),
    "few": HOUSES | FeaturesState.edit(view="collinear", copy=False, rows=10),
}
