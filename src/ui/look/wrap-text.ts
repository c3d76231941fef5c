/** A line may end after a space, or before a letter of a script that has no spaces. */
const BREAKS = /(?<= )|(?<!「)(?=[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}「])/u;

/** The lines of a text on a canvas, in the pen's font. A word that is longer than a line breaks between its letters. */
export function wrapText(pen: Pick<CanvasText, 'measureText'>, text: string, width: number): string[] {
  const fits = (line: string): boolean => pen.measureText(line.trimEnd()).width <= width;
  return text.split('\n').flatMap((paragraph) => {
    const lines = [''];
    for (const piece of paragraph.split(BREAKS).flatMap((word) => (fits(word) ? [word] : [...word]))) {
      if (fits(lines[lines.length - 1] + piece)) lines[lines.length - 1] += piece;
      else lines.push(piece);
    }
    return lines.map((line) => line.trim());
  });
}
