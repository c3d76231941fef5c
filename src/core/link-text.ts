/** A link's value that ends in a digit, less the full stop or bracket that a chat app may have stuck to it. */
export const unstuck = (text: string): string => text.replace(/(\d)[\p{P}\s>]+$/u, '$1');

/** Restores the `:`, `,` and `#` of another program's ID that stands in a link. */
export const unescapeId = (text: string): string => text.replace(/%(3a|2c|23)/gi, decodeURIComponent);

const QUOTED_LENGTH = 40;

/** As much of a player's text as a message repeats. */
export const quoted = (text: string): string => text.slice(0, QUOTED_LENGTH);
