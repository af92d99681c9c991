// Discord's timestamps, <t:seconds:style>, in the user's language and the browser's time zone.
import { el } from './dom.js';

const styles = {
  t: { timeStyle: 'short' },
  T: { timeStyle: 'medium' },
  d: { dateStyle: 'short' },
  D: { dateStyle: 'long' },
  f: { dateStyle: 'long', timeStyle: 'short' },
  F: { dateStyle: 'full', timeStyle: 'short' },
  s: { dateStyle: 'short', timeStyle: 'short' },
  S: { dateStyle: 'short', timeStyle: 'medium' },
};
const units = { year: 31536000, month: 2592000, day: 86400, hour: 3600, minute: 60 };

let language = 'en-US';

// setTimeLanguage applies to the timestamps that are made or refreshed from now on.
export function setTimeLanguage(locale) {
  language = locale;
}

function relative(date) {
  const seconds = (date - Date.now()) / 1000;
  const [unit, size] = Object.entries(units).find(([, size]) => Math.abs(seconds) >= size) ?? ['second', 1];
  return new Intl.RelativeTimeFormat(language).format(Math.round(seconds / size), unit);
}

export function timestamp(date, style = 'f') {
  const text = style === 'R' ? relative(date) : date.toLocaleString(language, styles[style]);
  return el('time', { datetime: date.toISOString(), 'data-style': style, 'aria-live': 'off' }, text);
}

export function refreshCountdowns() {
  for (const time of document.querySelectorAll('time[data-style=R]')) {
    const text = relative(new Date(time.dateTime));
    if (time.textContent !== text) time.textContent = text;
  }
}
