import type { Brush } from '../brush.ts';

export const INK = '#10244c';
export const PEARL = '#fff6e0';

export function fish(b: Brush, body: string, fins: string, stripes: string, height: number): void {
  b.fill('M-38 0L-76-26Q-66 0-76 26Z', fins);
  b.fill(
    `M26 ${-height * 0.6}Q-10 ${-height * 1.5}-40 ${-height * 0.8}L-28 0L-36 ${height * 0.8}Q-14 ${height * 1.3} 14 ${height * 0.6}Z`,
    fins,
  );
  const shape = `M56 3C34 ${-height * 1.2}-24 ${-height * 1.1}-48 0C-24 ${height * 1.1} 34 ${height * 1.1} 56 3Z`;
  b.cut(shape, body, '#10244c40');
  b.within(shape, () => {
    const bands = 'M24-50q-12 50 0 100M-8-50q10 50-4 100M-36-50v100';
    b.line(bands, INK, 12);
    b.line(bands, stripes, 8);
    b.fill(shape, b.down(-height, height, '#ffffff40', '#ffffff00', '#40104050'));
  });
  b.leaf(12, 6, 22, 2.7, fins, 0.5);
  b.dot(37, -5, 5.5, PEARL);
  b.dot(38, -5, 3.4, INK);
}

export function turtle(b: Brush): void {
  const skin = b.down(-70, 170, '#dce48c', '#84b470', '#387c6c');
  b.fill('M70-30C80-110 30-160-30-170C0-120 10-80 20-30ZM-110 0Q-170-20-200 10Q-160 34-110 24Z', '#3c8c7c');
  const flesh =
    'M100-22C140-26 150-56 192-54C226-52 244-30 240-16C226 12 186 12 160 20C130 36 110 50 70 52ZM-90 30Q-150 50-166 96Q-100 96-60 44Z';
  b.cut(flesh, skin);
  b.within(flesh, () => b.scatter(60, [-170, -60, 200, 90], (x, y) => b.blob(x, y, 6, 4.5, '#3c7c5c70', 0.3)));
  b.fill('M-130 16Q0 110 122 14Z', '#f4dc9c');
  const shell = 'M-146 18C-110-110 80-130 126 4Q0 56-146 18Z';
  b.cut(shell, b.down(-90, 40, '#f0a844', '#b85c2c', '#6c3430'));
  b.within(shell, () => {
    for (const [x, y] of [
      [-96, -10],
      [-44, -8],
      [14, -8],
      [72, -14],
      [-72, -56],
      [-14, -62],
      [46, -62],
    ]) {
      b.at(x, y, 1, x / 500, () => {
        b.fill('M-27-14L0-30L27-14V18L0 27L-27 18Z', b.radial(0, -6, 36, '#ffd068', '#c06c2c', '#7c3c2c'));
        b.line('M-27-14L0-30L27-14V18L0 27L-27 18Z', '#fce0a0', 3);
      });
    }
  });
  b.line('M-144 18Q0 54 124 4', '#f4cc7c', 10);
  const flipper = 'M92 30C104 100 30 176-56 190C-10 140 24 96 38 42Q66 22 92 30Z';
  b.cut(flipper, skin);
  b.within(flipper, () => b.scatter(44, [-40, 40, 100, 180], (x, y) => b.blob(x, y, 8, 6, '#28645c80', 0.3)));
  b.dot(203, -32, 10, PEARL);
  b.dot(205, -32, 7, INK);
  b.dot(207, -35, 2.2, PEARL);
  b.line('M238-16Q216-6 198-12', '#28645c', 2.5);
}

export function jellyfish(b: Brush): void {
  b.glow(0, 0, 110, '#ffb0e0', 0.6);
  for (const x of [-30, -15, 0, 15, 30])
    b.limb([x, 0, x + 34, 50, x - 40, 80, x + b.range(-8, 20), b.range(110, 160)], 7, 1, '#ffd0e8c0');
  b.fill(
    'M-50 4C-56-66 56-66 50 4q-12 14-25 2q-12 14-25 0q-12 14-25 0q-12 12-25-2Z',
    b.down(-50, 12, '#fff0f4', '#f478b4'),
  );
}

export function crab(b: Brush): void {
  for (const side of [-1, 1]) {
    b.at(0, 0, side, 0, () => {
      b.line('M26 0q24-6 32 14M24 6q18 0 22 20M26-8q22-6 24-26M10-16v-14', '#c82c2c', 5);
      b.fill('M48-28C28-36 36-58 46-60L50-44L60-58C72-46 64-28 48-28Z', '#f05038');
      b.dot(10, -32, 6, PEARL);
      b.dot(10, -32, 3, INK);
    });
  }
  b.blob(0, -2, 34, 20, b.down(-22, 20, '#ff7848', '#c82c2c'), 0.03);
}

export function manta(b: Brush): void {
  const paint = b.down(-60, 60, '#2c8cb0', '#145888');
  b.limb([-20, 0, -70, 10, -120, -4], 8, 0, paint);
  b.fill(
    'M56-14Q44-10 44-6V6Q44 10 56 14Q46 22 36 18Q24 52-22 66Q-4 30-36 8V-8Q-4-30-22-66Q24-52 36-18Q46-22 56-14Z',
    paint,
  );
  b.scatter(14, [-8, -24, 26, 24], (x, y) => b.dot(x, y, 2, '#d8fce0b0'));
}

export function seahorse(b: Brush): void {
  const paint = b.down(-60, 70, '#ffc040', '#f0603c');
  b.fill('M-8-6L-32-14Q-38 4-28 18L-6 12ZM-14-44l-8-12l12 2l2-12l8 10Z', '#ffe0a0');
  b.line('M-2 26Q-14 56 2 66C18 72 24 50 9 51', paint, 7);
  b.cut('M-6-56Q10-60 16-46L36-38L33-30L8-34C0-26 24-16 22 4Q18 22-2 38L-8 36C-4 10-28-40-6-56Z', paint);
  b.line('M6-12l11-3M6-2h14M4 8l13 3M1 18l9 3', '#fff0c0', 2);
  b.dot(5, -46, 3, INK);
}
