"""The table that holds the system, and the controls that fill it."""

from ui.lessons.shared.files import FILE_FIELDS, FREE_PLAY, NO_FILE
from ui.lessons.shared.points import DEFAULT_POINTS, HEADINGS, data_menu, point_values
from ui.lessons.systems.examples import EXAMPLES, FROM_THE_START
from ui.lessons.systems.rows_as_points import points_figure
from ui.lessons.systems.state import FEATURES, MOST_ROWS, SystemsState
from ui.scene.controls import Button, Control, DataMenu, Option
from ui.scene.fields import Edit, cleared
from ui.scene.lesson import SceneMaker
from ui.scene.own_tables import TableRoom
from ui.scene.panels import Table, TableColumn
from ui.scene.scene import Scene
from ui.scene.viewer import Viewer
from ui.scene.words import Words, indexed

MOST_BESIDE_ALGEBRA = 3  # Features. A wider table waits behind the Table button.
NO_SYSTEM = cleared(SystemsState.n, *FEATURES) | SystemsState.edit(matrix=False)
TABLE_ROOM = TableRoom(
    values=(*FEATURES, SystemsState.y, SystemsState.matrix),
    details=FILE_FIELDS,
    fresh=DEFAULT_POINTS | NO_SYSTEM | FROM_THE_START | FREE_PLAY,
    most_rows=MOST_ROWS,
)


def with_table(view: SceneMaker[SystemsState]) -> SceneMaker[SystemsState]:
    """Puts a view between the table and its controls. The view is asked only if there are rows."""

    def scene(state: SystemsState, viewer: Viewer) -> Scene:
        words = viewer.words
        table = Scene(
            panels=[_table(state)] if state.table or not _is_crowded(state) else [],
            values=point_values(state),
            offers_table=True,
        )
        shown = view(state, viewer) if len(state.features) else _without_rows(state, viewer)
        cells = _cells(state)
        controls: list[Control] = [
            _example_menu(state, cells, words),
            *_width_buttons(state, cells, words),
        ]
        return table + shown + Scene(controls=controls)

    return scene


def _is_crowded(state: SystemsState) -> bool:
    has_algebra = state.view in ("elimination", "normal") and len(state.features) > 0
    return has_algebra and len(state.feature_fields) > MOST_BESIDE_ALGEBRA


def _without_rows(state: SystemsState, viewer: Viewer) -> Scene:
    return Scene(notes=[viewer.words("systems.note.no_rows")]) + points_figure(state, viewer)


def _table(state: SystemsState) -> Table:
    symbol = "a" if state.matrix else "x"
    columns = [
        TableColumn(field, indexed(symbol, k)) for k, field in enumerate(state.feature_fields, 1)
    ]
    spare = FEATURES[len(columns) :]
    replaced = SystemsState.edit(data="noisy") | NO_FILE | FROM_THE_START
    if state.matrix:
        return Table("table", columns=columns, limit=MOST_ROWS, also=replaced, spare=spare)
    return Table(
        "table",
        columns=[*columns, TableColumn(SystemsState.y, "y")],
        limit=MOST_ROWS,
        also=replaced,
        headings=HEADINGS,
        spare=spare,
        ones="x₀",
        last=SystemsState.y,
    )


def _cells(state: SystemsState) -> Edit:
    """The edit that writes out the table as it is now."""
    edit = Edit() if state.matrix else SystemsState.y.to(tuple(state.points.y.tolist()))
    for field, column in zip(state.feature_fields, state.features.T.tolist(), strict=True):
        edit |= field.to(tuple(column))
    return edit


def _example_menu(state: SystemsState, cells: Edit, words: Words) -> DataMenu:
    options = [
        Option(name, words(f"systems.example.{name}"), edit) for name, edit in EXAMPLES.items()
    ]
    columns = [field.name for field in (*FEATURES, SystemsState.y)]
    for option in options:
        if all(option.edit[column] == cells.get(column) for column in columns):
            return data_menu(state, words, options, chosen=option.value, name="example")
    own = Option("own", words("data.own"), Edit())
    return data_menu(state, words, [own, *options], chosen=own.value, name="example")


def _width_buttons(state: SystemsState, cells: Edit, words: Words) -> list[Button]:
    count = len(state.feature_fields)
    buttons = []
    if count < len(FEATURES):
        label = words("systems.add_column" if state.matrix else "systems.add_feature")
        zeros = FEATURES[count].to([0] * len(state.features))
        buttons.append(Button("widen", label, cells | zeros, by="hand"))
    if count > 1:
        label = words("systems.remove_column" if state.matrix else "systems.remove_feature")
        buttons.append(Button("narrow", label, cleared(state.feature_fields[-1]), by="hand"))
    return buttons
