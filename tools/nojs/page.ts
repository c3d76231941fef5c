import { countMines, numbersOf, regionsOf } from '../../src/games/mines/rules/geometry.ts';
import { CONTENT_SECURITY_POLICY } from '../server/policy.js';
import { BOARDS_PER_LEVEL, LEVELS, type Level, type Puzzle } from './boards.ts';

/** Only its address can tell a page without scripts what came before, so each board has a page in each look. */
export const LOOKS = ['plain', 'christmas'] as const;
export type Look = (typeof LOOKS)[number];

export function fileOf(level: Level, number: number, look: Look = 'plain'): string {
  return `${level.side}x${level.side}-${number}${look === 'plain' ? '' : `-${look}`}.html`;
}

/** A link for each look, of which the stylesheet shows the one that the switch is set to. */
function linksTo(level: Level, number: number, text: string, attributes = ''): string {
  return LOOKS.map(
    (look) => `<a${attributes} data-look="${look}" href="${fileOf(level, number, look)}">${text}</a>`,
  ).join('');
}

/**
 * A cell is a radio button alone in its group, which nothing but a reset unchecks, and a checkbox for its mark.
 * The radio's class says what digging does: `mine`, `r2` to open region 2, or `lone` for a number that no region
 * opens. The cell's class `in2` opens it with region 2. Every page is precached, so the markup is terse.
 */
function cellsOf({ board, start }: Puzzle): string[] {
  const numbers = numbersOf(board);
  const regions = regionsOf(board);
  return Array.from(board.mines, (isMine, cell) => {
    const [x, y] = [cell % board.width, Math.floor(cell / board.width)];
    const name = `${String.fromCharCode(65 + x)}${y + 1}`;
    const within = regions.flatMap((region, index) => (region.includes(cell) ? index : []));
    const dig = isMine ? 'mine' : within.length === 0 ? 'lone' : numbers[cell] === 0 && `r${within[0]}`;
    const classes = [...within.map((index) => `in${index}`), ...(cell === start ? ['start'] : [])].join(' ');
    const number = isMine ? '' : `<b class=n${numbers[cell]}>${numbers[cell] || ''}</b>`;
    return [
      `<td data-cell="${x},${y}"${classes && ` class="${classes}"`}>`,
      `<input type=radio name=${name}${dig ? ` class=${dig}` : ''} aria-label="Dig ${name}${cell === start ? ', start here' : ''}">`,
      `<input type=checkbox aria-label="Mark ${name}">${number}`,
    ].join('');
  });
}

export function pageOf(puzzle: Puzzle, stylesheet: string, look: Look = 'plain'): string {
  const { board, level, number } = puzzle;
  const cells = cellsOf(puzzle);
  const rows = Array.from(
    { length: board.height },
    (_, y) => `<tr>${cells.slice(y * board.width, (y + 1) * board.width).join('')}`,
  );
  const sizeOf = ({ side }: Level): string => `${side}×${side}`;
  const other = LEVELS[(LEVELS.indexOf(level) + 1) % LEVELS.length];
  const mines = countMines(board);
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${CONTENT_SECURITY_POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Minesweeper without JavaScript · ${sizeOf(level)}, board ${number}</title>
<link rel="icon" href="../icons/icon.svg">
<link rel="stylesheet" href="${stylesheet}">
<main>
<header><a href="../index.html" class="icon-key" aria-label="Pocket Classics"><svg class="icon" viewBox="0 0 24 24"><path d="M14.5 5l-7 7 7 7"/></svg></a><h1>Minesweeper ${number}/${BOARDS_PER_LEVEL} <small>No JavaScript. Start at the tick.</small></h1></header>
<form method="dialog">
<div class="tray"><table aria-label="Minefield">${rows.join('')}</table></div>
<dl class="figures"><div><dt>Dug<dd class="dug">/${cells.length - mines}</div><div><dt>Seconds<dd class="seconds"></div><div><dt>Marked<dd class="marked">/${mines}</div></dl>
<div class="panel" aria-live="polite">
<div class="choices" role="radiogroup" aria-label="What a tap does"><label><input type="radio" name="mode" data-mode="dig" checked><span>Dig</span></label><label><input type="radio" name="mode" data-mode="mark"><span>Mark</span></label></div>
<p data-screen="won"><strong>You won!</strong> All clear.</p>
<p data-screen="lost"><strong>Boom!</strong> That was a mine.</p>
</div>
<div class="buttons"><button type="reset" class="key">Start over</button>${linksTo(level, (number % BOARDS_PER_LEVEL) + 1, 'Next board', ' class="key" rel="next"')}</div>
</form>
<footer><label><input type="checkbox" class="switch" id="christmas"${look === 'christmas' ? ' checked' : ''}>Christmas</label>${linksTo(other, 1, `Play ${sizeOf(other)}`)}</footer>
</main>
`;
}
