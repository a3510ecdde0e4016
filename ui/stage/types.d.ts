/** The stage's own types. Those of Python's messages are in protocol.d.ts. */

type Value = number | string | boolean | null | number[] | string[];
type Values = Record<string, Value>;
type Point = { x: number; y: number };
type Interval = [number, number];

/** A mark as the painter draws it, which is also a trace that Plotly can save as a picture. */
type Trace = {
  type: "scatter";
  mode: string;
  x: (number | null)[];
  y: (number | null)[];
  name?: string;
  /** In a story, the key of its mark. */
  key?: string;
  line?: { color: Py.Paint; width: number; dash?: string };
  marker?: { color: Py.Paint; symbol: string; size: number | number[] };
  text?: string[];
  /** The key of its name in an exported table; null leaves it out. */
  meta?: string | null;
  /** Whether it stays the same trace as it gets longer. */
  grows?: boolean;
  isOnTop?: boolean;
  lettersAcross?: number;
  textfont?: { color: Py.Paint; size: number };
  fill?: string;
  opacity?: number;
  fillcolor?: Py.Paint;
};

/** A lesson's set-up, with the address at which a classroom reaches this server. */
type Setup = Py.Setup & { room: string };
type StageData = {
  assets: string;
  setup: Setup;
};
type Component = {
  data: StageData;
  parentElement: HTMLElement;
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

/** A lecturer's or a student's side of a live class. */
type Hall = import("./hall/host.js").Host | import("./join/guest.js").Guest;
