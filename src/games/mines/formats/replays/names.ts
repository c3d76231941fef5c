import { normalizeEncoding } from '@exodus/bytes/encoding-browser.js';
import { decodeText } from '../../../../core/bytes.ts';

const LONGEST_NAME = 60;
/** What Arbiter, Viennasweeper and Metasweeper write for a player who has given no name. */
const PLACEHOLDER = /^(anonymous(! press f5.*| player)?|匿名玩家 ?(\(anonymous player\))?)$/i;
/** EVF's names for encodings that the web calls otherwise. */
const WEB_LABELS = new Map([
  ['latin-1', 'latin1'],
  ['cp932', 'shift_jis'],
]);

/** On one line, and without what is unseen or turns the direction of the words around it. Empty where it is no name. */
export function cleanName(whole: string): string {
  const name = whole
    .slice(0, 4 * LONGEST_NAME)
    .replace(/\s+/g, ' ')
    .replace(/[\p{Cc}\p{Cf}]/gu, '')
    .trim();
  return name.includes('\ufffd') || PLACEHOLDER.test(name) ? '' : [...name].slice(0, LONGEST_NAME).join('');
}

/** A player's or a program's name. Empty where it does not decode. */
export function decodeName(bytes: Uint8Array, stated = 'utf-8'): string {
  const encoding = normalizeEncoding(WEB_LABELS.get(stated.toLowerCase()) ?? stated);
  return encoding ? cleanName(decodeText(bytes.subarray(0, 1000), encoding)) : '';
}
