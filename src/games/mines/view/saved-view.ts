import * as v from 'valibot';

const share = v.pipe(v.number(), v.minValue(0), v.maxValue(1));

const viewpointSchema = v.object({
  zoom: v.union([v.literal('whole'), v.pipe(v.number(), v.finite())]),
  /** The middle of what shows, as shares of the board's own width and height, however it is turned. */
  x: share,
  y: share,
});

const savedViewSchema = v.object({ isFlagging: v.boolean(), viewpoint: v.optional(viewpointSchema) });
export type SavedView = v.InferOutput<typeof savedViewSchema>;

/** Nothing is lost with a view that cannot be read, so it starts afresh. */
export const readSavedView = (saved: unknown): SavedView =>
  v.is(savedViewSchema, saved) ? saved : { isFlagging: false };
