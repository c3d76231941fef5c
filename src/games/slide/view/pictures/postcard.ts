import { wrapText } from '../../../../ui/look/wrap-text.ts';
import { newCanvas } from './canvas.ts';

const WIDTH = 1080;
const MARGIN = 48;
const LETTER = 46;
const LINE = 1.35 * LETTER;
/** Like a print, whatever the theme. */
const [PAPER, INK] = ['#fffaf0', '#33261c'];

/** The picture in a white frame, with the words under it. */
export function postcard(image: HTMLImageElement, words: string): CanvasRenderingContext2D {
  const inner = WIDTH - 2 * MARGIN;
  const height = Math.round((inner * image.naturalHeight) / image.naturalWidth);
  const font = `700 ${LETTER}px ${getComputedStyle(document.body).fontFamily}`;
  const lines = words ? wrapText(Object.assign(newCanvas(1), { font }), words, inner) : [];

  const context = newCanvas(WIDTH, height + 2 * MARGIN + (lines.length > 0 ? lines.length * LINE + MARGIN : 0));
  context.fillStyle = PAPER;
  context.fillRect(0, 0, WIDTH, context.canvas.height);
  context.drawImage(image, MARGIN, MARGIN, inner, height);
  Object.assign(context, { font, fillStyle: INK, textAlign: 'center', textBaseline: 'middle' });
  for (const [index, line] of lines.entries())
    context.fillText(`\u2068${line}\u2069`, WIDTH / 2, height + 2 * MARGIN + (index + 0.5) * LINE);
  return context;
}
