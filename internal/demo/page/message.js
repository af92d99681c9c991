// One of the bot's messages, as elements.
import { el } from './dom.js';
import { channelLink, link } from './links.js';
import { customEmoji, markdown } from './markdown.js';
import { act, url } from './server.js';
import { timestamp } from './time.js';

const types = { row: 1, button: 2, menu: 3, section: 9, text: 10, separator: 14 };
const buttonStyles = [, 'primary', 'secondary', 'success', 'danger', 'secondary'];

// A disabled button gets aria-disabled rather than disabled, so that it can keep the focus.
function button({ style, label, emoji, disabled, custom_id, url: address }, message) {
  const face = [emoji && (emoji.id ? customEmoji(emoji.name) : el('span', {}, emoji.name)), label];
  const look = `button ${buttonStyles[style]}`;
  if (address && !disabled) return link(address, { class: look }, [...face, el('span', { 'aria-hidden': true }, '↗')]);
  return el('button', {
    class: look,
    'aria-disabled': disabled,
    click: () => disabled || act('click', { message: message.id, button: custom_id }),
  }, face);
}

// A menu shows what the message says. If the bot takes a choice, it edits the message.
function menu({ options, placeholder = 'Make a selection', disabled, custom_id }, message) {
  const entry = ({ value, label, description, emoji, default: selected }) =>
    el('option', { value, selected }, emoji && !emoji.id && `${emoji.name} `, label, description && ` · ${description}`);
  const select = el('select', { 'aria-label': placeholder, disabled, change: choose },
    !options.some(option => option.default) && el('option', { value: '', selected: true, hidden: true }, placeholder),
    options.map(entry));
  async function choose() {
    await act('choose', { message: message.id, menu: custom_id, values: [select.value] });
    for (const option of select.options) option.selected = option.defaultSelected;
  }
  return select;
}

function container({ accent_color: colour }, inside) {
  if (colour === undefined) return el('div', { class: 'parts' }, inside);
  const element = el('div', { class: 'parts accented' }, inside);
  element.style.borderColor = `#${colour.toString(16).padStart(6, '0')}`;
  return element;
}

function component(part, message, names) {
  const inside = (part.components ?? []).map(child => component(child, message, names));
  switch (part.type) {
    case types.row: return el('div', { class: 'row' }, inside);
    case types.button: return button(part, message);
    case types.menu: return menu(part, message);
    case types.section: return el('div', { class: 'section' }, el('div', {}, inside), component(part.accessory, message, names));
    case types.text: return markdown(part.content, names);
    case types.separator: return el('hr');
    default: return container(part, inside);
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
    message.hasThread && channelLink(message.id, { class: 'thread' }, [el('b', {}, names[message.id]), el('small', {}, 'Open the thread ›')]),
    message.private && el('p', { class: 'only-you' }, 'Only you can see this ·', el('button', { click: dismiss }, 'Dismiss')));
}
