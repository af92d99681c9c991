// Which pings this tab has shown to each user, so that the others get a badge.
import { el } from './dom.js';

const key = (seat, channel) => `ping/${seat}/${channel}`;

export function markRead(view, seat) {
  sessionStorage.setItem(key(seat, view.channelID), view.seats[seat].lastPings[view.channelID] ?? 0);
}

// Message ids grow with time, so a higher one is a newer ping.
export const unread = (view, seat, channel) =>
  BigInt(view.seats[seat].lastPings[channel] ?? 0) > BigInt(sessionStorage.getItem(key(seat, channel)) ?? 0);

export const badge = shown => el('span', { class: 'badge', role: 'img', 'aria-label': 'was mentioned', hidden: !shown }, '@');
