// The command line, and its list of completions.
import { byId, el, typing } from './dom.js';
import { switchUserByKey } from './seats.js';
import { act, complete, notify } from './server.js';

const input = byId('line');
const list = byId('options');
let items = [];
let active = -1;
let pending = new AbortController();

function highlight(index) {
  active = index;
  [...list.children].forEach((option, i) => option.setAttribute('aria-selected', i === index));
  input.setAttribute('aria-activedescendant', list.children[index]?.id ?? '');
  list.children[index]?.scrollIntoView({ block: 'nearest' });
}

function show(completions) {
  items = completions?.items ?? [];
  byId('popup').hidden = !completions;
  input.setAttribute('aria-expanded', Boolean(completions));
  byId('popup-title').replaceChildren(el('b', {}, completions?.title), el('span', {}, completions?.detail));
  list.replaceChildren(...items.map((item, i) =>
    el('li', { id: `option-${i}`, role: 'option', click: () => type(item.line) }, el('b', {}, item.label), el('span', {}, item.detail))));
  list.classList.toggle('short', items.every(item => !item.detail));
  highlight(items.length > 0 && !completions.runnable ? 0 : -1);
}

function close() {
  pending.abort();
  show(null);
}

async function refresh() {
  if (!input.value.trim()) return close();
  pending.abort();
  const { signal } = pending = new AbortController();
  items = []; // The old completions no longer fit the line, so the keyboard must not pick one.
  highlight(-1);
  const completions = await complete(input.value, signal);
  if (!signal.aborted) show(completions);
}

function type(line) {
  input.value = line;
  input.focus();
  input.scrollLeft = input.scrollWidth;
  refresh();
}

input.addEventListener('input', () => {
  notify('');
  if (switchUserByKey(input.value)) input.value = ''; // No command starts with a digit.
  refresh();
});
input.addEventListener('click', refresh);
input.addEventListener('blur', close);

input.addEventListener('keydown', event => {
  if (event.key === 'Escape') return close();
  if (items.length === 0 || event.shiftKey || event.isComposing) return;
  if (event.key === 'ArrowDown') highlight((active + 1) % items.length);
  else if (event.key === 'ArrowUp') highlight((active > 0 ? active : items.length) - 1);
  else if (event.key === 'Tab') type(items[Math.max(active, 0)].line);
  else return;
  event.preventDefault();
});

byId('composer').addEventListener('submit', async event => {
  event.preventDefault();
  if (active >= 0) return type(items[active].line);
  const text = input.value;
  if (!text.trim()) return;
  close();
  input.value = '';
  if (!await act('command', { text })) input.value ||= text;
});

// A click in the list must not take the focus, and so close the list before it lands.
byId('popup').addEventListener('mousedown', event => event.preventDefault());
byId('slash').addEventListener('click', () => type(input.value || '/'));

document.addEventListener('keydown', event => {
  if (event.key !== '/' || typing(event)) return;
  event.preventDefault();
  type(input.value || '/');
});
