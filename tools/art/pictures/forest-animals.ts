import type { Brush, Paint } from '../brush.ts';

const DARK = '#2e1620';
const CREAM = '#fff1d6';

export function fox(b: Brush): void {
  b.blob(20, 2, 135, 15, '#3a142866');
  const body = 'M-34-4C-52-50-66-100-48-160L14-178C22-130 82-110 84-44C84-14 66 0 40 0Z';
  b.cut(body, b.across(-60, 90, '#f98a2e', '#dd5518', '#a02f18'));
  b.within(body, () => b.dabs(60, [-10, -170, 80, -20], ['#ffb05050', '#8f2a1840'], 24, 1.1, 0.1));
  b.fill('M8-8C-4-50 20-80 52-76C24-66 14-40 22-8Z', '#8f2a1880');
  b.fill(
    'M-52-166C-68-124-52-92-30-62L-26-78L-18-68C-16-92-4-104-8-122L0-118C4-140-2-156-6-170Z',
    b.down(-170, -60, '#e9c4a0', CREAM, CREAM),
  );
  b.fill('M-32-2L-28-60L-14-66L-8-2Z', '#7c2818');
  b.blob(24, -3, 20, 7, DARK);
  for (const x of [-38, -6]) {
    b.limb([x - 2, -84, x + 4, -40, x + 1, 0], 22, 11, b.down(-84, -14, '#e8661e00', '#c04a1a', '#5a2420', DARK));
    b.blob(x - 3, -1, 12, 6, DARK);
  }
  const tail = 'M62-6C110 12 176-8 182-74C185-112 164-146 134-166C142-130 116-118 108-88C102-62 96-46 72-44Z';
  b.cut(tail, b.across(80, 185, '#b83c18', '#f27a26'));
  b.within(tail, () => b.dabs(50, [80, -90, 176, 10], ['#ffb05060', '#8f2a1840'], 30, -1, 0.08));
  b.within(tail, () => b.fill('M100-180H200V-84L172-102L166-82L150-104L138-86L130-108L100-98Z', CREAM));
  b.at(-24, -188, 1, -0.14, () => {
    for (const side of [-1, 1]) {
      b.at(0, 0, side, 0, () => {
        b.fill('M10-30Q24-66 48-80Q58-46 44-12Z', b.down(-80, -30, DARK, '#e2601c'));
        b.fill('M22-30Q30-52 44-62Q48-42 41-22Z', '#fbd9b4');
      });
    }
    const head =
      'M0-40C30-40 46-20 52-2L66 12L54 14L58 22C36 30 18 38 0 50C-18 38-36 30-58 22L-54 14L-66 12L-52-2C-46-20-30-40 0-40Z';
    b.cut(head, b.across(-60, 60, '#ff9a3a', '#dc5619'));
    for (const side of [-1, 1]) {
      b.at(0, 0, side, 0, () => {
        b.within(head, () => b.fill('M70 8C40 2 14 8 6 36L-1 42V60H70Z', CREAM));
        b.fill('M14 5Q14-10 26-8L34-6Q30 7 14 5Z', DARK);
        b.dot(22 - side * 2, -3.5, 2.2, CREAM);
        b.leaf(13, -16, 13, -0.25, '#ffd09a');
      });
    }
    b.fill('M-9 36Q0 32 9 36Q7 46 0 47Q-7 46-9 36Z', DARK);
  });
}

export function stag(b: Brush, paint: Paint): void {
  b.fill(
    'M-40-88C-10-84 20-96 46-88L58-96L56-80C60-62 50-54 54-38L52 0H47L46-36L34-56L30-34L34 0H29L22-36L22-56C6-52-10-52-22-54L-24 0H-29L-32-50L-42-30L-40 0H-45L-49-32L-46-62C-58-76-58-96-60-112L-80-114L-82-121L-60-134L-48-134L-32-142L-42-126C-38-112-36-98-30-88Z',
    paint,
  );
  b.line(
    'M-56-133Q-78-152-70-184M-68-149l-16-6M-72-164l-13-12M-72-162l10-14M-52-133Q-30-152-32-186M-41-146l17-4M-34-163l14-11M-35-160l-10-16',
    paint,
    3.4,
  );
}

export function owl(b: Brush): void {
  b.cut('M-28-92L-12-82Q0-85 12-82L28-92C38-60 40-20 12 0L6 20H-8L-12 0C-40-20-38-60-28-92Z', '#6d3c2c');
  b.blob(0, -26, 20, 26, '#f0cf9a', 0.03);
  b.dabs(16, [-13, -42, 13, -14], ['#9a5a34'], 7, 1.57, 0.4);
  for (const x of [-14, 14]) {
    b.dot(x, -62, 16, CREAM);
    b.dot(x, -62, 9.5, '#f0a020');
    b.dot(x, -62, 6, DARK);
    b.dot(x - 2, -64, 1.8, CREAM);
    b.leaf(x * 2, -48, 48, 1.57 + x / 60, '#452226', 0.24);
    b.line(`M${x / 1.5 - 2} -2v7m5-7v7`, '#f0a020', 3);
  }
  b.fill('M-5-56H5L0-43Z', '#d9771c');
}

export function hedgehog(b: Brush): void {
  b.blob(0, 2, 60, 8, '#3a142866');
  b.fill('M10-36Q36-30 62-16Q50 0 10 0Z', '#f2d2a2');
  b.fill('M-44 0C-52-50 20-60 26-24L18 0Z', '#452630');
  b.scatter(70, [-36, -34, 24, -4], (x, y) => {
    b.leaf(x, y, 24, -2.4 + x / 70 - (y + 20) / 50, b.pick(['#452630', '#7c4c3c', '#d9ab7c']), 0.13);
  });
  b.dot(62, -16, 4.5, DARK);
  b.dot(40, -20, 2.8, DARK);
  b.dot(-8, -56, 13, '#d92f26');
  b.leaf(-8, -68, 16, -0.7, '#8aa83c');
}

export function woodpecker(b: Brush): void {
  b.line('M-6 4l-14-4M-6 14l-14 2', '#d9ab7c', 3);
  b.fill('M4-22C-16-10-14 14-4 26L14 10Z', CREAM);
  b.fill('M8-26C28-8 18 24-16 54C-6 30-2 0 8-26Z', DARK);
  b.line('M9-4h7M7 5h7M4 14h7', CREAM, 2.5);
  b.dot(6, -30, 11, CREAM);
  b.fill('M-4-36Q8-50 26-38Q18-34 17-26Q10-38-4-36Z', '#e0281e');
  b.leaf(-2, -31, 18, 3.2, '#f0a020', 0.2);
  b.dot(3, -31, 2.2, DARK);
}

export function toadstool(b: Brush): void {
  b.fill('M-9-50H9Q9-20 15 0Q0 7-14 0Q-8-20-9-50Z', b.across(-12, 14, '#c9a088', CREAM));
  b.blob(0, -46, 40, 8, '#d9ab8c', 0.02);
  const cap = 'M-46-48C-40-96 38-98 46-48Q0-56-46-48Z';
  b.cut(cap, b.across(-46, 46, '#a51a22', '#f2472a'));
  for (const [x, y] of [
    [-27, -62],
    [-10, -75],
    [2, -61],
    [16, -75],
    [29, -60],
  ])
    b.blob(x, y, 5.5, 4, CREAM, 0.25);
}
