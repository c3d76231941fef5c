import * as v from 'valibot';
import { skillSchema } from '../../core/drill.ts';
import { countSchema, FORMAT, idSchema } from '../../core/fields.ts';
import { changeDatabase, readAllDatabase, readDatabase } from './database.ts';
import { type Listing, listing } from './listing.ts';

const STUDY = 'study:';

const storedStudySchema = v.object({
  format: v.literal(FORMAT),
  /** The run's. */
  id: idSchema,
  game: idSchema,
  /** The place of the run's result among all results. */
  order: countSchema,
  tallies: v.array(v.object({ skill: skillSchema, met: countSchema, solved: countSchema, time: countSchema })),
  /** The slip that is most worth practising, and its drill. */
  advice: v.optional(v.object({ skill: skillSchema, cause: skillSchema, drill: idSchema })),
});

/** What was found in a replay, so that it is worked through only once. It can be made again, so no backup holds it. */
export type StoredStudy = v.InferOutput<typeof storedStudySchema>;

export const readStudy = (id: string): Promise<StoredStudy | undefined> =>
  readDatabase(STUDY + id, storedStudySchema).catch(() => undefined);

export const listStudies = (): Promise<Listing<StoredStudy>> => listing([], readAllDatabase(STUDY, storedStudySchema));

export const addStudy = (study: StoredStudy): Promise<boolean> => changeDatabase([[STUDY + study.id, study]]);

export const removeStudies = (studies: readonly StoredStudy[]): Promise<boolean> =>
  changeDatabase(studies.map(({ id }) => [STUDY + id, undefined]));
