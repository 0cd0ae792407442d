"use strict";
const dialog = document.querySelector("dialog");
const examples = document.getElementById("examples");
const pool = document.getElementById("pool").content.children;
let pressedOutside = false;

function showLatest(root) {
  for (const chart of root.querySelectorAll(".latest")) chart.scrollLeft = chart.scrollWidth;
}

function showExamples({ heading, order, figures, parts }) {
  document.getElementById("examples-heading").textContent = heading;
  document.getElementById("order").textContent = order;
  examples.replaceChildren();
  if (figures) examples.append(document.getElementById(figures).content.cloneNode(true));
  for (const [title, numbers] of JSON.parse(parts)) {
    const subheading = document.createElement("h3");
    const list = document.createElement("ul");
    subheading.textContent = title;
    list.append(...numbers.map((number) => pool[number].cloneNode(true)));
    examples.append(subheading, list);
  }
  for (const mark of dialog.querySelectorAll(".key mark")) mark.hidden = !examples.querySelector(`mark.${mark.className}`);
  dialog.showModal();
  examples.scrollTop = 0;
  showLatest(examples);
}

function showWhole(button) {
  const [excerpt, whole] = button.parentElement.querySelectorAll("p");
  excerpt.hidden = button.hidden = true;
  whole.hidden = false;
  examples.focus({ preventScroll: true });
}

// The second half of a double click lands on the dialog that the first half opened, and must do nothing there.
dialog.addEventListener("mousedown", (event) => {
  if (event.detail > 1 && !examples.contains(event.target)) event.preventDefault();
  // A press on the backdrop has the dialog itself as its target.
  pressedOutside = event.target === dialog;
});

document.addEventListener("click", (event) => {
  const button = event.target.closest("button");
  if (dialog.open && event.detail > 1) event.preventDefault();
  else if (button?.dataset.parts) showExamples(button.dataset);
  else if (button?.matches(".whole")) showWhole(button);
  else if (event.target === dialog && pressedOutside) dialog.close();
});

// Reading keys scroll the examples from anywhere in the dialog.
dialog.addEventListener("keydown", (event) => {
  if (["PageDown", "PageUp", "ArrowDown", "ArrowUp", "Home", "End"].includes(event.key)) examples.focus({ preventScroll: true });
});

showLatest(document);
