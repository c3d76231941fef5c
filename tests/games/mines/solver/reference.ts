// Slow and plain, and sharing no code with the solver, so that each checks the other.

export interface Ground {
  width: number;
  height: number;
  grid?: 'hex';
  holes?: string;
}

const unpacked = new Map<string, string>();

export function isGap({ holes }: Ground, place: number) {
  if (holes === undefined) return false;
  if (!unpacked.has(holes)) unpacked.set(holes, atob(holes));
  return (unpacked.get(holes).charCodeAt(place >> 3) & (1 << (place % 8))) !== 0;
}

/** A king's moves between two squares; for hexagons, the steps between their cube coordinates. */
export function stepsBetween({ grid }: Ground, [x, y]: number[], [otherX, otherY]: number[]) {
  const down = otherY - y;
  if (grid !== 'hex') return Math.max(Math.abs(otherX - x), Math.abs(down));
  const slanted = otherX - Math.floor(otherY / 2) - (x - Math.floor(y / 2));
  return Math.max(Math.abs(slanted), Math.abs(down), Math.abs(slanted + down));
}

export const around = (ground: Ground, cell: number) => {
  const { width, height } = ground;
  const from = [cell % width, Math.floor(cell / width)];
  const cells: number[] = [];
  for (const down of [-1, 0, 1]) {
    for (const across of [-1, 0, 1]) {
      const [x, y] = [from[0] + across, from[1] + down];
      if (x < 0 || x >= width || y < 0 || y >= height || isGap(ground, y * width + x)) continue;
      if (stepsBetween(ground, from, [x, y]) === 1) cells.push(y * width + x);
    }
  }
  return cells;
};

export class Game {
  width: number;
  height: number;
  grid?: 'hex';
  holes?: string;
  mineCount: number;
  mines: number[];
  cells: number[];

  constructor({ width, height, grid, holes, mines }: Ground & { mines: ArrayLike<number> }) {
    this.grid = grid;
    this.holes = holes;
    this.width = width;
    this.height = height;
    this.mines = Array.from(mines);
    this.mineCount = this.mines.filter(Boolean).length;
    this.cells = this.mines.map(() => -1);
  }

  around(cell: number) {
    return around(this, cell);
  }

  reveal(cell: number) {
    if (this.mines[cell]) throw new Error(`Dug the mine at ${cell}.`);
    this.cells[cell] = this.around(cell).filter((other) => this.mines[other]).length;
  }

  dig(first: number) {
    const queue = [first];
    for (const cell of queue) {
      if (this.cells[cell] >= 0) continue;
      this.reveal(cell);
      if (this.cells[cell] === 0) queue.push(...this.around(cell));
    }
    return this;
  }

  get covered() {
    return [...this.cells.keys()].filter((cell) => this.cells[cell] < 0 && !isGap(this, cell));
  }

  get won() {
    return this.cells.every((shown, cell) => shown >= 0 || this.mines[cell] || isGap(this, cell));
  }

  get view() {
    const marks = this.cells.map((shown, cell) => (isGap(this, cell) ? '-' : shown < 0 ? '?' : shown)).join('');
    return Array.from({ length: this.height }, (_, y) => marks.slice(y * this.width, (y + 1) * this.width));
  }
}

export const positionOf = (view: string[], mineCount: number) => ({
  width: view[0].length,
  height: view.length,
  mineCount,
  cells: [...view.join('')].map((mark) => (mark === '?' ? -1 : Number(mark))),
});

/** Every set of covered cells that could be the mines. */
export function allLayouts(position: ReturnType<typeof positionOf>) {
  const { mineCount, cells } = position;
  const covered = [...cells.keys()].filter((cell) => cells[cell] < 0 && !isGap(position, cell));
  const numbers = [...cells.keys()]
    .filter((cell) => cells[cell] >= 0)
    .map((cell) => ({ shows: cells[cell], near: around(position, cell) }));
  const layouts: number[][] = [];
  const extend = (chosen: number[], from: number) => {
    if (chosen.length < mineCount)
      for (let at = from; at < covered.length; at++) extend([...chosen, covered[at]], at + 1);
    else if (numbers.every(({ shows, near }) => near.filter((cell) => chosen.includes(cell)).length === shows))
      layouts.push(chosen);
  };
  extend([], 0);
  return layouts;
}

/** So many mines among these cells. */
export interface Rule {
  cells: number[];
  mines: number;
}

export const given = (rules: Rule[], cell: number, mine: number) =>
  rules.map((rule) =>
    rule.cells.includes(cell)
      ? { cells: rule.cells.filter((other) => other !== cell), mines: rule.mines - mine }
      : rule,
  );

export function satisfiable(rules: Rule[]): boolean {
  if (rules.some(({ cells, mines }) => mines < 0 || mines > cells.length)) return false;
  const live = rules.filter(({ cells }) => cells.length > 0);
  if (live.length <= 1) return true;
  const slack = ({ cells, mines }: Rule) => cells.length * Math.min(mines, cells.length - mines);
  const [cell] = live.reduce((best, rule) => (slack(rule) < slack(best) ? rule : best)).cells;
  return satisfiable(given(live, cell, 0)) || satisfiable(given(live, cell, 1));
}

/** Plays by logic as far as it goes, with at most `depth` 1: one number, 2: two, 3: a chain, 4: the mine count. */
export function clears(game: Game, depth: number) {
  const flags = new Set<number>();
  const unknown = (cell: number) => game.cells[cell] < 0 && !flags.has(cell);
  const decide = (cell: number, mine: number) => (mine ? flags.add(cell) : game.dig(cell));
  const refute = (rules: Rule[], cells: number[]) => {
    let found = false;
    for (const cell of cells) {
      for (const mine of [0, 1]) {
        if (!unknown(cell) || satisfiable(given(rules, cell, 1 - mine))) continue;
        decide(cell, mine);
        found = true;
      }
    }
    return found;
  };
  const meet = (a: Rule, b: Rule) => a !== b && a.cells.some((cell) => b.cells.includes(cell));
  while (!game.won) {
    const rules = game.cells.flatMap((shows, cell) => {
      const cells = shows > 0 ? game.around(cell).filter(unknown) : [];
      return cells.length
        ? [{ cells, mines: shows - game.around(cell).filter((other) => flags.has(other)).length }]
        : [];
    });
    const sweep = (attempt: (rule: Rule) => boolean) => rules.filter(attempt).length > 0;
    const linkedTo = (rule: Rule) => {
      const linked = new Set([rule]);
      for (const member of linked) for (const other of rules) if (meet(member, other)) linked.add(other);
      return [...linked];
    };
    const rest = game.covered.filter(unknown);
    const moved =
      sweep((rule) => refute([rule], rule.cells)) ||
      (depth >= 2 && sweep((a) => rules.some((b) => meet(a, b) && refute([a, b], a.cells)))) ||
      (depth >= 3 && sweep((rule) => refute(linkedTo(rule), rule.cells))) ||
      (depth >= 4 && refute([...rules, { cells: rest, mines: game.mineCount - flags.size }], rest));
    if (!moved) return false;
  }
  return true;
}
