import { removePhoto } from '../../../../platform/storage/photos.ts';
import type { Maker } from '../../../../ui/game/making.ts';
import { barePicture } from '../../formats/bare-picture.ts';
import { queryOfPresent } from '../../formats/present.ts';
import { t as slide } from '../../locales/index.ts';
import { shapeOf } from '../../rules/geometry.ts';
import { boardOf, type Setup } from '../../rules/setup.ts';
import { t } from '../../view/make/locales/index.ts';
import { cutPicture } from '../../view/pictures/faces.ts';
import { photoAddress } from '../../view/pictures/picture.ts';
import { photoOfPresent, unlistedId } from '../presents/store.ts';

export const presentMaker = (): Maker<Setup> => ({
  invitation: t.invitation,
  warning: t.warning,
  fileName: slide.present.fileName,
  pictureOf({ id, setup }, signal) {
    const face = cutPicture(shapeOf(boardOf(setup))).css({ 'background-image': 'none', 'background-size': 'cover' });
    void photoOfPresent(id).then(
      (photo) => photo && face.css('background-image', `url("${photoAddress(photo, signal)}")`),
    );
    return face;
  },
  async queryOf({ id, setup, words = '' }, from) {
    const photo = await photoOfPresent(id);
    const picture = photo && barePicture(new Uint8Array(photo.bytes));
    return picture && queryOfPresent({ board: setup, picture, words, from });
  },
  forget: ({ id }) => removePhoto(unlistedId(id)),
});
