const utf16 = (text: string) => Buffer.from(text, 'utf16le');

/** The same text as editors, chats and hands change it. */
export const variantsOf = (text: string): (string | Uint8Array)[] => [
  text,
  Buffer.from(text.replaceAll('\n', '\r\n')),
  `\ufeff${text}`,
  Buffer.from(`\ufeff${text}`),
  utf16(`\ufeff${text}`),
  utf16(`\ufeff${text}`).swap16(),
  // Without its mark, only ASCII comes through.
  ...(/^\p{ASCII}*$/u.test(text) ? [utf16(text)] : []),
  `\n  ${text.replaceAll('\n', ' \n\t')} \n\n`,
  `Board of the week, no. 12\n${text}`,
  `Try this one:\n\`\`\`\n${text}\n\`\`\`\nGood luck!`,
];
