import * as v from 'valibot';
import { countSchema, idSchema } from '../../../../core/fields.ts';
import { defineSetting } from '../../../../platform/storage/settings.ts';
import { isPlayable } from '../../rules/setup.ts';

/** All of the chosen photo is kept under one unlisted id, so that no backup can bring a second that nothing shows. */
export const DRAFT_PHOTO = 'draft';

const length = v.pipe(v.number(), v.finite());

const draftSchema = v.object({
  shape: v.pipe(v.object({ width: v.number(), height: v.number() }), v.check(isPlayable)),
  /** As they were typed. */
  words: v.string(),
  /** The id of the chosen photo, where it is not `DRAFT_PHOTO`. */
  photo: v.optional(idSchema),
  /** The part of it that goes, in its pixels. */
  crop: v.optional(v.object({ x: length, y: length, width: length, height: length })),
  /** Of the shuffle, so that a present that is sent twice is one present. */
  seed: countSchema,
});
export type Draft = v.InferOutput<typeof draftSchema>;

export const draftSetting = defineSetting('slide.draft', draftSchema, {
  shape: { width: 3, height: 3 },
  words: '',
  seed: 0,
});
