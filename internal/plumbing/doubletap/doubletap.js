// The first half of a double tap, a double click or a repeated Enter often changes the page,
// so that the second half lands on something else. This module stops the second half, unless
// it lands on a control with the same label that may be repeated, such as Undo or Next.
// A control that must not be repeated has the attribute data-once.

const quickMilliseconds = 500;
const nearPixels = 20;

let first; // The latest press that was let through, unless another key has come since.

// A key press clicks with a detail of 0, and so does the right button in some browsers.
function describe(event) {
  const byKey = event.type === "click" && event.detail === 0;
  const control = event.target.closest("button, a");
  return {
    input: byKey ? "key" : event.type,
    x: byKey ? 0 : event.screenX,
    y: byKey ? 0 : event.screenY,
    time: event.timeStamp,
    label: control?.textContent,
    once: control?.hasAttribute("data-once"),
  };
}

function guard(event) {
  const press = describe(event);
  if (press.label === undefined) return;
  const isSecondHalf = press.input === first?.input
    && press.time - first.time < quickMilliseconds
    && Math.hypot(press.x - first.x, press.y - first.y) < nearPixels;
  if (isSecondHalf && (press.once || press.label !== first.label)) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else {
    first = press;
  }
}

addEventListener("click", guard, { capture: true });
addEventListener("contextmenu", guard, { capture: true });
addEventListener("keydown", (event) => {
  if (event.key !== "Enter" && event.key !== " ") first = undefined;
  else if (event.repeat && event.target.matches("button")) event.preventDefault(); // A key that is held down is one press.
}, { capture: true });
