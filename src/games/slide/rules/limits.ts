export const MIN_SIZE = 3;
export const MAX_SIZE = 10;
