// As much of examples/todo as the timed steps reach, written directly against the DOM: the same
// controls, without styles, editing or filtering.

/** @param {HTMLElement} body */
export function mountTodos(body) {
  /**
   * @param {string} tag
   * @param {Record<string, string>} attributes
   * @param {(Node | string)[]} children
   */
  function make(tag, attributes, ...children) {
    const element = body.ownerDocument.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    element.append(...children);
    return element;
  }
  /** @param {Record<string, string>} attributes */
  const input = (attributes) => /** @type {HTMLInputElement} */ (make("input", attributes));

  /** @type {HTMLInputElement[]} */
  const boxes = [];
  const field = input({ "aria-label": "New todo", placeholder: "What needs to be done?" });
  const all = input({ type: "checkbox" });
  const list = make("ul", {});
  const left = make("span", { "data-testid": "left" });
  const clear = make("button", {}, "Clear completed");
  const links = ["All", "Active", "Completed"].map((name) =>
    make("a", { href: `#/${name}` }, name),
  );
  const footer = make("footer", {}, left, make("nav", { "aria-label": "Filter" }, ...links));
  const card = make("section", {}, field);

  function recount() {
    const count = boxes.filter((box) => !box.checked).length;
    left.textContent = `${count} ${count === 1 ? "item" : "items"} left`;
    all.checked = count === 0;
    if (count < boxes.length) footer.append(clear);
    else clear.remove();
  }

  /** @param {string} title */
  function add(title) {
    if (boxes.length === 0)
      card.append(make("label", {}, all, "Mark all as complete"), list, footer);
    const box = input({ type: "checkbox", "aria-label": title });
    box.addEventListener("change", recount);
    boxes.push(box);
    const text = make("span", { "data-testid": "title" }, title);
    list.append(make("li", { "data-testid": "todo" }, box, text, make("button", {}, "Delete")));
    recount();
  }

  field.addEventListener("keydown", ({ key }) => {
    if (key !== "Enter") return;
    if (field.value.trim()) add(field.value.trim());
    field.value = "";
  });
  const hint = make("p", {}, "To edit a todo, double-click it or press F2.");
  body.append(make("main", {}, make("h1", {}, "Todos"), card, hint));
  field.focus();
}
