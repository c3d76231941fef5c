// @vitest-environment jsdom
import $ from 'jquery';
import { expect, onTestFinished, test, vi } from 'vitest';
import { importPhoto } from '../../../../../src/games/slide/play/photos/photo.ts';
import { pictureSetting } from '../../../../../src/games/slide/settings.ts';
import { press } from '../../../../app/mount.ts';

const work = vi.hoisted(() => ({ stored: new Set<string>(), during: (_step: string): void => undefined }));
vi.mock('../../../../../src/games/slide/view/pictures/canvas.ts', () => ({ loadImage: async () => ({}) }));
vi.mock('../../../../../src/games/slide/play/photos/cropper.ts', () => ({
  cropHelp: () => '',
  cropper: () => ({ parts: [] }),
}));
vi.mock('../../../../../src/games/slide/play/photos/cut-out.ts', () => ({
  async cutOut() {
    work.during('cutting');
    return { ok: true, value: {} };
  },
}));
vi.mock('../../../../../src/platform/storage/photos.ts', async (original) => ({
  ...(await original<object>()),
  async addPhoto() {
    work.during('storing');
    work.stored.add('new');
    return { id: 'new' };
  },
  removePhoto: async (id: string) => void work.stored.delete(id),
}));

test.each([
  ['cutting', [], null],
  ['storing', [], null],
  ['neither', ['new'], 'photo:new'],
])('Escape during %s leaves the photos %j', async (escapedStep, stored, picture) => {
  vi.useFakeTimers();
  const objectUrls = ['createObjectURL', 'revokeObjectURL'].map((name) => vi.spyOn(URL, name).mockReturnValue(''));
  onTestFinished(() => {
    for (const spy of objectUrls) spy.mockRestore();
    vi.useRealTimers();
  });
  pictureSetting.set(null);
  work.stored.clear();
  work.during = (step) => {
    if (step === escapedStep) $('.sheet[open]')[0].dispatchEvent(new KeyboardEvent('keydown', { key: 'Escape' }));
  };
  await importPhoto(new File([''], 'photo.png'), new AbortController().signal);
  press('Use this photo');
  await vi.advanceTimersByTimeAsync(1000);
  expect([[...work.stored], pictureSetting.get(), $('.sheet[open]').length]).toEqual([stored, picture, 0]);
});
