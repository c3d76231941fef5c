// Boards and positions as keyboards, editors and chats write them.

/** The end-of-file mark of DOS. */
const END_OF_FILE = '\x1a';
/** Also a zero that stands alone, as after each letter of UTF-16 without its mark. Several in a row are damage. */
const UNSEEN = /\p{Default_Ignorable_Code_Point}|(?<!\0)\0(?!\0)/gu;

const withoutUnseen = (text: string): string => text.replace(UNSEEN, '').replaceAll(END_OF_FILE, '');

export const isBinary = (text: string): boolean => /[^\P{Cc}\s\x7f-\x9f]/u.test(withoutUnseen(text));

/** Less what typing and pasting do: dots joined into an ellipsis, full-width signs, and signs that cannot be seen. */
export const plainText = (text: string): string => withoutUnseen(text).normalize('NFKC');
