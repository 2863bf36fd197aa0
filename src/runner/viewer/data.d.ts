/** What html.cpp writes into the page. Rows and cells are arrays, which keeps large runs small. */
export interface Data {
  title: string;
  statuses: string[];
  targets: string[];
  errors: string[];
  warnings: string[];
  rows: Row[];
}

/** `name` is empty where it equals `label`. `cells` is by target, and may end early. */
export type Row = [label: string, name: string, host: string, cells: (Cell | null)[]];

/** `status` is an index into `statuses`. */
export type Cell = [status: number, milliseconds?: number | null, notes?: Notes];

export interface Notes {
  detail?: string;
  output?: string;
  /** Whether some of the output is missing. */
  partial?: boolean;
  /** Present, though perhaps empty, if the case is listed as a known failure. */
  excuse?: string;
  replay?: string;
  /** How it ended, unless by returning. */
  ending?: string;
}
