import { vi } from 'vitest';

// The files share a process, and the harness declares its hooks for the file that loads it.
vi.resetModules();
