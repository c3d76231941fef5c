/** A line must not break inside a run of numbers such as 1-2-1, so word joiners hold it together. */
export const joinRuns = (text: string): string => text.replace(/-(?=\d)/g, '-\u2060');
