import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { finishJob } from '../../../../src/core/job.ts';
import { RULE_NAMES } from '../../../../src/games/mines/rules/clue-rules.ts';
import {
  type Draft,
  draftOf,
  lackOf,
  paintedDraft,
  SIGNS,
  seenSigns,
  setupOf,
  termsProblem,
  withChanges,
} from '../../../../src/games/mines/rules/draft.ts';
import { layoutWithMine } from '../../../../src/games/mines/rules/fitting.ts';
import { DIG, evidenceOf, moveOf, rules } from '../../../../src/games/mines/rules/rules.ts';
import { counter } from '../../../../src/games/mines/solver/dealing-jobs.ts';
import { rateDraft, smallestFix } from '../../../../src/games/mines/solver/make/fix.ts';

const drafts = fc
  .record({
    signs: fc.string({ unit: fc.constantFrom(...'.....***oo-'), minLength: 20, maxLength: 20 }),
    grid: fc.constantFrom(undefined, 'hex'),
    rule: fc.constantFrom(undefined, ...RULE_NAMES),
  })
  .map((parts): Draft => ({ width: 5, height: 4, ...parts }))
  .filter((draft) => !termsProblem(draft) && !lackOf(draft));

/** By the rules' own proofs, which share no code with the engine's. */
function isClearedByLogic(draft: Draft): boolean {
  for (let state = rules.start(setupOf(draft)); rules.status(state) !== 'won'; ) {
    const evidence = evidenceOf(state);
    const safe = evidence.covered.find((cell) => !layoutWithMine(evidence, cell));
    if (safe === undefined) return false;
    state = rules.apply(state, moveOf(DIG, safe));
  }
  return true;
}

test('a draft is a board that the rules accept, and comes back from it', () => {
  fc.assert(
    fc.property(
      drafts,
      (draft) =>
        void expect(draftOf(v.parse(rules.setupSchema, setupOf(draft)))).toEqual({ ...draft, signs: seenSigns(draft) }),
    ),
  );
});

test('the verdict is that of playing it, and a fix clears it where no single change would', () => {
  const property = fc.property(drafts, (draft) => {
    const isCleared = rateDraft(counter, draft).undecided.length === 0;
    expect(isCleared).toBe(isClearedByLogic(draft));
    if (isCleared) return;
    const fix = finishJob(smallestFix(counter, draft));
    expect(isClearedByLogic(withChanges(draft, fix))).toBe(true);
    if (fix.length === 1) return;
    const singles = [...draft.signs].flatMap((_, cell) =>
      Object.values(SIGNS).map((sign) => withChanges(draft, [{ cell, sign }])),
    );
    expect(singles.filter((single) => !lackOf(single) && isClearedByLogic(single))).toEqual([]);
  });
  fc.assert(property, { numRuns: 60 });
});

test('a coin toss is found, and two of them take two changes', () => {
  const draft = { width: 3, height: 2, signs: '*oo.oo' };
  expect(rateDraft(counter, draft).undecided).toEqual([0, 3]);
  const larger = { width: 5, height: 4, signs: '*ooo*.ooo.---------.' };
  expect(finishJob(smallestFix(counter, larger))).toHaveLength(2);
});

test('a blank opens its neighbours, but not in a riddle, and covering one of them covers the blank', () => {
  const draft = { width: 5, height: 1, signs: 'o..*.' };
  expect([seenSigns(draft), seenSigns({ ...draft, rule: 'plain' })]).toEqual(['ooo*.', 'o..*.']);
  expect(rules.start(setupOf(draft)).opened).toBe(3);
  expect(lackOf({ ...draft, signs: 'o...*' })).toBe('covered');
  expect(paintedDraft({ ...draft, signs: 'o..*o' }, [2], SIGNS.covered).signs).toBe('...*o');
});
