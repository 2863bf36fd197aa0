// Where an app is shown, for the services that must find its elements.

/**
 * @param {import("../executor/weft.js").App} app
 * @returns {() => (Element | ShadowRoot)[]} its containers, which may be out of the document's reach
 */
export function followMounts(app) {
  /** @type {Set<{container: Element | ShadowRoot}>} */
  const mounts = new Set();
  const { mount } = app;
  app.mount = (container) => {
    const place = { container };
    const { unmount } = (mounts.add(place), mount(container));
    return { unmount: () => (mounts.delete(place), unmount()) };
  };
  return () => Array.from(mounts, ({ container }) => container);
}
