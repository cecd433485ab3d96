// Makes text of any length fit its box, and marks a list that goes on below its edge.

const PRECISION = 0.03;
const SMALLEST = 0.25; // the style sheets keep text readable with a floor of their own

const fittedFor = new WeakMap();

const tooWide = (node) => node.scrollWidth > node.clientWidth + 1;
const overflows = (box) => box.scrollHeight > box.clientHeight + 1 || [box, ...box.children].some(tooWide);

function holdsAt(box, scale) {
  box.style.setProperty("--fit", scale);
  return !overflows(box);
}

/** Sets the largest --fit at which the box holds its text, and says whether there is one. */
function shrink(box) {
  if (holdsAt(box, 1)) return true;
  let [holding, spilling] = [SMALLEST, 1];
  while (spilling - holding > PRECISION) {
    const between = (holding + spilling) / 2;
    if (holdsAt(box, between)) holding = between;
    else spilling = between;
  }
  return holdsAt(box, holding);
}

function fit(box) {
  const key = () => JSON.stringify([box.textContent, box.className, box.clientWidth, box.clientHeight]);
  if (fittedFor.get(box) === key()) return;
  box.style.overflowWrap = "normal";
  if (!shrink(box)) {
    box.style.overflowWrap = "anywhere"; // a word is broken only when nothing else helps
    shrink(box);
  }
  fittedFor.set(box, key());
}

function markMore(list) {
  list.classList.toggle("more", list.scrollHeight - list.scrollTop > list.clientHeight + 8);
}

export function fitAll() {
  const boxes = document.querySelectorAll(".fits");
  [...boxes, ...boxes].forEach(fit); // twice, since a later box can take room from an earlier one
  document.querySelectorAll(".scrolls").forEach(markMore);
}

addEventListener("resize", fitAll);
for (const list of document.querySelectorAll(".scrolls")) list.addEventListener("scroll", () => markMore(list));
