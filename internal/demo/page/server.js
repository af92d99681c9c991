// Talks to the routes in demo.go, as the user and in the channel that this tab is on.
import { byId } from './dom.js';
import { tab } from './tab.js';

const stopped = 'The demo has stopped. Run tttbot demo again.';
const reconnectDelay = 2000;
let socket, reconnectTimer;

export const url = (path, query) => `/seats/${tab.seat}/${path}?${new URLSearchParams({ channel: tab.channel, ...query })}`;

export function notify(text) {
  byId('notice').textContent = text;
}

// watch calls render with the tab's view whenever that changes. It replaces any earlier watch.
export function watch(render) {
  clearTimeout(reconnectTimer);
  if (socket) {
    const old = socket;
    old.onmessage = old.onclose = null;
    old.onopen = () => old.close(); // Closing it while it connects would log an error.
    if (old.readyState === WebSocket.OPEN) old.close();
  }
  socket = new WebSocket(location.origin.replace('http', 'ws') + url('socket'));
  socket.onopen = () => notify('');
  socket.onmessage = event => render(JSON.parse(event.data));
  socket.onclose = () => {
    notify(stopped);
    reconnectTimer = setTimeout(watch, reconnectDelay, render);
  };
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

// complete resolves to the suggestions for finishing a line, or to null if it is aborted.
export function complete(line, signal) {
  return fetch(url('complete', { line }), { signal }).then(r => r.json()).catch(() => null);
}
