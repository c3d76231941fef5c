// Boards and positions as keyboards, editors and chats write them.

/** The end-of-file mark of DOS. */
const END_OF_FILE = '\x1a';
/** Also a zero that stands alone, as after each letter of UTF-16 without its mark. Several in a row are damage. */
const UNSEEN = /\p{Default_Ignorable_Code_Point}|(?<!\0)\0(?!\0)/gu;

const withoutUnseen = (text: string): string => text.replace(UNSEEN, '').replaceAll(END_OF_FILE, '');

export const isBinary = (text: string): boolean => /[^\P{Cc}\s\x7f-\x9f]/u.test(withoutUnseen(text));

/** Less what typing and pasting do: dots joined into an ellipsis, full-width signs, and signs that cannot be seen. */
export const plainText = (text: string): string => withoutUnseen(text).normalize('NFKC');

const DIGIT_NAMES = 'zero one two three four five six seven eight nine keycap_ten'.split(' ');
/** Discord's and Slack's names for emoji, which is how they are copied from there. */
const SHORTCODES = new Map([
  ...DIGIT_NAMES.map((name, digit): [string, string] => [name, digit < 10 ? `${digit}\u20e3` : '🔟']),
  ...Object.entries({ bomb: '💣', boom: '💥', collision: '💥', triangular_flag_on_post: '🚩' }),
  ...Object.entries({ white_large_square: '⬜', black_large_square: '⬛', blue_square: '🟦', green_square: '🟩' }),
  ...Object.entries({ arrow_up: '⬆', arrow_down: '⬇', arrow_left: '⬅', arrow_right: '➡' }),
]);

/** Squares of any colour, for use in a class of signs. */
export const SQUARES = '⬜⬛◻◼◽◾▫▪□■🔲🔳🟥-🟫';

/** A line as a chat shows it: with emoji for their names, no bars around its spoilers, and `|` for a frame's uprights. */
export const asShown = (line: string): string =>
  line
    .replace(/:(\w{3,30}):/g, (code, name) => SHORTCODES.get(name) ?? code)
    .replace(/\|\|([^|]{1,9})\|\|/g, ' $1 ')
    .replace(/[│┃║]/g, '|');

/** A line of a table's frame, such as `+---+---+` or `|---|`. */
export const isFrame = (line: string): boolean =>
  /^[-+=|:\s─-╿]+$/.test(line) && /[-=─-╿]/.test(line) && /[+|│-╏║-╿]/.test(line);

/** With `blank` in each empty cell of a table. */
export const withBlanksAs = (blank: string, line: string): string =>
  line.replace(/\| +(?=\|)/g, `| ${blank} `).replace(/\[ +\]/g, `[${blank}]`);

const LETTERS = 'abcdefghijklmnopqrstuvwxyz';

/** The ways in which people number so many rows or columns. */
export function numberings(count: number): string[][] {
  const from = (first: number): number[] => Array.from({ length: count }, (_, index) => first + index);
  const numbers = [from(0), from(1)].flatMap((run) => [run, run.map((number) => number % 10)]);
  const forwards = [
    ...numbers.map((run) => run.map(String)),
    ...(count <= LETTERS.length ? [[...LETTERS.slice(0, count)]] : []),
  ];
  return [...forwards, ...forwards.map((run) => [...run].reverse())];
}
