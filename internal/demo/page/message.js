// One of the bot's messages, as elements.
import { el } from './dom.js';
import { customEmoji, markdown } from './markdown.js';
import { act, url } from './server.js';
import { timestamp } from './time.js';

const types = { row: 1, button: 2, text: 10, separator: 14 };
const buttonStyles = [, 'primary', 'secondary', 'success', 'danger', 'secondary'];

// A disabled button is only marked so: it must be able to keep the focus when a message is redrawn.
function button({ style, label, emoji, disabled, custom_id }, message) {
  const inert = Boolean(disabled || !custom_id);
  return el('button', {
    class: buttonStyles[style],
    'aria-disabled': inert,
    click: () => inert || act('click', { message: message.id, button: custom_id }),
  }, emoji && (emoji.id ? customEmoji(emoji.name) : el('span', {}, emoji.name)), label);
}

function component(part, message, names) {
  const inside = [...part.components ?? [], part.accessory].filter(Boolean).map(child => component(child, message, names));
  switch (part.type) {
    case types.row: return el('div', { class: 'row' }, inside);
    case types.button: return button(part, message);
    case types.text: return markdown(part.content, names);
    case types.separator: return el('hr');
    default: return el('div', { class: 'parts' }, inside);
  }
}

function picture(file, message) {
  return el('img', { src: url(`files/${message.id}/${file.id}`), alt: file.description ?? file.filename });
}

export function render(message, { bot, names }) {
  const dismiss = () => act('dismiss', { message: message.id });
  return el('article', { class: message.private ? 'private' : message.pingsYou && 'pings' },
    message.command && el('p', { class: 'origin' }, el('b', {}, message.invoker), ' used ', el('span', {}, message.command)),
    el('img', { class: 'avatar', src: '/page/icon.svg', alt: '' }),
    el('p', { class: 'author' }, el('b', {}, bot), el('span', { class: 'tag' }, 'APP'), timestamp(new Date(message.created), 't')),
    el('div', { class: 'parts' },
      message.thinking && el('p', { class: 'thinking' }, `${bot} is thinking…`),
      message.content && markdown(message.content, names),
      message.attachments?.map(file => picture(file, message)),
      message.components?.map(part => component(part, message, names))),
    message.private && el('p', { class: 'only-you' }, 'Only you can see this · ', el('button', { click: dismiss }, 'Dismiss')));
}
