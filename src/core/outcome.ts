/** What a reader of outside input returns. A problem is data, so that each language can word it. */
export type Outcome<Value, Problem> = { ok: true; value: Value } | { ok: false; problem: Problem };

export const accept = <Value>(value: Value): Outcome<Value, never> => ({ ok: true, value });

export const refuse = <const Problem>(problem: Problem): Outcome<never, Problem> => ({ ok: false, problem });
