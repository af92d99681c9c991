// This module sends actions to the server, and keeps the page on the server's
// version of the game.

import { ask, closeQuestion, offerChoices } from "./dialogs.js";
import { showGame, showNotice } from "./render.js";

// The page polls, and holds no connection open: a browser allows only six to one
// server, so the seventh tab would hang.
const pollMilliseconds = 500;
// After this long without an answer, the page says that it is waiting, and drops clicks.
const patienceMilliseconds = 2000;

let game; // The version of the game on the page.
let outsideChanges = 0; // How often another tab or a restart has changed it.
let answering = true; // False from a late or failed request until the next answer is shown.
let lateRequests = 0;
let requests = Promise.resolve();

// currentGame is undefined until the server's first answer.
export function currentGame() {
  return game;
}

// act sends an action, such as "move", with its form fields.
export function act(action, fields = {}) {
  if (!game || !answering) return;
  const seen = { version: game.version, outsideChanges, lateRequests };
  enqueue(async () => {
    if (lateRequests !== seen.lateRequests) return; // By now the player no longer expects it.
    // A quick second click follows from this tab's first. But if the game has changed
    // elsewhere since the click, the version then on the page gets it refused.
    const version = outsideChanges === seen.outsideChanges ? game.version : seen.version;
    const answer = await request(action, { method: "POST", body: new URLSearchParams({ ...fields, ...version }) });
    if (answer.outdated) outsideChanges++;
    show(answer);
    if (answer.question) ask(answer.question, () => act(action, { ...fields, confirmed: true }));
  });
}

// followGame shows the game, and from then on every change that is made elsewhere.
export function followGame() {
  const poll = () => enqueue(catchUp).then(() => setTimeout(poll, pollMilliseconds));
  poll();
  // A browser slows the timers of a hidden tab.
  document.addEventListener("visibilitychange", () => enqueue(catchUp));
}

async function catchUp() {
  if (!game) offerChoices(await request("choices"));
  const latest = await request("game");
  const restarted = game && latest.version.run !== game.version.run;
  if (restarted) latest.notice = `tttbot gui was restarted. This is the game now. ${latest.notice}`;
  if (!game || restarted || latest.version.revision !== game.version.revision) {
    outsideChanges++;
    show(latest);
  } else if (!answering) {
    show(latest); // This removes the notice that the server does not answer.
  }
}

function show(answer) {
  closeQuestion(); // An open question was about the game as it was before.
  game = answer;
  answering = true;
  document.body.classList.remove("waiting");
  showGame(answer);
}

function showNoAnswer(notice) {
  answering = false;
  lateRequests++;
  document.body.classList.add("waiting");
  showNotice(notice, true);
}

// Requests go one at a time, so that actions arrive, and answers are shown, in order.
function enqueue(send) {
  requests = requests.then(send).catch(() => showNoAnswer("The game does not answer. Is tttbot gui still running?"));
  return requests;
}

async function request(path, options) {
  const late = setTimeout(showNoAnswer, patienceMilliseconds, "Waiting for tttbot gui. Clicks do nothing until it answers.");
  try {
    const response = await fetch(path, options);
    return await response.json();
  } finally {
    clearTimeout(late);
  }
}
