// This module runs the two dialogs: the form for a new game, and the server's questions.

const question = document.getElementById("question");
const setup = document.getElementById("setup");
const form = setup.querySelector("form");
const menus = form.elements;

let variants = [];
let variantInPlay = ""; // The variant of the game on the page, if it has begun and is not over.
let wantsL = false; // It stays set while the board is one without room for the L.

// ask shows a question, and calls onYes only if the player agrees.
export function ask({ text, no, yes }, onYes) {
  document.getElementById("question-text").textContent = text;
  document.getElementById("no").textContent = no;
  Object.assign(document.getElementById("yes"), { textContent: yes, onclick: onYes });
  question.showModal();
}

export function closeQuestion() {
  question.close();
}

// offerChoices fills the form's menus with what the server offers.
export function offerChoices(choices) {
  variants = choices.variants;
  const boards = new Set(variants.map((variant) => variant.board));
  menus.board.replaceChildren(...[...boards].map((board) => new Option(board)));
  menus.level.replaceChildren(
    new Option("Another person", ""),
    ...choices.levels.map((level) => new Option(`Computer, ${level}`, level)),
  );
}

// chooseSetup opens the form at a game's setup. It calls onChoice with the action,
// "new" or "opponent", and the chosen setup.
export function chooseSetup({ setup: current, turn, cells }, onChoice) {
  variantInPlay = turn && cells.some((cell) => cell.mark) ? current.variant : "";
  menus.board.value = variants.find((variant) => variant.name === current.variant).board;
  offerShapes();
  menus.variant.value = current.variant;
  menus.level.value = current.level;
  menus.side.value = current.side;
  noteShape();
  enableControls();
  form.onsubmit = ({ submitter }) =>
    onChoice(submitter.value, { variant: menus.variant.value, level: menus.level.value, side: menus.side.value });
  setup.showModal();
}

function noteShape() {
  wantsL = variants.find((variant) => variant.name === menus.variant.value).isL;
}

function offerShapes() {
  const onBoard = variants.filter((variant) => variant.board === menus.board.value);
  menus.variant.replaceChildren(...onBoard.map((variant) => new Option(variant.shape, variant.name)));
  menus.variant.value = (onBoard.find((variant) => wantsL && variant.isL) ?? onBoard.find((variant) => variant.default)).name;
}

// Only a game against the computer has a side to choose, and a game can go on only on its own board.
function enableControls() {
  menus.side.disabled = !menus.level.value;
  menus.continue.hidden = !variantInPlay;
  menus.continue.disabled = menus.variant.value !== variantInPlay;
}

menus.board.addEventListener("change", offerShapes);
menus.variant.addEventListener("change", noteShape);
form.addEventListener("change", enableControls);
document.getElementById("cancel-setup").addEventListener("click", () => setup.close());
