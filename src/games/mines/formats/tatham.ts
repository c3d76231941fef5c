// The game IDs of Mines from Simon Tatham's Portable Puzzle Collection.
import { sha1 } from '@noble/hashes/legacy.js';
import { unescapeId } from '../../../core/link-text.ts';
import { accept, type Outcome, refuse } from '../../../core/outcome.ts';
import { MAX_SIDE } from '../rules/limits.ts';
import type { GivenBoard } from '../rules/setup.ts';
import type { BoardProblem } from './board-file.ts';

/** A seed, or an ID from before the first click, leaves the laying of the mines to that program. */
export type TathamProblem = { kind: 'no-mines-in-id' };

/** `9x9:6,3,m9002…`: the size with any options, perhaps the first click, and the mines, masked (`m`) or not. */
const ID =
  /(?<![a-z\d])(\d{1,5})x(\d{1,5})[a-z\d]{0,20}:(?:(\d{1,5}),(\d{1,5}),([mu]?)|([mu]))([\da-f]*)(?![a-z\d]|,\d)/i;
/** One with its first click, as it is when typed with spaces or broken across lines. */
const SPACED_ID = /(\d{1,5})x(\d{1,5})[a-z\d]{0,20}\s*:\s*\d{1,5}\s*,\s*\d{1,5}\s*,\s*[mu]/i;
const UNLAID = /\b\d{1,5}x\d{1,5}(?:n\d{1,5}[a-z\d]{0,9}#\w|[a-z\d]{0,20}:r\d{1,5},)/i;

/** Turns the bytes by a stream of the hashes of the seed with 0, 1, 2… written after it. */
function mask(bytes: Uint8Array, seed: Uint8Array): void {
  for (let start = 0; start < bytes.length; start += sha1.outputLen) {
    const stream = sha1(Uint8Array.from([...seed, ...new TextEncoder().encode(String(start / sha1.outputLen))]));
    for (const [index, byte] of stream.subarray(0, bytes.length - start).entries()) bytes[start + index] ^= byte;
  }
}

/** Each half was masked by the other, so that an ID spoils nothing for whoever reads it. */
function unmask(bytes: Uint8Array, bitCount: number): void {
  const [first, second] = [bytes.subarray(0, bytes.length >> 1), bytes.subarray(bytes.length >> 1)];
  mask(second, first);
  if (bitCount % 8 > 0) second[second.length - 1] &= 0xff00 >> (bitCount % 8);
  mask(first, second);
}

/** Without the spaces in an ID, as far as its last digit. */
function closeUp(text: string): string {
  const found = SPACED_ID.exec(text);
  if (!found) return text;
  const [head, width, height] = found;
  const [rest] = /^[\da-f\s]*(?![a-z\d])|^/i.exec(text.slice(found.index + head.length)) as string[];
  const digitCount = Math.ceil((Number(width) * Number(height)) / 4);
  let digits = '';
  for (const word of rest.split(/\s+/)) if (digits.length < digitCount) digits += word;
  return digits.length === digitCount ? head.replace(/\s/g, '') + digits : text;
}

/** Undefined where the text has no such ID, alone or in a link. */
export function readTathamId(text: string): Outcome<GivenBoard, BoardProblem | TathamProblem> | undefined {
  const unescaped = unescapeId(text);
  const ids = [...unescaped.matchAll(new RegExp(ID, 'gi'))];
  const other = ids.find(([id]) => id !== ids[0][0]);
  if (other) return refuse({ kind: 'several-boards', line: unescaped.slice(0, other.index).split('\n').length });
  const plain = closeUp(unescaped);
  const found = ID.exec(plain);
  if (!found) return UNLAID.test(plain) ? refuse({ kind: 'no-mines-in-id' }) : undefined;
  const [width, height, x, y] = found.slice(1, 5).map(Number);
  const [form, digits] = [found[5] ?? found[6], found[7]];
  if (width > MAX_SIDE || height > MAX_SIDE) return refuse({ kind: 'oversized', width, height, most: MAX_SIDE });
  const cellCount = width * height;
  if (digits.length < Math.ceil(cellCount / 4)) return refuse({ kind: 'cut-off' });
  if (digits.length > Math.ceil(cellCount / 4) || cellCount === 0) return refuse({ kind: 'no-board' });
  const bytes = Uint8Array.from(digits.match(/..?/g) ?? [], (pair) => Number.parseInt(pair.padEnd(2, '0'), 16));
  if (form.toLowerCase() === 'm') unmask(bytes, cellCount);
  const mines = new Uint8Array(cellCount).map((_, cell) => (bytes[cell >> 3] >> (7 - (cell & 7))) & 1);
  if (found[3] === undefined) return accept({ width, height, mines });
  const start = y * width + x;
  const isSafe = x < width && y < height && !mines[start];
  return isSafe ? accept({ width, height, mines, start }) : refuse({ kind: 'bad-start', typed: `${x},${y}` });
}
