// A puzzle's program as rows of pieces, and as the code that is saved and run.

const INDENT = 4;

/** `chalkcell.items.puzzle.pieces` makes these. */
export interface PuzzlePiece {
  lines: string[];
  /** Those of its lines that begin inside a string, and so are never indented. */
  fixed: number[];
  /** Whether it is from saved code, and is not among the lines that the puzzle now gives. */
  stray?: boolean;
}

export interface Row {
  piece: PuzzlePiece;
  depth: number;
  /** Where it starts in the code. */
  line: number;
}

/** Also numbers the rows. */
export function codeOf(rows: Row[]): string {
  const code: string[] = [];
  for (const row of rows) {
    const { lines, fixed } = row.piece, margin = " ".repeat(INDENT * row.depth);
    row.line = code.length + 1;
    code.push(...lines.map((line, at) => line && !fixed.includes(at) ? margin + line : line));
  }
  return code.join("\n");
}

/** The code may be older than the puzzle, or have been typed when this was another kind. */
export function rowsOf(code: string, pieces: PuzzlePiece[]): Row[] {
  const lines = code.split(/\r\n?|\n/), rows: Row[] = [], margins: number[] = [];
  const unused = new Set(pieces.toSorted((one, other) => other.lines.length - one.lines.length));
  for (let at = 0; at < lines.length;) {
    const text = lines[at]!.trim();
    if (!text || text.startsWith("#")) {
      at++;
      continue;
    }
    const piece = [...unused].find((each) => standsAt(each, lines, at)) ??
      { lines: [text], fixed: [], stray: true };
    unused.delete(piece);
    rows.push({ piece, depth: 0, line: at + 1 });
    margins.push(lines[at]!.match(/^\s*/)![0].replaceAll("\t", " ".repeat(INDENT)).length);
    at += piece.lines.length;
  }
  const widths = [...new Set([0, ...margins])].sort((one, other) => one - other);
  const isRegular = widths.every((width) => width % INDENT === 0);
  margins.forEach((width, at) => {
    rows[at]!.depth = isRegular ? width / INDENT : widths.indexOf(width);
  });
  return rows;
}

function standsAt({ lines, fixed }: PuzzlePiece, code: string[], start: number): boolean {
  return lines.every((line, at) => {
    const found = code[start + at];
    return fixed.includes(at) ? found === line : found?.trim() === line.trim();
  });
}
