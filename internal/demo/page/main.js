// Draws the view of whichever user the visitor is being, and lets them switch.
import './composer.js';
import { byId, el, typing } from './dom.js';
import { drawMessages } from './log.js';
import { act, sit } from './server.js';
import { refreshCountdowns } from './time.js';

const seats = byId('seats');
const pingsSeen = [];
let drawnShortcuts;

function become(seat) {
  sit(seat, view => {
    for (const name of document.querySelectorAll('.channel')) name.textContent = `#${view.channel}`;
    drawSeats(view.seats, seat);
    drawShortcuts(view.shortcuts);
    drawMessages(view);
    document.body.dataset.seat = seat;
  });
}

function drawSeats(users, current) {
  users.forEach(({ name, pings }, seat) => {
    const radio = byId(`seat-${seat}`) ?? addSeat(seat, name);
    radio.checked = seat === current;
    if (radio.checked) pingsSeen[seat] = pings;
    radio.parentNode.querySelector('.badge').hidden = pings <= (pingsSeen[seat] ??= pings);
  });
}

function addSeat(seat, name) {
  const radio = el('input', { type: 'radio', name: 'seat', id: `seat-${seat}`, change: () => become(seat) });
  seats.append(el('label', {}, radio, name, el('span', { class: 'badge', role: 'img', 'aria-label': 'was mentioned' }, '@')));
  return radio;
}

function drawShortcuts(shortcuts) {
  const json = JSON.stringify(shortcuts);
  if (json === drawnShortcuts) return;
  drawnShortcuts = json;
  byId('shortcuts').replaceChildren(...shortcuts.map(({ label, detail, action, text }) =>
    el('button', { title: text, click: () => act(action, { text }) }, el('b', {}, label), el('small', {}, detail))));
}

document.addEventListener('keydown', event => {
  if (/^[12]$/.test(event.key) && !typing(event)) become(event.key - 1);
});
setInterval(refreshCountdowns, 1000);
become(0);
