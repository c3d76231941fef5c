import { readdirSync, readFileSync } from 'node:fs';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { describe, expect, test } from 'vitest';

// The measure: a picture is cut 6×6 and each tile is averaged down to 6×6 patches in CIELAB, about what a glance at
// a phone takes in. Distances are ΔE*76, in which about 2.3 is just noticeable.
// - Two tiles differ by the mean distance between their matching patches.
// - A tile's detail is the mean distance between neighbouring patches, which a smooth gradient keeps low.
const LEAST_DIFFERENCE = 10;
const LEAST_DETAIL = 3;

const SIDE = 1080;
const TILES = 6;
const PATCHES = 6;
const PATCH = SIDE / TILES / PATCHES;
const PICTURES = [
  'forest',
  'christmas',
  'harbour',
  'balloons',
  'reef',
  'garden',
  'cat',
  'railway',
  'penguins',
  'savanna',
  'jungle',
  'space',
];

const shipped = (path: string) => readFileSync(new URL(`../../public/${path}`, import.meta.url));
const upTo = (count: number) => Array.from({ length: count }, (_, index) => index);
const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length;
const distance = (one: number[], other: number[]) => Math.hypot(...one.map((value, axis) => value - other[axis]));

async function decode(path: string) {
  const image = await loadImage(shipped(path));
  const context = createCanvas(image.width, image.height).getContext('2d');
  context.drawImage(image, 0, 0);
  return context.getImageData(0, 0, image.width, image.height);
}

function lab(rgb: number[]) {
  const [r, g, b] = rgb.map((value) => (value <= 10.31 ? value / 3294.6 : ((value / 255 + 0.055) / 1.055) ** 2.4));
  const [x, y, z] = [
    (0.4124 * r + 0.3576 * g + 0.1805 * b) / 0.9505,
    0.2126 * r + 0.7152 * g + 0.0722 * b,
    (0.0193 * r + 0.1192 * g + 0.9505 * b) / 1.089,
  ].map((value) => (value > 0.008856 ? Math.cbrt(value) : 7.787 * value + 16 / 116));
  return [116 * y - 16, 500 * (x - y), 200 * (y - z)];
}

function patchColour(pixels: Uint8ClampedArray, left: number, top: number) {
  const sum = [0, 0, 0];
  for (let y = top; y < top + PATCH; y++) {
    for (let x = left; x < left + PATCH; x++) {
      for (let channel = 0; channel < 3; channel++) sum[channel] += pixels[(y * SIDE + x) * 4 + channel];
    }
  }
  return lab(sum.map((value) => value / PATCH ** 2));
}

function measure(pixels: Uint8ClampedArray) {
  const tiles = upTo(TILES ** 2).map((tile) =>
    upTo(PATCHES ** 2).map((patch) => {
      const column = (tile % TILES) * PATCHES + (patch % PATCHES);
      const row = Math.floor(tile / TILES) * PATCHES + Math.floor(patch / PATCHES);
      return patchColour(pixels, column * PATCH, row * PATCH);
    }),
  );
  const details = tiles.map((patches) =>
    mean(
      patches.flatMap((colour, patch) => [
        ...(patch % PATCHES > 0 ? [distance(colour, patches[patch - 1])] : []),
        ...(patch >= PATCHES ? [distance(colour, patches[patch - PATCHES])] : []),
      ]),
    ),
  );
  const pairs = tiles.flatMap((patches, tile) =>
    upTo(tile).map((other) => ({
      tiles: [other, tile],
      difference: mean(patches.map((colour, patch) => distance(colour, tiles[other][patch]))),
    })),
  );
  return {
    flat: upTo(TILES ** 2).filter((tile) => details[tile] < LEAST_DETAIL),
    alike: pairs.filter((pair) => pair.difference < LEAST_DIFFERENCE).map((pair) => pair.tiles),
  };
}

describe.each(PICTURES)('the picture %s', (name) => {
  test.each([
    ['', SIDE, 80_000],
    ['-small', 288, 14_000],
  ])('ships as WebP%s of %i px within %i bytes', async (ending, side, mostBytes) => {
    const path = `pictures/${name}${ending}.webp`;
    const { width, height } = await decode(path);
    expect([width, height]).toEqual([side, side]);
    expect(shipped(path).toString('latin1', 8, 12)).toBe('WEBP');
    expect(shipped(path).length).toBeLessThanOrEqual(mostBytes);
  });

  test('has no flat tile and no two alike', async () => {
    expect(measure((await decode(`pictures/${name}.webp`)).data)).toEqual({ flat: [], alike: [] });
  });
});

describe('the measure', () => {
  async function forestCanvas() {
    const context = createCanvas(SIDE, SIDE).getContext('2d');
    context.drawImage(await loadImage(shipped('pictures/forest.webp')), 0, 0);
    return context;
  }

  test('fails a plain sky, even one with a gradient', async () => {
    const context = await forestCanvas();
    const sky = context.createLinearGradient(0, 0, 0, 360);
    sky.addColorStop(0, '#3c7cd0');
    sky.addColorStop(1, '#c8e4f8');
    context.fillStyle = sky;
    context.fillRect(0, 0, SIDE, 360);
    const { flat, alike } = measure(context.getImageData(0, 0, SIDE, SIDE).data);
    expect(flat).toEqual(upTo(12));
    expect(alike).toContainEqual([0, 5]);
  });

  test('fails a detailed tile that is repeated a little out of place', async () => {
    const context = await forestCanvas();
    context.putImageData(context.getImageData(183, 183, 180, 180), 900, 900);
    expect(measure(context.getImageData(0, 0, SIDE, SIDE).data)).toEqual({ flat: [], alike: [[7, 35]] });
  });
});

describe('the icons', () => {
  test.each([
    ['icon-192', 192],
    ['icon-512', 512],
    ['maskable-512', 512],
    ['apple-touch-icon', 180],
    ['mines-96', 96],
    ['slide-96', 96],
    ['snake-96', 96],
  ])('%s is %i px square', async (name, side) => {
    const { width, height } = await decode(`icons/${name}.png`);
    expect([width, height]).toEqual([side, side]);
  });

  test.each(['maskable-512', 'apple-touch-icon'])('%s is opaque', async (name) => {
    const { data } = await decode(`icons/${name}.png`);
    expect(data.every((value, index) => index % 4 < 3 || value === 255)).toBe(true);
  });

  test('the maskable one has only pale wood outside the safe circle', async () => {
    const { data } = await decode('icons/maskable-512.png');
    const dark = upTo(512 ** 2).filter((pixel) => data[pixel * 4 + 1] < 150);
    expect(dark.length).toBeGreaterThan(0);
    expect(dark.filter((pixel) => Math.hypot((pixel % 512) - 255.5, (pixel >> 9) - 255.5) > 512 * 0.4)).toEqual([]);
  });

  test('the favicon has no styles, which a strict content policy would block', () => {
    expect(shipped('icons/icon.svg').toString()).toMatch(/^<svg (?!.*style)/s);
  });

  test('all fit in 130 kB', () => {
    const files = readdirSync(new URL('../../public/icons', import.meta.url));
    expect(files.reduce((sum, file) => sum + shipped(`icons/${file}`).length, 0)).toBeLessThanOrEqual(130_000);
  });
});
