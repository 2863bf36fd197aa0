// Ways to look into a page.

/** One property of each element that matches. */
export const properties = (page, selector, name) =>
  page.locator(selector).evaluateAll((all, name) => all.map((each) => each[name]), name);

/** A computed style of the one element that matches. */
export const computed = (page, selector, name) =>
  page.locator(selector).evaluate((each, name) => getComputedStyle(each)[name], name);

/** A computed colour as 0xRRGGBB, whatever its notation. */
export const computedColor = async (page, selector, name) =>
  page.evaluate(
    (color) => {
      const context = new OffscreenCanvas(1, 1).getContext("2d");
      context.fillStyle = color;
      context.fillRect(0, 0, 1, 1);
      return new DataView(context.getImageData(0, 0, 1, 1).data.buffer).getUint32(0) >>> 8;
    },
    await computed(page, selector, name),
  );

/** The focused field's id, and its selection. */
export const caret = (page) =>
  page.evaluate(() => {
    const { id, selectionStart, selectionEnd } = document.activeElement;
    return [id, selectionStart, selectionEnd];
  });

export const focusedId = async (page) => (await caret(page))[0];

const sessions = new WeakMap();

export function devTools(page) {
  if (!sessions.has(page)) sessions.set(page, page.context().newCDPSession(page));
  return sessions.get(page);
}

/** Starts or changes an IME composition. Inserting text ends it. */
export async function compose(page, text) {
  const end = text.length;
  const session = await devTools(page);
  await session.send("Input.imeSetComposition", { text, selectionStart: end, selectionEnd: end });
}

/** The types of the listeners on the document and on all that is in it. */
export async function listeners(page) {
  const session = await devTools(page);
  const { result } = await session.send("Runtime.evaluate", { expression: "document" });
  const query = { objectId: result.objectId, depth: -1, pierce: true };
  const found = await session.send("DOMDebugger.getEventListeners", query);
  return found.listeners.map(({ type }) => type);
}

export const ruleCount = (page) =>
  page.evaluate(() => document.adoptedStyleSheets.flatMap((sheet) => [...sheet.cssRules]).length);
