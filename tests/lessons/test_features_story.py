"""What the chapters of "Several features" claim is true, by the second opinion of statsmodels."""

from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import statsmodels.formula.api as smf

import core
from tests.ui.scenes import panel_of, scene_of
from ui.lessons.features.sample import sample_rows
from ui.lessons.features.story import CHAPTERS

TABLES = Path(core.__file__).parent / "data" / "tables"
NAMES = {
    "Gr_Liv_Area": "area",
    "Year_Built": "year",
    "Bedroom_AbvGr": "beds",
    "Sale_Price": "price",
}
ALL = pd.read_csv(TABLES / "ames.csv").rename(columns=NAMES)
FORTY = ALL.iloc[sample_rows(len(ALL), 40)]
MEN = pd.read_csv(TABLES / "linnerud.csv")


def scene(name, **edit):
    return scene_of(
        "features", {**CHAPTERS[name].start, **edit, "chapter": name, "passed": [0] * 9}
    )


def read(name, **edit):
    return scene(name, **edit)["read"]


def fit(formula, data=ALL):
    return smf.ols(formula, data).fit()


def rms(values):
    return np.sqrt(np.mean(np.square(values)))


def test_the_oldest_houses_lie_below_the_line_and_the_newest_above():
    misses = fit("price ~ area", FORTY).resid
    assert read("line")["line-miss"] == round(rms(misses), -2)
    assert misses[FORTY.year < 1940].max() < 0 < misses[FORTY.year >= 2000].min()


def test_the_plane_starts_as_the_line_and_its_best_slope_is_less():
    line, plane = fit("price ~ area", FORTY), fit("price ~ area + year", FORTY)
    assert round(line.params.area) == 144 > plane.params.area
    assert read("tilt")["own-rms"] == pytest.approx(rms(line.resid), rel=1e-4)
    assert read("tilt")["rms"] == pytest.approx(rms(plane.resid))
    assert FORTY.area.corr(FORTY.year) > 0


def test_the_round_weights_are_the_planes():
    w0, w1, w2 = fit("price ~ area + year", FORTY).params
    assert (round(w0, -5), round(w1, -1), round(w2, -2)) == (-2_100_000, 130, 1100)
    assert FORTY.price.min() == 59_000
    assert CHAPTERS["units"].asks["dearer"].result == 100 * 130 - 10 * 1100


def test_the_five_houses_are_real_and_the_largest_lights_its_rows():
    start = CHAPTERS["matrix"].start
    five = pd.DataFrame({"area": start["px"], "year": start["py"], "price": start["pz"]})
    assert len(five.merge(FORTY)) == 5
    shown = scene("matrix", row=4)
    assert panel_of(shown, "houses")["marked_rows"] == [five.area.argmax()]
    assert shown["read"]["prediction"] == pytest.approx(
        fit("price ~ area + year", five).predict()[3]
    )


def test_a_dummys_weight_is_the_gap_and_five_types_need_four():
    assert read("categories")["gap"] == round(fit("price ~ area + Central_Air").params.iloc[1], -2)
    assert (ALL.Bldg_Type.nunique(), len(fit("price ~ Bldg_Type").params) - 1) == (5, 4)
    assert len(ALL) == 2930


def test_the_line_over_the_years_is_too_low_at_both_ends():
    misses = fit("price ~ year").resid
    assert misses[ALL.year < 1910].mean() > 0 < misses[ALL.year > 2000].mean()


def test_the_misses_of_weight_and_waist_go_together():
    weight, waist = (fit(f"{y} ~ Chins + Situps + Jumps", MEN).resid for y in ("Weight", "Waist"))
    assert round(weight.corr(waist), 2) == 0.86


def test_a_bedroom_changes_its_sign():
    alone, together = fit("price ~ beds").params.beds, fit("price ~ beds + area").params.beds
    found = read("sign")
    assert found["alone"] == round(alone, -2) > 0 > found["together"] == round(together, -2)


def test_only_the_interval_of_the_sit_ups_is_clear_of_zero():
    waist = fit("Waist ~ Chins + Situps + Jumps", MEN)
    low, high = waist.conf_int().to_numpy()[1:].T
    assert (low * high > 0).tolist() == [False, True, False]
    assert read("sure")["p"] == pytest.approx(waist.pvalues.Situps)


def test_both_intervals_and_where_the_wide_one_fails():
    line = fit("price ~ area")
    usual = line.get_prediction(ALL[["area"]].median().to_frame().T).summary_frame().iloc[0]
    found = read("intervals")
    assert found["of-mean"] == pytest.approx(usual.mean_ci_upper - usual["mean"], abs=100)
    assert found["of-one"] == round(usual.obs_ci_upper - usual["mean"], -3)
    is_outside = line.resid.abs() > found["of-one"]
    assert is_outside[ALL.area < 1000].mean() < 0.01 < 0.2 < is_outside[ALL.area > 2200].mean()


def test_the_twins_weights_vary_far_more_than_their_sum():
    batches = pd.DataFrame(read("twins", jitter=0.05, batch=k) for k in range(6))
    assert batches.original.std() > 5 * batches.total.std()


def test_four_houses_are_the_most_that_fit_and_more_predict_the_others_better():
    fits = {n: fit("price ~ area + year + beds", ALL[:n]) for n in (4, 5, 30)}
    assert fits[4].rsquared == pytest.approx(1) == read("few", rows=4)["r2"]
    assert round(fits[5].rsquared, 3) < 1
    misses = {n: rms(ALL.price[30:] - each.predict(ALL[30:])) for n, each in fits.items()}
    assert misses[4] > 2 * misses[30]


def test_a_chapter_with_other_data_draws_them_as_explore_does():
    shown = scene("sure", data="cars", output=None)
    assert shown["telling"]["has_strayed"]
    assert shown["panels"] == scene_of("features", "view=weights&data=cars")["panels"]
