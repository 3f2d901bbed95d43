// Sorts and filters the report's table of marks, and splits it into parts that fit a sheet.
const COLUMNS_ON_A_SHEET = 9;
const NAMING_COLUMNS = 2;

const table = document.querySelector("table.marks");
const headings = [...table.tHead.rows[0].cells];
const rows = [...table.tBodies[0].rows];
const collator = new Intl.Collator(document.documentElement.lang, { numeric: true });

function sortBy(heading) {
  const isNumber = heading.classList.contains("number");
  const direction = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
  for (const each of headings) each.removeAttribute("aria-sort");
  heading.setAttribute("aria-sort", direction > 0 ? "ascending" : "descending");
  const keyed = rows.map((row) => {
    const text = row.cells[heading.cellIndex].textContent;
    return { row, text, number: parseFloat(text) };
  });
  // A cell with no number comes last in both directions.
  const compare = isNumber
    ? (a, b) => isNaN(a.number) - isNaN(b.number) || direction * (a.number - b.number) || 0
    : (a, b) => direction * collator.compare(a.text, b.text);
  table.tBodies[0].append(...keyed.sort(compare).map(({ row }) => row));
}

for (const heading of headings) {
  const button = document.createElement("button");
  button.append(...heading.childNodes);
  heading.append(button);
  heading.addEventListener("click", () => sortBy(heading));
}

const folded = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
const filter = document.querySelector(".filter");
const searched = rows.map((row) => {
  const cells = [...row.cells].slice(0, NAMING_COLUMNS).concat(row.querySelector(".status") ?? []);
  return folded(cells.map((cell) => cell.textContent).join(" "));
});
filter.hidden = false;
filter.addEventListener("input", ({ target }) => {
  const words = folded(target.value).split(/[\s,]+/);
  rows.forEach((row, at) => row.hidden = !words.every((word) => searched[at].includes(word)));
  const shown = rows.filter((row) => !row.hidden).length;
  filter.querySelector("[role=status]").textContent = `${shown} / ${rows.length}`;
});

const sheets = document.createElement("div");
sheets.className = "sheets";
addEventListener("beforeprint", () => {
  const count = headings.length - NAMING_COLUMNS;
  const width = Math.ceil(count / Math.ceil(count / COLUMNS_ON_A_SHEET));
  sheets.replaceChildren();
  for (let first = NAMING_COLUMNS; first < headings.length; first += width) {
    const part = sheets.appendChild(table.cloneNode(true));
    // Chromium leaves buttons out of the headings that it repeats on later sheets.
    for (const button of part.querySelectorAll("button")) button.replaceWith(...button.childNodes);
    for (const row of part.rows) {
      [...row.cells].forEach((cell, at) => {
        if (at >= NAMING_COLUMNS && (at < first || at >= first + width)) cell.remove();
      });
    }
  }
  table.parentElement.before(sheets);
});
addEventListener("afterprint", () => sheets.remove());
