/** What Python sends and takes. Generated from ui/scene by scripts/generate_types.py. */
declare namespace Py {
  /** Of a field of the state, or of one of the scene's values. */
  type Name = string;
  type Tint = `${Color}/${number}`;
  type Color = "$paper" | "$point" | "$guide" | "$best" | "$own" | "$mean" | "$probe" | "$leverage" | "$robust" | "$wrong" | "$ghost";
  type Number = number | null;
  type Numbers = Array<Number>;
  type Rows = Array<Numbers>;
  type Live = Number | Name;
  type LiveNumbers = Array<Live> | Name;
  type Range = [number, number];
  type Paint = Color | Tint;
  type Frame = {
    x: Range;
    y: Range;
    subject: string;
    zoomed: boolean;
  };
  type Dash = "solid" | "dash" | "dot" | "dashdot";
  type Marker = "circle" | "circle-open" | "square" | "square-open" | "diamond" | "diamond-open" | "triangle-up" | "triangle-up-open" | "cross" | "x";
  type Curve = {
    kind: "Curve";
    x: LiveNumbers;
    y: LiveNumbers;
    color: Paint;
    name: string;
    width: number;
    dash: Dash;
    fill: Paint | null;
  };
  type Area = {
    kind: "Area";
    x: LiveNumbers;
    y: LiveNumbers;
    color: Paint;
    name: string;
  };
  type Dots = {
    kind: "Dots";
    x: LiveNumbers;
    y: LiveNumbers;
    color: Paint;
    name: string;
    symbol: Marker;
    size: number | Numbers;
  };
  type Labels = {
    kind: "Labels";
    x: Numbers;
    y: Numbers;
    texts: Array<string>;
    color: Paint;
    letters_across: number;
  };
  type Band = {
    kind: "Band";
    x: Live;
    color: Paint;
  };
  type DataPoints = {
    kind: "DataPoints";
    x: Name | Numbers;
    y: Name | Numbers;
    name: string;
    labels: Name | Numbers | null;
    on_a_line: boolean;
    numbered: boolean;
    selectable: boolean;
  };
  type Through = {
    x: Live;
    y: Live;
    slope: Live;
  };
  type StraightLine = {
    kind: "StraightLine";
    line: Through;
    color: Paint;
    name: string;
    width: number;
    dash: Dash;
  };
  type Residuals = {
    kind: "Residuals";
    line: Through;
    color: Paint;
    name: string;
  };
  type Squares = {
    kind: "Squares";
    line: Through;
    color: Paint;
    name: string;
    fill: Paint;
    limit: number;
  };
  type Stamps = {
    kind: "Stamps";
    line: Through;
    color: Paint;
    name: string;
    dx: Numbers;
    dy: Numbers;
    limit: number;
    fill: Paint | null;
  };
  type Ellipses = {
    kind: "Ellipses";
    centre: Numbers;
    axes: Rows;
    radii: Numbers;
    color: Paint;
    name: string;
    width: number;
    dash: Dash;
  };
  type Arrow = {
    kind: "Arrow";
    tail: Numbers;
    direction: Numbers;
    color: Paint;
    name: string;
    pixels: number;
  };
  type Crowd = {
    kind: "Crowd";
    rows: Rows;
    owners: Array<number>;
    x: Rows;
    y: Rows;
    color: Paint;
    name: string;
  };
  type Mark = Curve | Area | Dots | Labels | Band | DataPoints | StraightLine | Residuals | Squares | Stamps | Ellipses | Arrow | Crowd;
  type PointHandles = {
    kind: "PointHandles";
    x: Name;
    y: Name;
    limit: number;
    pins: Array<Name>;
    snap: number;
    grid: number | null;
    on_a_line: boolean;
    labels: Name | null;
    unseen: Array<[Name, number]>;
    also: Values;
  };
  type LineHandles = {
    kind: "LineHandles";
    label: string;
    through_origin: boolean;
  };
  type Knob = {
    kind: "Knob";
    id: string;
    label: string;
    x: Name | Number;
    y: Name | Number;
    color: Color;
    pins: Array<Name>;
    index: number | null;
    within: Range | null;
    whole: boolean;
    magnet: Numbers | null;
    shear: Numbers;
  };
  type Pick = {
    kind: "Pick";
    id: string;
    label: string;
    x: number;
    y: number;
    edit: Values;
    box: Range;
  };
  type Handle = PointHandles | LineHandles | Knob | Pick;
  type Surface = {
    kind: "Surface";
    x: Rows;
    y: Rows;
    z: Rows;
    color: Color;
    opacity: number;
    backdrop: boolean;
  };
  type Polygon = {
    kind: "Polygon";
    points: Rows;
    color: Color;
    opacity: number;
  };
  type Wire = {
    kind: "Wire";
    points: Rows;
    color: Paint;
    width: number;
    dash: Dash;
  };
  type Beads = {
    kind: "Beads";
    points: Rows;
    color: Paint;
    symbol: Marker;
    size: number;
    text: string;
  };
  type Body = Surface | Polygon | Wire | Beads;
  type Strong = {
    kind: "Strong";
    text: string;
  };
  type Quotient = {
    kind: "Quotient";
    above: string;
    below: string;
    under_root: boolean;
  };
  type Brackets = {
    kind: "Brackets";
    rows: Array<Array<string>>;
    augmented: boolean;
    marked: Array<number>;
  };
  type Term = string | Strong | Quotient | Brackets;
  type Lines = Array<Array<Term>>;
  type Cells = Array<Array<string | Number>>;
  type Export = Cells | "on request" | null;
  type Placed = {
    kind: "Placed";
    id: string;
    heading: string;
    share: number;
    half: boolean;
  };
  type Axis = {
    log: boolean;
    ticks: Numbers | null;
    tick_labels: Array<string> | null;
    step: number | null;
    numbered: boolean;
    grid: boolean;
    zero: "faint" | "strong" | "none";
    upright: boolean;
    in_full: boolean;
  };
  type Tooltips = {
    x: Numbers;
    y: Numbers;
    unit: string;
  };
  type Plot = Omit<Placed, "kind"> & {
    kind: "Plot";
    frame: Frame;
    titles: [string, string];
    description: string;
    marks: Array<Mark>;
    keys: Array<string>;
    handles: Array<Handle>;
    x_axis: Axis;
    y_axis: Axis;
    equal_scales: boolean;
    tooltips: Array<Tooltips>;
    export: Export;
  };
  type Solid = Omit<Placed, "kind"> & {
    kind: "Solid";
    titles: Array<string>;
    description: string;
    bodies: Array<Body>;
    keys: Array<string>;
    eye: [number, number, number];
    ranges: Array<Range>;
    equal_scales: boolean;
    key: Array<Mark>;
  };
  type TableColumn = {
    field: Name;
    label: string;
  };
  type Table = Omit<Placed, "kind"> & {
    kind: "Table";
    columns: Array<TableColumn>;
    limit: number;
    also: Values;
    headings: Array<Name>;
    ones: string;
    spare: Array<Name> | null;
    last: Name | null;
    named: boolean;
  };
  type Sheet = Omit<Placed, "kind"> & {
    kind: "Sheet";
    lines: Lines;
  };
  type Grid = Omit<Placed, "kind"> & {
    kind: "Grid";
    head: Array<string>;
    rows: Array<Array<string>>;
    snug: boolean;
    marked_rows: Array<number>;
    marked_column: number | null;
    marked_cell: [number, number] | null;
    export: Export;
  };
  type Tile = {
    id: string;
    verdict: string;
    area: [Numbers, Numbers] | null;
    edges: [Numbers, Numbers] | null;
    text: string | null;
    crossed: boolean;
    also: Values | null;
    owners: Array<number>;
  };
  type Gallery = Omit<Placed, "kind"> & {
    kind: "Gallery";
    frame: Frame;
    points: [Array<number>, Array<number>];
    tiles: Array<Tile>;
    writes_to: Name;
    empty: string;
    also: Values;
    chosen: string | null;
    under: Array<Mark>;
    on_a_line: boolean;
  };
  type Panel = Plot | Solid | Table | Sheet | Grid | Gallery;
  type Authorship = "lesson" | "hand" | "import";
  type FieldControl = {
    kind: "FieldControl";
    field: Name;
    label: string;
    also: Values;
    entry: [number, string] | null;
  };
  type Switch = Omit<FieldControl, "kind"> & {
    kind: "Switch";
  };
  type Layer = Omit<Switch, "kind"> & {
    kind: "Layer";
  };
  type NumberBox = Omit<FieldControl, "kind"> & {
    kind: "NumberBox";
    since: string;
  };
  type ListBox = Omit<FieldControl, "kind"> & {
    kind: "ListBox";
  };
  type TextBox = Omit<FieldControl, "kind"> & {
    kind: "TextBox";
  };
  type Slider = Omit<FieldControl, "kind"> & {
    kind: "Slider";
    low: number;
    high: number;
    step: number;
    log: boolean;
    from_zero: boolean;
    mark: [number, string] | null;
  };
  type Checks = Omit<FieldControl, "kind"> & {
    kind: "Checks";
    options: Array<[number, string]>;
  };
  type Player = Omit<FieldControl, "kind"> & {
    kind: "Player";
    last: number;
    pace: number;
  };
  type Option = {
    value: string;
    label: string;
    edit: Values;
  };
  type Select = {
    kind: "Select";
    id: string;
    label: string;
    options: Array<Option>;
    chosen: string;
    new_axes: boolean;
  };
  type DataMenu = Omit<Select, "kind"> & {
    kind: "DataMenu";
    origin: string;
    detaching: Values;
    column_names: Values;
  };
  type Button = {
    kind: "Button";
    id: string;
    label: string;
    edit: Values;
    new_axes: boolean;
    main: boolean;
    by: Authorship;
    swapping: [Name, Name] | null;
  };
  type Job = {
    kind: "Job";
    id: string;
    label: string;
    edit: Values;
    done: number;
    total: number;
  };
  type LessonLink = {
    kind: "LessonLink";
    id: string;
    label: string;
    edit: Values;
  };
  type Upload = {
    kind: "Upload";
    id: string;
    label: string;
  };
  type Caption = {
    kind: "Caption";
    id: string;
    label: string;
  };
  type Fold = {
    kind: "Fold";
    id: string;
    label: string;
    controls: Array<Control>;
  };
  type Control = Switch | Layer | NumberBox | ListBox | TextBox | Slider | Checks | Player | Select | DataMenu | Button | Job | LessonLink | Upload | Caption | Fold;
  type Readout = {
    id: string;
    label: string;
    value: Live;
    hint: string;
    color: Color;
    text: string | null;
    term: string;
    hidden: boolean;
    bar: Array<Live> | null;
  };
  type BrowserFit = {
    through_origin: boolean;
    suffices: boolean;
  };
  type Pooled = {
    pool: string;
    answers: Array<Array<number>>;
    picked: number | null;
  };
  type Gathered = {
    pool: string;
    columns: Array<string>;
    is_pooled: boolean;
    answer: Array<number> | null;
    deal: string;
    is_final: boolean;
  };
  type Telling = {
    chapter: string;
    answer: number;
    has_strayed: boolean;
    gathered: Gathered | null;
  };
  type Scene = {
    panels: Array<Panel>;
    readouts: Array<Readout>;
    controls: Array<Control>;
    notes: Array<string>;
    values: Record<string, Value>;
    slots: Record<string, Lines>;
    ask: string;
    offers_table: boolean;
    browser_fit: BrowserFit | null;
    telling: Telling | null;
  };
  type TableRoom = {
    values: Array<Name>;
    details: Array<Name>;
    choices: Array<Name>;
    fresh: Values;
    most_rows: number | null;
    several_inputs: boolean;
  };
  type SlideWords = {
    id: string;
    title: string;
    text: string;
    question: string;
    choices: string;
    answer: string;
    notes: string;
    right: number;
    skipped: number;
    has_figure: boolean;
  };
  type Question = {
    lesson: string;
    language: string;
    state: Record<string, Value>;
    tag: string;
    opening: boolean;
    selected: number;
    moving: boolean;
    frames: Record<string, Frame>;
    labels: Record<string, string>;
    job: string;
    lacking: string;
    script: boolean;
    tables: boolean;
    slide: SlideWords | null;
    homework: boolean;
    setup: boolean;
    marking: Array<Record<string, Value>>;
    room: Pooled | null;
  };
  type Verdict = "" | "open" | "right" | "wrong" | "strayed";
  type OpenExercise = {
    typed: boolean;
    is_untouched: boolean;
    question: string;
    verdict: Verdict;
    reason: string;
    undoing: Values | null;
    hint: string;
    steps: Array<string>;
  };
  type Marking = {
    verdict: Verdict;
    slip: string;
    reason: string;
  };
  type Progress = {
    edit: Values | null;
  };
  type Tab = {
    id: string;
    label: string;
    ask: string;
  };
  type Answer = {
    label: string;
    reply: string;
  };
  type Beat = {
    text: string;
    stop: "pause" | "open" | "choice" | "number" | "mark" | "goal" | "gather";
    question: string;
    answers: Array<Answer>;
    right: number;
    result: number | null;
    slips: Array<number>;
    solution: Values | null;
  };
  type ChapterText = {
    name: string;
    title: string;
    start: Values;
    selected: number;
    step: number;
    beats: Array<Beat>;
    is_for_class: boolean;
  };
  type ExerciseStart = {
    name: string;
    number: number;
    title: string;
    chapter: string;
    starts: Array<Values>;
  };
  type Setup = {
    slug: string;
    language: string;
    title: string;
    words: Record<string, string>;
    defaults: Record<string, Value>;
    whole_fields: Array<string>;
    views: Array<Tab>;
    chapters: Array<ChapterText>;
    exercises: Array<ExerciseStart>;
    table_room: TableRoom | null;
    lessons: Array<string>;
    terms: Record<string, string>;
  };
  type Told = {
    slide: string;
    chapter: ChapterText;
    heading: string;
    notes: string;
    is_own: boolean;
    skipped: number;
    ours: string;
  };
  type Reply = {
    tag: string;
    language: string;
    problems: Array<string>;
    scene: Scene | null;
    exercise: OpenExercise | null;
    state: Record<string, Value> | null;
    job: Progress | null;
    script: string | null;
    told: Told | null;
    setup: Setup | null;
    markings: Array<Marking>;
    need: string | null;
  };
  type Card = {
    slug: string;
    title: string;
    summary: string;
    chapters: Record<string, string>;
    exercises: Record<string, string>;
  };
  type CoursePart = {
    title: string;
    question: string;
    cards: Array<Card>;
  };
  type Home = {
    language: string;
    words: Record<string, string>;
    x: Array<number>;
    y: Array<number>;
    parts: Array<CoursePart>;
  };
  type ReadyClass = {
    name: string;
    chapters: Array<[string, string]>;
  };
  type Desk = {
    language: string;
    words: Record<string, string>;
    cards: Array<Card>;
    ready: Record<string, ReadyClass>;
  };
}
