export const FIELD_SIDE = { least: 8, most: 40 } as const;
