// This module shows an answer of the server on the page.

const board = document.getElementById("board");

let details = ""; // The part of the hint that is not yet shown.

export function showGame(game) {
  if (board.children.length !== game.cells.length || board.lastChild.id !== game.cells.at(-1).name) {
    buildBoard(game);
  }
  game.cells.forEach((cell, index) => showCell(board.children[index], cell, game));
  for (const player of document.querySelectorAll(".player")) showPlayer(player, game);
  setText("goal", game.goal);
  setText("status", game.status);
  document.querySelector("[data-action=undo]").ariaDisabled = !game.canUndo;
  document.querySelector("[data-action=hint]").ariaDisabled = !game.turn;
  showNotice(game.notice, game.problem);
  details = game.details;
  setText("hint-label", details ? "More" : "Hint");
}

// showDetails shows the rest of the hint that is on the page, and reports whether it had any.
export function showDetails() {
  if (!details) return false;
  showNotice(details, false);
  details = "";
  setText("hint-label", "Hint");
  return true;
}

export function showNotice(text, isProblem) {
  setText("notice", text);
  document.getElementById("notice").classList.toggle("problem", isProblem);
}

// Unchanged text is left alone, or a screen reader would read it out again.
function setText(id, text) {
  const element = document.getElementById(id);
  if (element.textContent !== text) element.textContent = text;
}

function buildBoard({ rows, cols, cells }) {
  const hadFocus = board.contains(document.activeElement);
  document.body.style.setProperty("--rows", rows);
  document.body.style.setProperty("--cols", cols);
  board.replaceChildren(...cells.map(({ name }, index) => {
    const button = Object.assign(document.createElement("button"), { id: name, className: "cell", tabIndex: index ? -1 : 0 });
    button.toggleAttribute("data-once");
    button.append(Object.assign(document.createElement("span"), { className: "mark" }));
    return button;
  }));
  if (hadFocus) board.firstChild.focus();
}

function showCell(button, { name, mark, winning, last }, game) {
  const hinted = name === game.hint;
  button.firstChild.dataset.mark = mark;
  button.firstChild.textContent = mark || name;
  button.classList.toggle("winning", winning);
  button.classList.toggle("last", last);
  button.classList.toggle("hinted", hinted);
  button.ariaLabel = [name, mark || "empty", last && "last move", winning && "winning", hinted && "hint"].filter(Boolean).join(", ");
  button.ariaDisabled = Boolean(mark) || !game.turn;
}

function showPlayer(player, game) {
  const mark = player.dataset.player;
  let who = mark === "X" ? "Left click" : "Right click";
  if (game.computer) who = mark === game.computer ? `Computer, ${game.setup.level}` : "You";
  else if (matchMedia("(pointer: coarse)").matches) who = "Player";
  player.querySelector(".who").textContent = who;
  player.classList.toggle("active", mark === (game.turn || game.winner));
}
