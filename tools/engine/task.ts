import * as v from 'valibot';

/** Answers one request. Whatever it throws becomes the `error` of the answer. */
export type Task = (request: unknown) => object;

export function defineTask<Request>(
  schema: v.GenericSchema<unknown, Request>,
  answer: (request: Request) => object,
): Task {
  return (request) => {
    const parsed = v.safeParse(schema, request, { abortEarly: true });
    if (parsed.success) return answer(parsed.output);
    const [issue] = parsed.issues;
    throw new Error(`${v.getDotPath(issue) ?? 'request'}: ${issue.message}`);
  };
}

export const wholeNumber = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
