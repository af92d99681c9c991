// This module sends actions to the server, and keeps the page on the server's
// version of the game.

import { ask, closeQuestion, offerChoices } from "./dialogs.js";
import { showGame, showNotice } from "./render.js";

// The page polls, and holds no connection open: a browser allows only six to one
// server, so the seventh tab would hang.
const pollMilliseconds = 500;

let game; // The version of the game on the page.
let outsideChanges = 0; // How often another tab or a restart has changed it.
let answering = true; // Whether the server answered the last request.
let requests = Promise.resolve();

// currentGame is undefined until the server's first answer.
export function currentGame() {
  return game;
}

// act sends an action, such as "move", with its form fields.
export function act(action, fields = {}) {
  if (!game) return;
  const seen = { version: game.version, outsideChanges };
  enqueue(async () => {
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
  showGame(answer);
}

// Requests go one at a time, so that actions arrive, and answers are shown, in order.
function enqueue(send) {
  requests = requests.then(send).catch(() => {
    answering = false;
    showNotice("The game does not answer. Is tttbot gui still running?", true);
  });
  return requests;
}

async function request(path, options) {
  const response = await fetch(path, options);
  return response.json();
}
