// The server holds the game and every rule. This module turns clicks, taps and
// keys into actions for it.

import { act, currentGame, followGame } from "./connection.js";
import { chooseSetup } from "./dialogs.js";
import { showDetails } from "./render.js";

const board = document.getElementById("board");
const shortcuts = new Map([["s", "save"], ["l", "load"], ["h", "hint"], ["u", "undo"]]);
const arrows = new Map([["ArrowLeft", [0, -1]], ["ArrowRight", [0, 1]], ["ArrowUp", [-1, 0]], ["ArrowDown", [1, 0]]]);

let pointer; // What last pressed the page: "mouse", "touch" or "pen".

// With no mark, the move is for whoever's turn it is.
function play(event, mark) {
  const cell = event.target.closest(".cell");
  if (cell) act("move", { cell: cell.id, mark });
}

// A second press of Hint shows the rest of the hint.
function run(action) {
  if (action !== "hint" || !showDetails()) act(action);
}

function moveFocus([down, across]) {
  const { cols } = currentGame();
  const cells = [...board.children];
  const from = cells.indexOf(document.activeElement);
  const col = (from % cols) + across;
  if (from < 0) board.querySelector("[tabindex='0']").focus();
  else if (col >= 0 && col < cols) cells[from + down * cols + across]?.focus();
}

// A layout with Latin letters, such as Dvorak, is read by the letter that the key
// types. Any other, such as Russian, is read by the key's place on a US keyboard.
function letterOf({ key, code }) {
  const typesLatin = /^[\p{Script=Latin}\p{ASCII}]$/u.test(key);
  return (typesLatin ? key : code.replace(/^Key/, "")).toLowerCase();
}

addEventListener("pointerdown", (event) => { pointer = event.pointerType; });

board.addEventListener("click", (event) => {
  const byMouse = event.detail > 0 && pointer === "mouse"; // Enter and Space click with a detail of 0.
  play(event, byMouse && !currentGame()?.computer ? "X" : "");
});

board.addEventListener("contextmenu", (event) => {
  event.preventDefault();
  play(event, pointer === "mouse" ? "O" : "");
});

// The Tab key stops at one cell only: the one that last had the focus.
board.addEventListener("focusin", (event) => {
  for (const cell of board.children) cell.tabIndex = cell === event.target ? 0 : -1;
});

for (const button of document.querySelectorAll("[data-action]")) {
  button.addEventListener("click", () => run(button.dataset.action));
}

document.getElementById("new").addEventListener("click", () => act("new", currentGame()?.setup));

document.getElementById("open-setup").addEventListener("click", () => {
  const game = currentGame();
  if (game) chooseSetup(game, act);
});

addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || !currentGame() || document.querySelector("dialog[open]")) return;
  const action = shortcuts.get(letterOf(event));
  if (action && !event.repeat) {
    run(action);
  } else if (arrows.has(event.key)) {
    event.preventDefault();
    moveFocus(arrows.get(event.key));
  }
});

followGame();
