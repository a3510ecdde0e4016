/** What Python sends. ui/stage/parts.py, marks.py and controls.py build and explain these. */

type Value = number | string | boolean | null | number[] | string[];
type Values = Record<string, Value>;
/** A number, null for undefined, or "@name" for the value of that name. */
type Ref = number | string | null;
type Point = { x: number; y: number };
type Interval = [number, number];
type Frame = { x: Interval; y: Interval; subject: string; zoomed: boolean };

type Stroke = { color: string; width: number; dash?: string };
type Trace = {
  type: "scatter";
  mode: string;
  x: (number | null)[];
  y: (number | null)[];
  name?: string;
  line?: Stroke;
  marker?: { color: string; symbol: string; size: number | number[] };
  text?: string[];
  /** Its name in an exported table; null leaves it out. */
  meta?: string | null;
  bare?: number;
  textfont?: { color: string; size: number };
  fill?: string;
  opacity?: number;
  fillcolor?: string;
};
type Mark = Omit<Trace, "type" | "x" | "y"> & {
  type:
    | "scatter"
    | "points"
    | "line"
    | "residuals"
    | "squares"
    | "stamps"
    | "ellipses"
    | "arrow"
    | "column";
  x: string | Ref[];
  y: string | Ref[];
  through: [Ref, Ref];
  slope: Ref;
  limit: number;
  dx: number[];
  dy: number[];
  axes: [Interval, Interval];
  radii: number[];
  direction: Interval;
  pixels: number;
  flat?: boolean;
  numbered?: boolean;
  still?: boolean;
  labels?: string | number[];
};

type PointsHandle = {
  kind: "points";
  x: string;
  y: string;
  limit: number;
  pins: string[];
  snap: number;
  flat?: boolean;
  also?: Values;
  along?: Record<string, number>;
  grid?: number | null;
  labels?: string;
};
type PickHandle = {
  kind: "pick";
  id: string;
  label: string;
  x: number;
  y: number;
  box: Interval;
  edit: Values;
};
type LineHandle = { kind: "line"; label: string; pinned: boolean };
type DotHandle = {
  kind: "dot";
  id: string;
  label: string;
  x: Ref;
  y: Ref;
  color: string;
  pins?: string[];
  index?: number;
  shear?: Interval;
  within?: Interval;
  whole?: boolean;
  magnet?: Interval | null;
};
type Handle = PointsHandle | LineHandle | DotHandle | PickHandle;

type Placing = { heading?: string; half?: boolean; share?: number };
type PlotPanel = Placing & {
  kind: "plot";
  id: string;
  frame: Frame;
  titles: [string, string];
  /** What is exported as its data, if its traces would not do. */
  table?: Exported;
  description: string;
  marks: Mark[];
  handles: Handle[];
  traces: object[];
  layout: Record<string, object>;
};
type TablePanel = Placing & {
  kind: "table";
  id: string;
  columns: { field: string; label: string }[];
  limit: number;
  also: Values;
  ones?: string;
  spare?: string[];
  last?: string;
  named?: boolean;
};
type SolidPanel = Placing & {
  kind: "solid";
  id: string;
  titles: string[];
  description: string;
  /** Null during a gesture: the figure then stays as it is. */
  traces: object[] | null;
  scene: Record<string, object>;
  key: Mark[];
};
type SheetPanel = Placing & { kind: "sheet"; id: string; lines: WorkedLine[] };
type Exported = (string | number | null)[][] | "on request";
type GridPanel = Placing & {
  kind: "grid";
  id: string;
  head: string[];
  rows: string[][];
  table?: Exported;
  marked?: number[];
  column?: number;
  cell?: Interval | null;
};
type Coordinates = [(number | null)[], (number | null)[]];
type Tile = {
  id: string;
  state: string;
  area?: Coordinates;
  edges?: Coordinates;
  text?: string;
  crossed?: boolean;
  also?: Values;
};
type TilesPanel = Placing & {
  kind: "tiles";
  id: string;
  frame: Frame;
  points: [number[], number[]];
  tiles: Tile[];
  field: string;
  also?: Values;
  chosen?: string;
  under?: Trace[];
  flat?: boolean;
  empty?: string;
};
type Panel = PlotPanel | TablePanel | SolidPanel | SheetPanel | GridPanel | TilesPanel;

type Readout = {
  id: string;
  label: string;
  value: Ref;
  hint: string;
  color?: string;
  bar?: Ref[];
  hidden?: boolean;
  text?: string;
};
type Slider = {
  low: number;
  high: number;
  step: number;
  log?: boolean;
  zero?: boolean;
  mark?: [number, string];
};
type Control = {
  kind:
    | "switch"
    | "select"
    | "number"
    | "text"
    | "list"
    | "checks"
    | "link"
    | "upload"
    | "button"
    | "fold"
    | "caption"
    | "player"
    | "job";
  id: string;
  label: string;
  chosen: string;
  options: { value: string; label: string; edit: Values }[];
  also: Values;
  slider?: Slider;
  edit: Values;
  controls: Control[];
  reframe: boolean;
  last: number;
  pace: number;
  done: number;
  index?: number;
  name?: string;
  main?: boolean;
};
type WorkedLine = (
  | string
  | { above: string; below: string }
  | { rows: string[][]; bar: boolean; marked: number[] }
  | { strong: string }
)[];

type Task = { typed: boolean; verdict: string; question: string; hint: string; answer: string };
type Scene = {
  panels: Panel[];
  readouts: Readout[];
  controls: Control[];
  notes: string[];
  values: Values;
  slots: Record<string, WorkedLine[]>;
  task: Task | null;
  tabulated: boolean;
  ask: string;
  twin: { origin: boolean; suffices?: boolean } | null;
};
type Reply = {
  tag: string;
  language: string;
  problems: string[];
  scene?: Scene;
  state?: Values;
  edit?: Values | null;
  /** The hash of a file that Python needs first. */
  need?: string;
};
type Setup = {
  slug: string;
  routes: string;
  room: string;
  lessons: string[];
  terms: Record<string, string>;
  tasks: { name: string; edit: Values }[];
  language: string;
  title: string;
  words: Record<string, string>;
  defaults: Values;
  travels: string[];
  tied: string[];
  stays: string[];
  views: { id: string; label: string; ask: string }[];
  steps: { title: string; question: string; answer: string; edit: Values }[];
};
type StageData = {
  assets: string;
  live: string;
  setup: Setup;
  reply: string;
  slot?: string;
  progress?: Record<string, string[]>;
};
type Component = {
  data: StageData;
  parentElement: HTMLElement;
  setStateValue(name: string, value: unknown): void;
};

/** A piece of the page that is kept up to date with a description of it. */
type Part<Spec> = { element: HTMLElement; update(spec: Spec): void; dispose?(): void };

/** Plotly, as far as the stage uses it. */
type PlotlyAxis = { type: string; range: Interval; _offset: number; _length: number };
type PlotlyElement = HTMLElement & {
  data: object[];
  layout: object;
  _fullLayout: {
    _size: { w: number; h: number };
    xaxis: PlotlyAxis;
    yaxis: PlotlyAxis;
    dragmode: string | false;
  };
  on(event: string, listener: (change: Record<string, unknown>) => void): void;
};
declare const Plotly: {
  react(element: HTMLElement, data: object[], layout: object, config: object): Promise<unknown>;
  relayout(element: HTMLElement, change: object): Promise<unknown>;
  purge(element: HTMLElement): void;
  downloadImage(figure: object, options: object): Promise<unknown>;
  Icons: Record<string, object>;
};
