import { LANGUAGES } from '../../src/platform/languages.ts';
import { SOURCE } from './catalogues.ts';
import { catalogueProblems } from './problems.ts';

const problems = catalogueProblems(SOURCE, LANGUAGES);
for (const problem of problems) console.error(problem);
if (problems.length > 0) process.exitCode = 1;
