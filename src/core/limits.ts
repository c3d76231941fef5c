const MEGABYTE = 1024 * 1024;

/** The most bytes that each kind of outside input may have. */
export const BYTE_LIMITS = {
  text: MEGABYTE,
  replay: 16 * MEGABYTE,
  photo: 64 * MEGABYTE,
  backup: 200 * MEGABYTE,
} as const;
