// The part of the peer that is used, so that types can be checked where it is not installed.
declare module "alien-signals" {
  export function signal(value: number): { (): number; (value: number): void };
  export function computed(getter: () => number): () => number;
  export function effect(fn: () => void): () => void;
  export function effectScope(fn: () => void): () => void;
  export function startBatch(): void;
  export function endBatch(): void;
}
