// The controls for switching user and for choosing that user's language.
import { byId, el, onChange, typing } from './dom.js';
import { badge, unread } from './pings.js';
import { act } from './server.js';
import { goTo, seatCount, tab } from './tab.js';

function addSeat(seat, name) {
  const radio = el('input', { type: 'radio', name: 'seat', id: `seat-${seat}`, change: () => goTo({ seat }) });
  byId('seats').append(el('label', {}, radio, name, badge(false)));
  return radio;
}

// ownName is a language's name in that language.
const ownName = locale => new Intl.DisplayNames(locale, { type: 'language', languageDisplay: 'standard', style: 'short' }).of(locale);

const listLanguages = onChange(locales =>
  byId('language').replaceChildren(...locales.map(locale => el('option', { value: locale, lang: locale }, ownName(locale)))));

export function renderSeats(view) {
  view.seats.forEach(({ name }, seat) => {
    const radio = byId(`seat-${seat}`) ?? addSeat(seat, name);
    radio.checked = seat === tab.seat;
    radio.parentNode.querySelector('.badge').hidden = !view.channels.some(channel => unread(view, seat, channel));
  });
  listLanguages(view.languages);
  if (byId('language').value !== view.language) byId('language').value = view.language;
}

// switchUserByKey switches user if the text is a user's number, and reports whether it was.
export function switchUserByKey(text) {
  const isNumber = /^[1-9]$/.test(text) && text <= seatCount;
  if (isNumber) goTo({ seat: text - 1 });
  return isNumber;
}

byId('language').addEventListener('change', event => act('language', { text: event.target.value }));
document.addEventListener('keydown', event => {
  if (!typing(event) && switchUserByKey(event.key)) event.preventDefault(); // Otherwise a focused menu would jump to an option.
});
