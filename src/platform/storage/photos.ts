import * as v from 'valibot';
import { FORMAT, idSchema, instantSchema } from '../../core/run.ts';
import { newId } from '../chance.ts';
import { changeDatabase, readAllDatabase, readDatabase } from './database.ts';

export const PHOTO = 'photo:';

export const photoSchema = v.object({
  format: v.literal(FORMAT),
  id: idSchema,
  name: v.string(),
  type: v.picklist(['image/jpeg', 'image/png', 'image/webp']),
  addedAt: instantSchema,
  // Bytes and not a Blob, which Safari loses.
  bytes: v.instance(ArrayBuffer),
});
export type Photo = v.InferOutput<typeof photoSchema>;

/** Photos that the database refused last until the page closes. */
const unsaved = new Map<string, Photo>();

export async function addPhoto(picture: Pick<Photo, 'name' | 'type' | 'bytes'>): Promise<Photo> {
  const photo: Photo = { format: FORMAT, id: newId(), addedAt: Date.now(), ...picture };
  if (!(await changeDatabase([[PHOTO + photo.id, photo]]))) unsaved.set(photo.id, photo);
  return photo;
}

export const readPhoto = async (id: string): Promise<Photo | undefined> =>
  unsaved.get(id) ?? readDatabase(PHOTO + id, photoSchema);

/** Oldest first. */
export const allPhotos = async (): Promise<Photo[]> =>
  [...unsaved.values(), ...(await readAllDatabase(PHOTO, photoSchema)).values()].sort((a, b) => a.addedAt - b.addedAt);

export async function removePhoto(id: string): Promise<void> {
  if (!unsaved.delete(id)) await changeDatabase([[PHOTO + id, undefined]]);
}
