import { Emitter } from '../../core/signal.ts';
import type { Unreadable } from '../../core/stored.ts';

/** `blocked` is all storage; `noDatabase` is IndexedDB alone, which holds replays, photos and older results. */
export type StorageTrouble = 'full' | 'blocked' | 'noDatabase' | Unreadable;

export const storageTrouble = new Emitter<StorageTrouble>();

export const isQuotaError = (error: unknown): boolean => (error as Error | undefined)?.name === 'QuotaExceededError';
