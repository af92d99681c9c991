// el makes an element. Strings among the children become text, never markup, and
// attributes or children that are false or missing are left out.
export function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === 'function') element.addEventListener(name, value);
    else if (value !== undefined && value !== false) element.setAttribute(name, value);
  }
  element.append(...children.flat().filter(Boolean));
  return element;
}

export const byId = id => document.getElementById(id);

// onChange wraps a function so that it runs only when its argument differs from the last one.
export function onChange(render) {
  let last;
  return value => {
    const json = JSON.stringify(value);
    if (json !== last) render(value);
    last = json;
  };
}

// typing reports whether a key press belongs to a text field or to the browser.
export const typing = event => event.target.type === 'text' || event.ctrlKey || event.metaKey || event.altKey;
