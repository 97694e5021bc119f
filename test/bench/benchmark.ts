/** What a figure must be. With both bounds, it must lie between them. */
export interface Target {
  atLeast?: number;
  atMost?: number;
}

export interface Figure {
  name: string;
  value: number;
  /** Such as "ms" or "%". */
  unit?: string;
  /** Decimal places: 1 unless given. */
  digits?: number;
  standardError?: number;
  target?: Target;
}

export interface Settings {
  /** A small run, to see that the benchmark works. Its figures are rough. */
  quick: boolean;
}

/** Each figure is printed as soon as it is yielded. */
export type Benchmark = (
  settings: Settings,
) => Iterable<Figure> | AsyncIterable<Figure> | Promise<Iterable<Figure>>;
