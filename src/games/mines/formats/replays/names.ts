const LONGEST_NAME = 60;

function decodeStrictly(bytes: Uint8Array, encoding: string): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** Older programs write in the code page of the player's system, and do not say which. These are the usual ones. */
function guessCodePage(bytes: Uint8Array): string {
  const letters = String.fromCharCode(...bytes);
  const isAll = (pattern: RegExp): boolean => !/[\x80-\xff]/.test(letters.replace(pattern, ''));
  // Common Chinese characters begin with a lower byte than small Cyrillic letters have.
  const isCyrillic = /[\xe0-\xff]{3}/.test(letters) && isAll(/[\xa8\xb2\xb3\xb8\xba\xbf-\xff]/g);
  if (isAll(/[\xa1-\xd7][\xa1-\xfe]/g)) return 'gbk';
  if (isCyrillic) return 'windows-1251';
  if (/([\x81-\x9f][\x40-\xfc]){2}/.test(letters)) return 'shift_jis';
  if (/[\x80-\xff]{4}/.test(letters)) return 'gbk';
  return /[\x8d\x8f\x9c\x9d\x9f\xa3\xa5\xaf\xb3\xb9\xbe\xbf]/.test(letters) ? 'windows-1250' : 'windows-1252';
}

/** Without what is unseen or turns the direction of the words around it. */
export const cleanName = (name: string): string =>
  [
    ...name
      .slice(0, 4 * LONGEST_NAME)
      .replace(/[\p{Cc}\p{Cf}]/gu, '')
      .trim(),
  ]
    .slice(0, LONGEST_NAME)
    .join('');

/** A player's or a program's name, in UTF-8, in the encoding that the file states, or else in the likeliest one. */
export function decodeName(whole: Uint8Array, stated = 'utf-8'): string {
  const bytes = whole.subarray(0, 1000);
  const guessed = (): string =>
    decodeStrictly(bytes, guessCodePage(bytes)) ?? new TextDecoder('windows-1252').decode(bytes);
  return cleanName(decodeStrictly(bytes, 'utf-8') ?? decodeStrictly(bytes, stated) ?? guessed());
}
