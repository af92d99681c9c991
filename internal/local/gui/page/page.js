// The server holds the game and every rule. This sends it what the players do,
// and draws what it answers.

const board = document.getElementById("board");
const shortcuts = new Map([["s", "save"], ["l", "load"]]);
const arrows = new Map([["ArrowLeft", [0, -1]], ["ArrowRight", [0, 1]], ["ArrowUp", [-1, 0]], ["ArrowDown", [1, 0]]]);

let game; // The server's last answer.
let pointer; // What last pressed the page: "mouse", "touch" or "pen".
let requests = Promise.resolve();

// Requests go one at a time, so that quick clicks arrive in order.
function send(path, method = "POST") {
  requests = requests
    .then(() => fetch(path, { method }))
    .then(async (response) => (response.ok ? draw(await response.json()) : tell(await response.text(), true)))
    .catch(() => tell("The game does not answer. Is tttbot gui still running?", true));
}

function tell(text, problem) {
  const notice = document.getElementById("notice");
  notice.textContent = text;
  notice.classList.toggle("problem", problem);
}

function draw(next) {
  if (next.cols !== game?.cols || next.cells.length !== game.cells.length) {
    layOut(next);
  }
  game = next;
  game.cells.forEach((cell, index) => drawCell(board.children[index], cell));
  for (const player of document.querySelectorAll(".player")) {
    drawPlayer(player, player.dataset.player);
  }
  document.getElementById("goal").textContent = game.goal;
  document.getElementById("status").textContent = game.status;
  tell(game.notice, game.problem);
}

function layOut({ cols, cells }) {
  const hadFocus = board.contains(document.activeElement);
  board.style.setProperty("--cols", cols);
  board.replaceChildren(...cells.map(({ name }, index) => {
    const button = Object.assign(document.createElement("button"), { id: name, className: "cell", tabIndex: index ? -1 : 0 });
    button.append(Object.assign(document.createElement("span"), { className: "mark" }));
    return button;
  }));
  if (hadFocus) board.firstChild.focus();
}

function drawCell(button, { name, mark, winning }) {
  button.firstChild.dataset.mark = mark;
  button.firstChild.textContent = mark || name;
  button.classList.toggle("winning", winning);
  button.setAttribute("aria-label", `${name}, ${mark || "empty"}${winning ? ", winning" : ""}`);
  button.setAttribute("aria-disabled", Boolean(mark) || !game.turn);
}

function drawPlayer(player, mark) {
  let who = mark === "X" ? "Left click" : "Right click";
  if (game.computer) who = mark === game.computer ? "Computer" : "You";
  else if (matchMedia("(pointer: coarse)").matches) who = "Player";
  player.querySelector(".who").textContent = who;
  player.classList.toggle("active", mark === (game.turn || game.winner));
}

// With no mark, the move is for whoever's turn it is.
function play(event, mark) {
  const cell = event.target.closest(".cell");
  if (cell) send(`move?${new URLSearchParams({ cell: cell.id, mark })}`);
}

function moveFocus([down, across]) {
  const cells = [...board.children];
  const from = cells.indexOf(document.activeElement);
  const col = (from % game.cols) + across;
  if (from < 0) board.querySelector("[tabindex='0']").focus();
  else if (col >= 0 && col < game.cols) cells[from + down * game.cols + across]?.focus();
}

addEventListener("pointerdown", (event) => { pointer = event.pointerType; });

board.addEventListener("click", (event) => {
  const sharedMouse = event.detail > 0 && pointer === "mouse" && !game?.computer;
  play(event, sharedMouse ? "X" : "");
});

board.addEventListener("contextmenu", (event) => {
  event.preventDefault();
  play(event, pointer === "mouse" ? "O" : "");
});

// The board is one stop for the Tab key.
board.addEventListener("focusin", (event) => {
  for (const cell of board.children) cell.tabIndex = cell === event.target ? 0 : -1;
});

for (const button of document.querySelectorAll("[data-action]")) {
  button.addEventListener("click", () => send(button.dataset.action));
}

addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const action = shortcuts.get(event.key.toLowerCase());
  if (action && !event.repeat) {
    send(action);
  } else if (arrows.has(event.key) && game) {
    event.preventDefault();
    moveFocus(arrows.get(event.key));
  }
});

send("game", "GET");
