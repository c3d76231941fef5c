import type { Job } from '../../core/job.ts';
import { parseJson } from '../../core/stored.ts';

/** In letters. */
export const PIECE_LENGTH = 250_000;

/** The same as `parseJson`, but the lists of the outermost object are parsed a piece at a time. It is half of a backup's reading. */
export function* parseInPieces(text: string, pieceLength = PIECE_LENGTH): Job<unknown, number> {
  if (text[0] !== '{') return parseJson(text);
  const lists: unknown[][] = [];
  /** The text with each list's number in place of its entries. */
  let outline = '';
  let [from, depth, isInString, isInList] = [0, 0, false, false];
  for (let at = 0; at < text.length; at++) {
    const letter = text[at];
    if (isInString) {
      if (letter === '\\') at++;
      else isInString = letter !== '"';
    } else if (letter === '"') isInString = true;
    else if (isInList && depth === 2 && (letter === ']' || (letter === ',' && at - from > pieceLength))) {
      const list = lists[lists.length - 1];
      const piece = parseJson(`[${text.slice(from, at)}]`) as unknown[] | undefined;
      // Nothing, before or after a comma, is no JSON.
      if (!piece || (piece.length === 0 && (letter === ',' || list.length > 0))) return undefined;
      for (const entry of piece) list.push(entry);
      isInList = letter === ',';
      from = isInList ? at + 1 : at;
      if (!isInList) depth--;
      yield at / text.length / 2;
    } else if (letter === '}' || letter === ']') depth--;
    else if ((letter === '{' || letter === '[') && ++depth === 2 && letter === '[') {
      outline += `${text.slice(from, at)}[${lists.push([]) - 1}`;
      [from, isInList] = [at + 1, true];
    }
  }
  const file = isInList ? undefined : (parseJson(outline + text.slice(from)) as Record<string, unknown> | undefined);
  const withLists = ([name, value]: [string, unknown]): [string, unknown] => [
    name,
    Array.isArray(value) ? lists[value[0]] : value,
  ];
  return file && Object.fromEntries(Object.entries(file).map(withLists));
}
