// The page's side of the routes in demo.go, for whichever user it is at the moment.
import { byId } from './dom.js';

const stopped = 'The demo has stopped. Run tttbot demo again.';
let base, events;

export const url = path => base + path;

export function notify(text) {
  byId('notice').textContent = text;
}

// sit switches to a user, and calls draw with their view whenever it changes.
export function sit(seat, draw) {
  base = `/seats/${seat}/`;
  events?.close();
  events = new EventSource(url('events'));
  events.onopen = () => notify('');
  events.onerror = () => notify(stopped);
  events.onmessage = event => draw(JSON.parse(event.data));
}

// act resolves to whether the action worked, having told the user if it did not.
export async function act(action, input) {
  notify('');
  try {
    const response = await fetch(url(action), { method: 'POST', body: JSON.stringify(input) });
    if (!response.ok) notify(`That didn't work: ${(await response.text()).trim()}.`);
    return response.ok;
  } catch {
    notify(stopped);
    return false;
  }
}

// complete resolves to the ways in which a line can go on, or to null if it is aborted.
export function complete(line, signal) {
  return fetch(url('complete?' + new URLSearchParams({ line })), { signal }).then(r => r.json()).catch(() => null);
}
