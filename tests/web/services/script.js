// The probe's SCRIPT: what it calls, its guests, and the tests' way to it.

/** By topic, what has been heard and not yet taken, and who waits for more. */
const topics = new Map();

function topic(name) {
  if (!topics.has(name)) topics.set(name, { heard: [], wake: () => {} });
  return topics.get(name);
}

export function hear(name, value) {
  topic(name).heard.push(value);
  topic(name).wake();
}

window.probe = {
  /** Takes what has been heard so far. */
  heard: (name) => topic(name).heard.splice(0),

  /** Takes the first word on any of the topics, and waits for one if need be. */
  async next(...names) {
    const ready = () => names.find((name) => topic(name).heard.length);
    if (!ready()) await new Promise((wake) => names.forEach((name) => (topic(name).wake = wake)));
    return [ready(), topic(ready()).heard.shift()];
  },
};

export default function (app) {
  window.probe.app = app;
  hear("ready", true);
}

export const notAFunction = 1;
export const echo = (point, ...rest) => ({ ...point, label: JSON.stringify(rest) });
export const echoLater = async (...values) => echo(...values);
export const wrongType = () => ({ x: "left" });
export const cyclic = () => window;
export const readOutput = () => document.querySelector("output").textContent;
export const never = () => new Promise(() => {});
export const throws = () => {
  throw new DOMException("not today", "NotFoundError");
};
export const rejects = () => Promise.reject("no");

export function gauge(element, level) {
  hear("guest", `attach ${level}${element.isConnected ? "" : " off the page"}`);
  const bar = element.appendChild(document.createElement("meter"));
  bar.value = level / 10;
  bar.onclick = () => element.dispatchEvent(new CustomEvent("picked", { detail: { level } }));
  return {
    update(next) {
      if (next < 0) throw new Error("too low");
      bar.value = (level = next) / 10;
      hear("guest", `update ${level}`);
    },
    detach: () => hear("guest", `detach ${level}`),
  };
}

/** As a guest that must first load its library. */
export async function slowGauge(element, level) {
  await window.probe.next("loaded");
  return gauge(element, level);
}

export const still = () => {};
export const eager = (element) =>
  void element.dispatchEvent(new CustomEvent("picked", { detail: "at once" }));
export const clingy = () => ({ detach: throws });
