// Which user this tab is, and which channel it has open. Both are kept in the address,
// so that they survive a reload and each tab has its own.
export const seatCount = 6;

const address = new URLSearchParams(location.search);
const user = Number(address.get('user'));

export const tab = {
  seat: Number.isInteger(user) && user >= 1 && user <= seatCount ? user - 1 : 0,
  channel: address.get('channel') ?? '',
};

// remember changes the tab's seat or channel, and its address with them.
export function remember(change) {
  Object.assign(tab, change);
  history.replaceState(null, '', `?${new URLSearchParams({ user: tab.seat + 1, channel: tab.channel })}`);
}

// goTo switches user or channel, and may name a message to scroll to. main.js does the rest.
export function goTo({ message, ...change }) {
  const channelAsked = 'channel' in change;
  remember(change);
  document.dispatchEvent(new CustomEvent('goto', { detail: { message, channel: channelAsked && tab.channel } }));
}
