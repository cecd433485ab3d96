// Small helpers for the document. Text only ever enters it as text nodes, never as markup.

export const byId = (id) => document.getElementById(id);

function filled(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

export const element = (tag, attributes = {}, ...children) =>
  filled(document.createElement(tag), attributes, children);

export const shape = (tag, attributes = {}, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

export function button(label, onClick) {
  const made = element("button", { type: "button" }, label);
  made.addEventListener("click", onClick);
  return made;
}

/** A radio button or checkbox in its label. */
export const choice = (type, name, value, ...text) =>
  element("label", {}, element("input", { type, name, value }), element("span", {}, ...text));

/** A word and its note, which follow the page's language. */
export const described = (key) => [
  element("b", { "data-word": key }),
  element("small", { "data-word": `${key}_note` }),
];

export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** Leaves equal text alone, so that a screen reader does not read it again. */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/** Shows the text, or hides the node when there is none. */
export function showText(node, text) {
  node.hidden = !text;
  setText(node, text);
}

const drawnFrom = new WeakMap();

/** Replaces the node's children only when `facts` differ from last time, which keeps focus and animations. */
export function redraw(node, facts, children) {
  const key = JSON.stringify([document.documentElement.lang, facts]);
  if (drawnFrom.get(node) === key) return false;
  drawnFrom.set(node, key);
  node.replaceChildren(...children());
  return true;
}
