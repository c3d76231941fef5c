import { createCanvas, loadImage } from '@napi-rs/canvas';

const CREAM = '#fffaf0';
const INK = '#35261b';

/** Each piece is drawn in a square of 100, with its darker edge showing below. */
function piece(face: string, edge: string, emblem: string): string {
  return `<rect y="8" width="100" height="92" rx="20" fill="${edge}"/><rect width="100" height="92" rx="20" fill="${face}"/>${emblem}`;
}

function stroke(path: string, colour: string, width: number): string {
  return `<path d="${path}" fill="none" stroke="${colour}" stroke-width="${width}" stroke-linecap="round" stroke-linejoin="round"/>`;
}

const MINES = piece(
  '#c8501e',
  '#853012',
  `<circle cx="50" cy="46" r="38" fill="${CREAM}"/><path d="M41 18 77 35 41 52Z" fill="#d8241f"/>${stroke('M40 20V69M31 70H54', INK, 7)}`,
);

const SLIDE = piece(
  '#8c4076',
  '#58244a',
  `<g fill="${CREAM}"><rect x="17" y="13" width="30" height="30" rx="7"/><rect x="53" y="13" width="30" height="30" rx="7"/></g><rect x="28" y="49" width="30" height="30" rx="7" fill="#f0b93c"/>${stroke('M69 55l9 9-9 9', CREAM, 6)}`,
);

const SNAKE = piece(
  '#588030',
  '#34501a',
  `${stroke('M76 25H88', '#ff8d80', 4)}${stroke('M22 73H62a12 12 0 0 0 0-24H36a12 12 0 0 1 0-24H62', CREAM, 14)}<ellipse cx="66" cy="25" rx="15" ry="12" fill="${CREAM}"/><circle cx="69" cy="22" r="4" fill="${INK}"/>`,
);

/** A wooden tray of three pieces, with the fourth place free to slide into. */
function tray(corner: number, scale: number): string {
  const place = (x: number, y: number, drawing: string): string => `<g transform="translate(${x} ${y})">${drawing}</g>`;
  const grain = stroke(
    'M0 20Q70 8 130 22T256 16M0 70Q90 84 150 68T256 76M0 128Q60 116 140 130T256 122M0 184Q90 198 160 182T256 190M0 238Q70 226 130 240T256 234',
    '#d6a566',
    3,
  );
  const apple = `<path d="M50 34C20 18 12 60 32 78Q41 85 50 80Q59 85 68 78C88 60 80 18 50 34Z" fill="#f0b93c"/>${stroke('M50 34Q50 22 43 14', '#c8955a', 5)}<path d="M51 24Q58 8 76 15Q66 29 51 24Z" fill="#a5c76e"/>${stroke('M31 52Q31 43 38 41', CREAM, 5)}`;
  const pieces = place(24, 24, MINES) + place(132, 24, SLIDE) + place(24, 132, SNAKE) + place(132, 132, apple);
  const well = `<rect x="17" y="17" width="222" height="222" rx="27" fill="#3d2815"/>`;
  return `<rect width="256" height="256" rx="${corner}" fill="#e2b57a"/>${corner > 0 ? '' : grain}<g transform="translate(${128 - 128 * scale} ${128 - 128 * scale}) scale(${scale})">${well}${pieces}</g>`;
}

function svg(view: number, drawing: string, side = view): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${side}" height="${side}" viewBox="0 0 ${view} ${view}">${drawing}</svg>\n`;
}

async function png(view: number, drawing: string, side: number): Promise<Buffer> {
  const canvas = createCanvas(side, side);
  canvas.getContext('2d').drawImage(await loadImage(Buffer.from(svg(view, drawing, side))), 0, 0);
  return canvas.encode('png');
}

export async function iconFiles(): Promise<[name: string, content: Buffer][]> {
  const rounded = tray(44, 1);
  return [
    ['icon.svg', Buffer.from(svg(256, `<title>Pocket Classics</title>${rounded}`))],
    ['icon-192.png', await png(256, rounded, 192)],
    ['icon-512.png', await png(256, rounded, 512)],
    // At this scale the well's corners stay inside the circle that every mask keeps.
    ['maskable-512.png', await png(256, tray(0, 0.69), 512)],
    ['apple-touch-icon.png', await png(256, tray(0, 0.9), 180)],
    ['mines-96.png', await png(100, MINES, 96)],
    ['slide-96.png', await png(100, SLIDE, 96)],
    ['snake-96.png', await png(100, SNAKE, 96)],
  ];
}
