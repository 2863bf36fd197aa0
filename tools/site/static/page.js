// Small comforts. A page can be read without them.

/** @param {string} selector @param {ParentNode} within */
const all = (selector, within = document) =>
  /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);

/** Scrolls a list, and not the page, to show one of its links. @param {HTMLElement} link */
function reveal(link) {
  const list = /** @type {HTMLElement} */ (link.closest("nav"));
  const top = link.offsetTop - list.scrollTop;
  if (top < 0 || top > list.clientHeight - 2 * link.offsetHeight) {
    list.scrollTop = link.offsetTop - list.clientHeight / 2;
  }
}

function markSectionInView() {
  const links = all(".contents a");
  const headings = all("article :is(h2, h3)[id]");
  function mark() {
    const passed = headings.findLastIndex((it) => it.getBoundingClientRect().top < 120);
    for (const [at, link] of links.entries()) link.ariaCurrent = at === passed ? "true" : null;
    if (links[passed]) reveal(links[passed]);
  }
  addEventListener("scroll", mark, { passive: true });
  mark();
}

/** @param {HTMLElement} block */
function addCopyButton(block) {
  const button = Object.assign(document.createElement("button"), { textContent: "Copy" });
  button.onclick = async () => {
    button.textContent = await navigator.clipboard
      .writeText(block.querySelector("code")?.textContent ?? "")
      .then(() => "Copied")
      .catch(() => "Not copied");
  };
  button.onblur = () => (button.textContent = "Copy");
  block.append(button);
}

/** @param {HTMLElement} files */
function connectTabs(files) {
  function show() {
    const tabs = /** @type {HTMLInputElement[]} */ (all("input", files));
    for (const [at, listing] of all(".code", files).entries()) {
      listing.style.display = tabs[at].checked ? "block" : "none";
    }
  }
  files.addEventListener("change", show);
  // Going back to a page restores its choice, with no event of its own.
  addEventListener("pageshow", show);
}

all("#side-bar [aria-current]").forEach(reveal);
all(".files").forEach(connectTabs);
if (navigator.clipboard) all(".code").forEach(addCopyButton);
markSectionInView();
