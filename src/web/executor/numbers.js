// Prints fractions for `weft::Digits`. src/base/format_native.cpp has the same rules.

/**
 * The shortest decimal that reads back as this float, and of two that are as near, the even one.
 * @param {number} float not negative
 */
function shortest(float) {
  for (let places = 0; places < 9; places++) {
    const [mantissa, exponent] = float.toExponential(places).split("e");
    /** @param {number} digits */
    const scaled = (digits) => +`${digits}e${+exponent - places}`;
    let digits = +mantissa.replace(".", "");
    if (digits % 2 && scaled(digits - 0.5) === float) digits--;
    // A power of two has more room above it than below, so the nearest may not be the one.
    for (const decimal of [scaled(digits), scaled(digits + 1)]) {
      if (Math.fround(decimal) === float) return decimal;
    }
  }
  return float;
}

/**
 * @param {number} number
 * @param {number} digits decimals, or -1 for a double's shortest form and -2 for a float's
 */
export const formatNumber = (number, digits) =>
  digits >= 0
    ? number.toFixed(digits)
    : "" + (digits === -1 ? number : Math.sign(number) * shortest(Math.abs(number)));
