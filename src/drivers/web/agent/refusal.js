/** Why a step cannot be done. The message is a whole diagnostic, as in docs/errors.md. */
export class Refusal extends Error {}

/**
 * @param {Element} element
 * @param {string} problem
 */
export const wrongElement = (element, problem) =>
  new Refusal(`wrong-element: this <${element.localName}> ${problem}`);
