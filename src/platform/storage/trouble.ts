import { Emitter } from '../../core/signal.ts';
import type { Unreadable } from '../../core/stored.ts';

/** `blocked` is all storage; `noDatabase` is IndexedDB alone, which costs replays and photos but not games. */
export type StorageTrouble = 'full' | 'blocked' | 'noDatabase' | Unreadable;

export const storageTrouble = new Emitter<StorageTrouble>();

export const isQuotaError = (error: unknown): boolean => (error as Error | undefined)?.name === 'QuotaExceededError';
