// The list of messages. It renders again only those that changed, and keeps the focus in place.
import { byId } from './dom.js';
import { render } from './message.js';

const log = byId('log');
const rendered = new Map(); // By message id: its element, and the JSON that it was rendered from.

// place is where an element is among a message's rows of buttons and menus, if it is in one.
function place(element) {
  const row = element.closest('#log .row');
  if (!row) return null;
  const article = row.closest('article');
  return { article, row: [...article.querySelectorAll('.row')].indexOf(row), column: [...row.children].indexOf(element) };
}

// focusNear focuses the button closest to a place, or else the list itself.
function focusNear(article, { row, column }, options) {
  const nearest = (list, index) => list[Math.max(0, Math.min(index, list.length - 1))];
  const buttons = nearest(article.querySelectorAll('.row'), row)?.children ?? [byId('scroller')];
  nearest(buttons, column).focus(options);
}

// keepFocus moves the focus to the same place in a message's new version. If the message has
// changed its layout, that place holds a button that the user never chose, so the message itself gets it.
function keepFocus(article, focus) {
  const layout = element => [...element.querySelectorAll('.row')].map(row => row.children.length).slice(0, focus.row + 1).join();
  if (layout(article) === layout(focus.article)) focusNear(article, focus, { preventScroll: true });
  else article.focus({ preventScroll: true });
}

// fingerprint is everything that a message's look depends on, as JSON.
function fingerprint(message, { language, names }) {
  const json = JSON.stringify(message);
  return JSON.stringify([json, language, Object.entries(names).filter(([id]) => json.includes(id))]);
}

// reveal scrolls to a message and highlights it. It reports whether the message is in the list.
export function reveal(id) {
  const element = rendered.get(id)?.element;
  log.querySelector('.revealed')?.classList.remove('revealed');
  element?.classList.add('revealed');
  element?.scrollIntoView({ block: 'nearest' });
  return Boolean(element);
}

export function renderMessages(view) {
  const focused = document.activeElement;
  const hadFocus = log.contains(focused);
  const focus = place(focused);

  for (const [id, { element }] of rendered) {
    if (!view.messages.some(message => message.id === id)) {
      element.remove();
      rendered.delete(id);
    }
  }
  let previous = null;
  for (const message of view.messages) {
    const old = rendered.get(message.id);
    const json = fingerprint(message, view);
    if (old?.json !== json) {
      const element = render(message, view);
      rendered.set(message.id, { element, json });
      if (old) old.element.replaceWith(element);
      else log.insertBefore(element, previous ? previous.nextSibling : log.firstChild);

      if (focus && focus.article === old?.element) keepFocus(element, focus);
      if (!old && !element.nextSibling) byId('scroller').scrollTop = 0; // The bottom: the list is laid out in reverse.
    }
    previous = rendered.get(message.id).element;
  }
  if (hadFocus && document.activeElement === document.body) byId('scroller').focus();
}

const arrows = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

log.addEventListener('keydown', event => {
  const from = place(event.target);
  const step = arrows[event.key];
  if (step && event.target.matches('article:has(.row)')) {
    event.preventDefault();
    focusNear(event.target, { row: 0, column: 0 });
  }
  if (!from || !step || event.altKey) return;
  event.preventDefault();
  focusNear(from.article, { row: from.row + step[0], column: from.column + step[1] });
});
