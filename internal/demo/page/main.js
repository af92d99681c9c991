// Renders the view of the user and channel that this tab is on.
import './composer.js';
import { byId, el, onChange } from './dom.js';
import { channelLink } from './links.js';
import { renderMessages, reveal } from './log.js';
import { badge, markRead, unread } from './pings.js';
import { renderSeats } from './seats.js';
import { act, notify, watch } from './server.js';
import { remember, tab } from './tab.js';
import { refreshCountdowns, setTimeLanguage } from './time.js';

let linkTarget = {}; // The channel and message of a link that was just followed.

const renderChannels = onChange(channels => {
  const list = byId('channels');
  const hadFocus = list.contains(document.activeElement);
  list.replaceChildren(...channels.map(({ id, name, open, pinged }) =>
    channelLink(id, { 'aria-current': open }, [el('span', { class: 'name' }, name), badge(pinged)])));
  const current = list.querySelector('[aria-current]');
  current.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  if (hadFocus) current.focus();
});

const renderShortcuts = onChange(shortcuts =>
  byId('shortcuts').replaceChildren(...shortcuts.map(({ label, detail, action, text }) =>
    el('button', { title: text, click: () => act(action, { text }) }, el('b', {}, label), el('small', {}, detail)))));

function showLinkTarget(view) {
  const { channel, message } = linkTarget;
  linkTarget = {};
  if (channel && channel !== view.channelID) notify('That thread has been deleted.');
  else if (message && !reveal(message)) notify('That message has been deleted, or is too old to show.');
}

function render(view) {
  const [home] = view.channels;
  const title = id => (id === home ? '#' : '') + view.names[id];
  if (tab.channel !== view.channelID) remember({ channel: view.channelID });
  for (const heading of document.querySelectorAll('.channel')) heading.textContent = title(view.channelID);
  byId('welcome').hidden = view.channelID !== home;

  markRead(view, tab.seat);
  setTimeLanguage(view.language);
  byId('log').lang = view.language;
  renderSeats(view);
  renderChannels(view.channels.map(id => ({ id, name: title(id), open: id === view.channelID, pinged: unread(view, tab.seat, id) })));
  renderShortcuts(view.shortcuts);
  renderMessages(view);
  showLinkTarget(view);
  document.body.dataset.seat = tab.seat;
}

document.addEventListener('goto', event => {
  linkTarget = event.detail;
  watch(render);
});
setInterval(refreshCountdowns, 1000);
watch(render);
