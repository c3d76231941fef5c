/** The steps of deduction, simplest first: one number, two compared, a longer chain, the count of mines left. */
export const STEP_KINDS = ['one', 'two', 'chain', 'count'] as const;

export type StepKind = (typeof STEP_KINDS)[number];
