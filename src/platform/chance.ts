export const newSeed = (): number => crypto.getRandomValues(new Uint32Array(1))[0];

/** 64 random bits. `crypto.randomUUID` is missing on plain HTTP, as on a home network. */
export const newId = (): string => newSeed().toString(36).padStart(7, '0') + newSeed().toString(36).padStart(7, '0');
