// Links. One to a channel or a message on Discord opens that place in this page.
import { el } from './dom.js';
import { goTo } from './tab.js';

const discordLink = /^https:\/\/discord\.com\/channels\/(?:\d+|@me)\/(\d+)(?:\/(\d+))?$/;

export function channelLink(channel, attributes, content, message) {
  function click(event) {
    event.preventDefault();
    goTo({ channel, message });
  }
  return el('a', { ...attributes, href: `?channel=${channel}`, click }, content);
}

export function link(url, attributes, content) {
  const [, channel, message] = discordLink.exec(url) ?? [];
  if (channel) return channelLink(channel, attributes, content, message);
  return el('a', { ...attributes, href: /^https?:/.test(url) && url, target: '_blank', rel: 'noreferrer' }, content);
}

// bareLink is an address that stands in the text by itself. Discord shows its own as mentions.
export function bareLink(url, names) {
  const [, channel, message] = discordLink.exec(url) ?? [];
  if (!channel) return link(url, {}, url);
  return link(url, { class: 'mention' }, `#${names[channel] ?? 'unknown'}${message ? ' › message' : ''}`);
}
