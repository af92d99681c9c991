// One of the bot's messages, as elements.
import { el } from './dom.js';
import { channelLink, link } from './links.js';
import { customEmoji, markdown } from './markdown.js';
import { act, url } from './server.js';
import { timestamp } from './time.js';

const types = { row: 1, button: 2, menu: 3, userMenu: 5, section: 9, text: 10, gallery: 12, separator: 14 };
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
function menu({ type, options, placeholder = 'Make a selection', disabled, custom_id }, message) {
  const entry = ({ value, label, description, emoji, default: selected }) =>
    el('option', { value, selected }, emoji && !emoji.id && `${emoji.name} `, label, description && ` · ${description}`);
  const select = el('select', { 'aria-label': placeholder, disabled, change: choose },
    !options.some(option => option.default) && el('option', { value: '', selected: true, hidden: true }, placeholder),
    options.map(entry));
  async function choose() {
    await act('choose', { message: message.id, menu: custom_id, menuType: type, values: [select.value] });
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

function picture(file, message, description = file.description) {
  return el('img', { src: url(`files/${message.id}/${file.id}`), alt: description ?? file.filename });
}

// A gallery shows only the message's own files, because the page fetches nothing from elsewhere.
function gallery({ items }, message) {
  return el('div', { class: 'parts' }, items.map(({ media, description }) => {
    const file = message.attachments?.find(({ filename }) => media.url.endsWith(`/${filename}`));
    return file ? picture(file, message, description) : el('p', {}, description ?? media.url);
  }));
}

function component(part, message, view) {
  const { names, members } = view;
  const inside = (part.components ?? []).map(child => component(child, message, view));
  switch (part.type) {
    case types.row: return el('div', { class: 'row' }, inside);
    case types.button: return button(part, message);
    case types.menu: return menu(part, message);
    case types.userMenu: return menu({ ...part, options: members.map(id => ({ value: id, label: names[id] })) }, message);
    case types.gallery: return gallery(part, message);
    case types.section: return el('div', { class: 'section' }, el('div', {}, inside), component(part.accessory, message, view));
    case types.text: return markdown(part.content, names);
    case types.separator: return el('hr');
    default: return container(part, inside);
  }
}

export function render(message, view) {
  const { bot, names } = view;
  const dismiss = () => act('dismiss', { message: message.id });
  return el('article', { class: message.private ? 'private' : message.pingsYou && 'pings', tabindex: -1 },
    message.command && el('p', { class: 'origin' }, el('b', {}, message.invoker), ' used ', el('span', {}, message.command)),
    el('img', { class: 'avatar', src: '/page/icon.svg', alt: '' }),
    el('p', { class: 'author' }, el('b', {}, bot), el('span', { class: 'tag' }, 'APP'), timestamp(new Date(message.created), 't')),
    el('div', { class: 'parts' },
      message.thinking && el('p', { class: 'thinking' }, `${bot} is thinking…`),
      message.content && markdown(message.content, names),
      !message.laidOut && message.attachments?.map(file => picture(file, message)),
      message.components?.map(part => component(part, message, view))),
    message.hasThread && channelLink(message.id, { class: 'thread' }, [el('b', {}, names[message.id]), el('small', {}, 'Open the thread ›')]),
    message.private && el('p', { class: 'only-you' }, 'Only you can see this ·', el('button', { click: dismiss, 'data-once': true }, 'Dismiss')));
}
