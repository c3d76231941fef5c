import { createCanvas, loadImage } from '@napi-rs/canvas';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { writeCode } from '../../../../src/core/link-code.ts';
import { barePicture } from '../../../../src/games/slide/formats/bare-picture.ts';
import { idOfPresent, queryOfPresent, readPresent } from '../../../../src/games/slide/formats/present.ts';
import { fitPicture } from '../../../../src/games/slide/play/make/fit-picture.ts';

const canvas = createCanvas(48, 32);
canvas.getContext('2d').fillRect(5, 5, 20, 9);
const [jpeg, webp, png] = ['jpeg', 'webp', 'png'].map((type) => new Uint8Array(canvas.encodeSync(type, 80)));
const latin = (text: string) => Buffer.from(text, 'latin1');
const board = { tiles: [1, 2, 3, 4, 0, 5], width: 3 };
const present = { board, picture: barePicture(jpeg), words: 'For you', from: { id: 'ana', name: 'Ana' } };
const codeOf = async (changes = {}) => (await queryOfPresent({ ...present, ...changes })).replace('present=', '');

test.each([
  [
    'image/jpeg',
    Buffer.concat([jpeg.subarray(0, 2), latin('\xff\xe1\0\x0cExif\0\0Oslo\xff\xfe\0\x06Oslo'), jpeg.subarray(2)]),
  ],
  ['image/webp', Buffer.concat([webp, latin('EXIF\x04\0\0\0Oslo')])],
])('an %s is measured, loses all but its pixels, and still decodes', async (type, file) => {
  const { bytes, ...measured } = barePicture(file);
  expect(measured).toEqual({ type, width: 48, height: 32 });
  expect(Buffer.from(bytes).toString('latin1')).not.toMatch(/Oslo|Exif|JFIF|ICC/i);
  expect((await loadImage(bytes)).width).toBe(48);
});

test('damaged bytes are refused or measured, and never throw', () => {
  const damage = fc.array(fc.tuple(fc.nat(700), fc.nat(255)), { maxLength: 5 });
  fc.assert(
    fc.property(fc.constantFrom(jpeg, webp), damage, fc.nat(1200), (file, changes, length) => {
      const bytes = file.slice(0, length);
      for (const [at, byte] of changes) bytes[at] = byte;
      const bare = barePicture(bytes);
      if (bare) expect(barePicture(bare.bytes)).toEqual(bare);
    }),
  );
});

test('a present comes back whole, and is the same one whoever sends it', async () => {
  expect(await readPresent(await codeOf())).toEqual({ ok: true, value: present });
  expect(idOfPresent({ ...present, from: undefined })).toBe(idOfPresent(present));
  expect(idOfPresent({ ...present, words: 'For me' })).not.toBe(idOfPresent(present));
});

test('a link that is cut anywhere is called cut off', async () => {
  const code = await codeOf();
  const isCut = async (length: number) => (await readPresent(code.slice(0, length))).problem === 'cutOff';
  await fc.assert(fc.asyncProperty(fc.nat(code.length - 1), isCut));
});

test('each refusal names its cause, and a huge picture is refused by its header', async () => {
  const huge = Buffer.from(present.picture.bytes);
  const frame = huge.indexOf(latin('\xff\xc0'));
  huge.writeUInt16BE(30_000, frame + 7);
  const codes = [
    await codeOf({ picture: { bytes: huge } }),
    await codeOf({ picture: { bytes: png } }),
    await codeOf({ board: { ...board, tiles: [2, 1, 3, 4, 0, 5] } }),
    await codeOf({ words: 'a'.repeat(5000) }),
    await writeCode({ format: 2 }),
  ];
  const problems = await Promise.all(codes.map(async (code) => (await readPresent(code)).problem));
  expect(problems).toEqual(['tooLarge', 'damaged', 'damaged', 'damaged', 'newer']);
});

test.each([
  ['image/webp', webp],
  ['image/jpeg', png],
])('the largest picture that fits gets the best quality that fits, as %s', async (type, answerToWebp) => {
  let latest: { side: number; quality: number };
  let fitted: typeof latest;
  const encoder = async (side: number, asked: string, quality: number) => {
    latest = { side, quality };
    return asked === 'image/webp' ? answerToWebp : jpeg;
  };
  const fits = async () => {
    const isSmall = latest.side ** 2 * latest.quality <= 640 ** 2 * 0.7;
    if (isSmall) fitted = latest;
    return isSmall;
  };
  expect((await fitPicture(4000, encoder, fits)).type).toBe(type);
  expect(fitted).toEqual({ side: 640, quality: expect.closeTo(0.69, 1.5) });
  await fitPicture(100, encoder, fits);
  expect(fitted.side, 'a small photo is not blown up').toBe(100);
});
