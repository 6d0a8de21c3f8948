// What the boards draw with. Text only ever becomes a text node, so a name cannot become markup.

function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

export const html = (tag, attributes = {}, ...children) => fill(document.createElement(tag), attributes, children);

export const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

// shape places one of the game's shapes.
export const shape = (name, attributes = {}) => svg("use", { href: `#${name}`, ...attributes });

export const at = (x, y) => `translate(${x}px, ${y}px)`;

// picture is a drawing that scales to the room there is. The player says in words what it shows.
export const picture = (width, height, ...children) =>
  svg("svg", { class: "picture", viewBox: `0 0 ${width} ${height}` }, ...children);
