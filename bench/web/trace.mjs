// Turns a Chromium trace into the CPU time that each click cost the page's main thread.

/**
 * @typedef {object} TraceEvent Times are in microseconds.
 * @property {string} name
 * @property {number} pid
 * @property {number} tid
 * @property {number} ts When it began.
 * @property {number} [dur] How long it lasted.
 * @property {number} [tdur] How much of that time its thread was running.
 * @property {{ data?: { type?: string, message?: string } }} args
 */

export const categories = [
  "devtools.timeline",
  "disabled-by-default-devtools.timeline",
  "v8.execute",
];

const script =
  /^(EventDispatch|FunctionCall|RunMicrotasks|TimerFire|Fire(AnimationFrame|IdleCallback)|M(ajor|inor)GC|V8\.GC_.*)$/;
const rendering = /^(UpdateLayoutTree|Layout|PrePaint|Paint|Layerize|Commit)$/;

/**
 * Finds what ran from each click to the end of its sample. The harness brackets a sample with the
 * time stamps "start NAME" and "end", and puts a time stamp in every callback of its own.
 *
 * @param {TraceEvent[]} trace
 * @returns {Map<string, { script: number, total: number }>} Milliseconds, by the sample's name.
 */
export function sampleCosts(trace) {
  const events = trace.toSorted((a, b) => a.ts - b.ts || (b.dur ?? 0) - (a.dur ?? 0));
  const costs = new Map();
  for (const thread of Map.groupBy(events, ({ pid, tid }) => `${pid} ${tid}`).values()) {
    thread.forEach((event, start) => {
      const name = stamp(event)?.match(/^start (.*)/)?.[1];
      if (name === undefined) return;
      const end = thread.findIndex((later, i) => i > start && stamp(later) === "end");
      if (end < 0) throw new Error(`the trace lacks the end of sample ${name}`);
      costs.set(name, costAfterClick(thread.slice(start, end + 1)));
    });
  }
  return costs;
}

/** @param {TraceEvent[]} events */
function costAfterClick(events) {
  const click = events.findIndex(
    (e) => e.name === "EventDispatch" && e.args.data?.type === "click",
  );
  if (click < 0) throw new Error("a sample has no click");

  const stamps = events.filter(stamp);
  const work = outermost(
    events.slice(click),
    (name) => script.test(name) || rendering.test(name),
  ).filter((event) => !stamps.some((each) => contains(event, each)));
  const scripts = work.filter(({ name }) => script.test(name));
  // A layout that script forces is counted as script, since that script chose to wait for it.
  return { script: milliseconds(scripts), total: milliseconds(work) };
}

/**
 * @param {TraceEvent[]} events In order of their beginnings.
 * @param {(name: string) => boolean} wanted
 */
function outermost(events, wanted) {
  /** @type {TraceEvent[]} */
  const kept = [];
  for (const event of events) {
    const last = kept.at(-1);
    if (wanted(event.name) && !(last && contains(last, event))) kept.push(event);
  }
  return kept;
}

/**
 * @param {TraceEvent} outer
 * @param {TraceEvent} inner
 */
function contains({ ts, dur = 0 }, inner) {
  return ts <= inner.ts && inner.ts < ts + dur;
}

/** @param {TraceEvent} event */
function stamp({ name, args }) {
  return name === "TimeStamp" ? args.data?.message : undefined;
}

/** @param {TraceEvent[]} events */
function milliseconds(events) {
  return events.reduce((sum, { tdur = 0 }) => sum + tdur, 0) / 1000;
}
