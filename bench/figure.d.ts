/** Weft's cost for one piece of work, beside its peer's. */
export interface Measure {
  name: string;
  unit: string;
  weft: number;
  peer?: number;
  /** The peer's second run over its first. Its distance from 1 is the noise. */
  control?: number;
}

/** One of the figures that the project is held to, or without a peer, one that it only watches. */
export interface Figure extends Measure {
  peer_name?: string;
  /** The floor and the goal bound the ratio, or for an absolute figure, Weft's own value. */
  floor?: number;
  goal?: number;
  absolute?: boolean;
  /** Whether some of its work was left out, so that the floor and the goal do not apply. */
  partial?: boolean;
  parts?: Measure[];
  note?: string;
  /** Of the pixels that it drew, which an optimisation must not change. */
  hash?: string;
}

/** A module that measures one group of figures. */
export interface Group {
  /** What `--only` may name. */
  cases: string[];
  measure(options: Options): Promise<Figure[]>;
}

export interface Options {
  /** The cases to run, in the group's order. */
  cases: string[];
  /** How many times to time each case, in place of the group's default. */
  samples?: number;
}
