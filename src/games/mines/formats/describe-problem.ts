import type { FileProblem } from './any-file.ts';

/** A sentence for each kind of problem, whose placeholders are the problem's fields. */
export type ProblemMessages = { [Problem in FileProblem as Problem['kind']]: string | ((problem: Problem) => string) };

export function describeProblem(problem: FileProblem, messages: ProblemMessages): string {
  const message = messages[problem.kind] as string | ((problem: FileProblem) => string);
  return typeof message === 'string' ? message : message(problem);
}
