import { numberOf } from "../port/wire.js";

/** @typedef {{firstDay: number}} Week */

// Weft writes only these digits and this calendar.
const FIXED = { numberingSystem: "latn", calendar: "gregory", timeZone: "UTC" };

/** @type {Record<string, string>} */
const FIELDS = { year: "%Y", month: "%m", day: "%d" };

/** @param {string} tag */
function numberFacts(tag) {
  const parts = new Intl.NumberFormat(tag, FIXED).formatToParts(1234567890.5);
  /** @param {string} type */
  const all = (type) => parts.filter((part) => part.type === type).map(({ value }) => value);
  const [lowest, higher] = all("integer").reverse();
  const sizes = higher ? [lowest.length, higher.length] : [0, 0];
  return [all("decimal")[0], all("group")[0] ?? "", ...sizes];
}

/** @param {string} tag */
function firstWeekday(tag) {
  /** @type {Intl.Locale & {getWeekInfo?: () => Week, weekInfo?: Week}} */
  const locale = new Intl.Locale(tag);
  return ((locale.getWeekInfo?.() ?? locale.weekInfo)?.firstDay ?? 1) % 7;
}

/** @param {string} tag */
function dateFacts(tag) {
  /** @param {Intl.DateTimeFormatOptions} options */
  const format = (options) => new Intl.DateTimeFormat(tag, { ...FIXED, ...options });
  // The year 2023 began on a Sunday.
  /** @param {"long" | "short"} month */
  const months = (month) =>
    Array.from({ length: 12 }, (_, index) => format({ month }).format(Date.UTC(2023, index)));
  /** @param {"long" | "short"} weekday */
  const weekdays = (weekday) =>
    Array.from({ length: 7 }, (_, day) => format({ weekday }).format(Date.UTC(2023, 0, day + 1)));

  const date = format({ year: "numeric", month: "2-digit", day: "2-digit" })
    .formatToParts(Date.UTC(2023, 0))
    .map(({ type, value }) => FIELDS[type] ?? value)
    .join("");
  const names = months("long");
  const month = format({ year: "numeric", month: "long" })
    .format(Date.UTC(2023, 0))
    .replace("2023", "%Y")
    .replace(names[0], "%B")
    // Chinese has a number here, and a word for a month by itself.
    .replace(/\b1\b/, "%m");
  return [
    date,
    /%[Bm]/.test(month) ? month : "%B %Y",
    ...names,
    ...months("short"),
    ...weekdays("long"),
    ...weekdays("short"),
  ];
}

/** @returns {import("../port/real.js").Service} */
export default () => ({
  calls: {
    get() {
      const tag = navigator.language;
      return [tag, ...numberFacts(tag), firstWeekday(tag), ...dateFacts(tag)].map(String);
    },
    "utc-offset": ([time]) => [String(-60 * new Date(numberOf(time)).getTimezoneOffset())],
  },
});
