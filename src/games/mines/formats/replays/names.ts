import { decodeText } from '../../../../core/bytes.ts';

const LONGEST_NAME = 60;
/** What Arbiter, Viennasweeper and Metasweeper write for a player who has given no name. */
const PLACEHOLDER = /^(anonymous(! press f5.*| player)?|匿名玩家 ?(\(anonymous player\))?)$/i;

/** On one line, and without what is unseen or turns the direction of the words around it. Empty where it is no name. */
export function cleanName(whole: string): string {
  const name = whole
    .slice(0, 4 * LONGEST_NAME)
    .replace(/\s+/g, ' ')
    .replace(/[\p{Cc}\p{Cf}]/gu, '')
    .trim();
  return name.includes('\ufffd') || PLACEHOLDER.test(name) ? '' : [...name].slice(0, LONGEST_NAME).join('');
}

/** A player's or a program's name. Empty where it is not UTF-8. */
export const decodeName = (bytes: Uint8Array): string => cleanName(decodeText(bytes.subarray(0, 1000)));
