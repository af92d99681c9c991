// Discord's markdown, as elements. Whatever no rule matches stays text.
import { el } from './dom.js';
import { bareLink, channelLink, link } from './links.js';
import { timestamp } from './time.js';

const wrap = tag => ([, inner], names) => el(tag, {}, inline(inner, names));
const mention = (sign, name) => el('span', { class: 'mention' }, sign + (name ?? 'unknown'));

// At each position, the first rule that matches wins.
const spans = [
  [/\\([^\w\s]|_)/y, ([, character]) => character],
  [/(``?)([^]+?)\1/y, ([, , code]) => el('code', {}, code)],
  [/<@[!&]?(\d+)>/y, ([, id], names) => mention('@', names[id])],
  [/@(everyone|here)\b/y, ([, name]) => mention('@', name)],
  [/<#(\d+)>/y, ([, id], names) => channelLink(id, { class: 'mention' }, `#${names[id] ?? 'unknown'}`)],
  [/\[((?:\\.|[^\\\]])+)\]\(<?(https?:\/\/[^\s<>)]+)>?\)/y, ([, text, url], names) => link(url, {}, inline(text, names))],
  [/<(https?:\/\/[^\s>]+)>/y, ([, url], names) => bareLink(url, names)],
  [/https?:\/\/[^\s<]*[^\s<.,:;!?"')\]]/y, ([url], names) => bareLink(url, names)],
  [/<\/([^:<>]+):\d+>/y, ([, command]) => mention('/', command)],
  [/<t:(-?\d{1,12})(?::([tTdDfFsSR]))?>/y, ([, seconds, style]) => timestamp(new Date(seconds * 1000), style)],
  [/<a?:(\w+):\d+>/y, ([, name]) => customEmoji(name)],
  [/\*\*((?:\\.|[^\\])+?)\*\*(?!\*)/y, wrap('strong')],
  [/__((?:\\.|[^\\])+?)__(?!_)/y, wrap('u')],
  [/~~((?:\\.|[^\\])+?)~~/y, wrap('s')],
  [/\*(?!\s)((?:\*\*|\\.|[^\\*])+?)(?<!\s)\*(?!\*)/y, wrap('em')],
  [/\b_((?:\\.|[^\\_])+?)_\b/y, wrap('em')],
  [/[^](?:(?!https?:)[^\\`<*_~[@])*/y, ([text]) => text],
];

// There is no picture to fetch for a server's own emoji, so it shows its name.
export const customEmoji = name => el('span', { class: 'emoji' }, `:${name}:`);

const blocks = [
  [/```(?:\w*\n)?([^]+?)\n?```\n?/y, ([, code]) => el('pre', {}, code)],
  [/(#{1,3}) +(.+)\n?/y, ([, level, text], names) => el(`h${level.length + 2}`, {}, inline(text, names))],
  [/-# +(.+)\n?/y, wrap('small')],
  [/> (.*)\n?/y, wrap('blockquote')],
  [/(?: *[-*] +.+\n?)+/y, ([text], names) => el('ul', {}, items(text, names))],
  [/(?: *\d+\. +.+\n?)+/y, ([text], names) => el('ol', { start: parseInt(text) }, items(text, names))],
  [/\n/y, () => el('br')],
  [/([^\n]+?)(?:\n|$|(?=```[^]+?```))/y, wrap('p')],
];

function items(text, names) {
  return text.trimEnd().split('\n').map(line => el('li', {}, inline(line.replace(/^ *\S+ +/, ''), names)));
}

// scan turns text into nodes. At every position, at least one of the rules must match.
function scan(rules, text, names) {
  const nodes = [];
  for (let at = 0; at < text.length;) {
    for (const [pattern, render] of rules) {
      pattern.lastIndex = at;
      const match = pattern.exec(text);
      if (match) {
        at += match[0].length;
        nodes.push(render(match, names));
        break;
      }
    }
  }
  return nodes;
}

const inline = (text, names) => scan(spans, text, names);

// markdown renders text, with the names of users, roles and channels looked up by id.
export const markdown = (text, names) => el('div', { class: 'text' }, scan(blocks, text, names));
