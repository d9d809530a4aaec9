// Describes elements, and changes the page to match. A string only ever becomes a text node.
// Elements that stay are patched in place, so a live update never takes a player's typing or focus.

const SVG_TAGS = new Set(["svg", "path"]);
const LIVE_PROPERTIES = new Set(["value", "checked"]);

class Tag {
  constructor(selector, props, children) {
    const [name, ...classes] = selector.split(".");
    const allClasses = [...classes, props.class].flat().filter(Boolean).join(" ");
    this.name = name || "div";
    this.identity = `${selector}#${props.key}`;
    this.props = { ...props, key: null, class: allClasses || null };
    this.children = children;
  }
}

/** h("a.button", { href }, "Text"). A changed `key` makes a new element, and `oncreate` is given it. */
export function h(selector, ...children) {
  const props = children[0]?.constructor === Object ? children.shift() : {};
  return new Tag(selector, props, children);
}

const drawnFrom = new WeakMap();

/** `listen` wraps each event handler. */
export function render(root, content, listen) {
  const created = [];

  function patchChildren(parent, children) {
    // A child that is left out keeps its place as empty text, so its siblings keep theirs.
    const wanted = children.flat(Infinity).map((child) => (child || child === 0 ? child : ""));
    wanted.forEach((child, place) => {
      const old = parent.childNodes[place];
      const node = child instanceof Tag ? patchElement(old, child) : patchText(old, String(child));
      if (!old) parent.append(node);
      else if (node !== old) old.replaceWith(node);
    });
    while (parent.childNodes.length > wanted.length) parent.lastChild.remove();
  }

  function patchElement(old, tag) {
    const element = drawnFrom.get(old)?.identity === tag.identity ? old : create(tag.name);
    const before = drawnFrom.get(element)?.props ?? {};
    patchChildren(element, tag.children);
    for (const name of Object.keys({ ...before, ...tag.props })) {
      const value = tag.props[name];
      if (value === before[name] || name === "oncreate") continue;
      if (name.startsWith("on")) element[name] = value ? listen(value) : null;
      else setProp(element, name, value);
    }
    if (element !== old && tag.props.oncreate) created.push(() => tag.props.oncreate(element));
    drawnFrom.set(element, tag);
    return element;
  }

  patchChildren(root, [content]);
  for (const hook of created) hook();
}

function create(name) {
  return SVG_TAGS.has(name)
    ? document.createElementNS("http://www.w3.org/2000/svg", name)
    : document.createElement(name);
}

function patchText(old, text) {
  if (!(old instanceof Text)) return new Text(text);
  if (old.data !== text) old.data = text;
  return old;
}

function setProp(element, name, value) {
  if (LIVE_PROPERTIES.has(name)) {
    if (element[name] !== value) element[name] = value ?? "";
  } else if (name.startsWith("--")) element.style.setProperty(name, value);
  else if (value == null || value === false) element.removeAttribute(name);
  else element.setAttribute(name, value === true && !name.startsWith("aria-") ? "" : value);
}
