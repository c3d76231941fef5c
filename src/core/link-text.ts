/** Restores the `:`, `,` and `#` of another program's ID that stands in a link. */
export const unescapeId = (text: string): string => text.replace(/%(3a|2c|23)/gi, decodeURIComponent);

const QUOTED_LENGTH = 40;

/** Signs that show as nothing, or as a plain space, and an accent with no letter under it. */
const UNSEEN = /(?! )[\p{C}\p{Z}\u2800]|^\p{M}/gu;

const codeOf = (sign: string): string => `U+${sign.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}`;

/** As much of a player's text as a message repeats, with its code in the place of a sign that cannot be seen. */
export const quoted = (text: string, length = QUOTED_LENGTH): string =>
  [...text.slice(0, 2 * length)].slice(0, length).join('').replace(UNSEEN, codeOf);
