// Finds and makes elements. Users' words only ever go in as text.

/** @param {string} id */
export function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {string} tag
 * @param {Record<string, string>} [attributes]
 * @param {(Node | string)[]} children
 */
export function make(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    made.setAttribute(name, value);
  }
  made.append(...children);
  return made;
}

/**
 * Sets an attribute only if that changes it, which spares the browser work.
 * @param {HTMLElement} target
 * @param {string} name
 * @param {string} value
 */
export function setAttribute(target, name, value) {
  if (target.getAttribute(name) !== value) {
    target.setAttribute(name, value);
  }
}

/**
 * Gives an element its text, and hides it if there is none.
 * @param {string} id
 * @param {string} text
 */
export function showText(id, text) {
  element(id).textContent = text;
  element(id).hidden = !text;
}

/**
 * Sets an element's text only if that changes it, or a screen reader would repeat it.
 * @param {string} id
 * @param {string} text
 */
export function setText(id, text) {
  if (element(id).textContent !== text) {
    element(id).textContent = text;
  }
}

/** @type {Map<string, Element>} */
const figures = new Map();

/**
 * A picture of a piece.
 * @param {string} paths SVG from the engine, which holds no user's text.
 */
export function figure(paths) {
  let model = figures.get(paths);
  if (!model) {
    model = make("span", { class: "figure", "aria-hidden": "true" });
    model.innerHTML = `<svg viewBox="0 0 100 100">${paths}</svg>`;
    figures.set(paths, model);
  }
  return /** @type {HTMLElement} */ (model.cloneNode(true));
}

/**
 * Runs work that can wait until the present changes are on the screen.
 * @param {() => void} work
 */
export function afterFrame(work) {
  requestAnimationFrame(() => setTimeout(work));
}

/**
 * Such as "1 move" or "3 moves".
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
