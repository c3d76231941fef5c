import { RUN_FORMAT } from '../../core/fields.ts';
import { APP_NAME, type BackupContent } from './format.ts';

type List = keyof BackupContent;

/** What matters most comes first, and so is in the first file. */
const LISTS = [
  'settings',
  'results',
  'saves',
  'drills',
  'replays',
  'photos',
  'aside',
] as const satisfies readonly List[];

const encoder = new TextEncoder();

/** The entries are JSON already. */
function fileOf(entries: readonly (readonly [List, string])[]): Blob {
  const lists = LISTS.map((list) => `"${list}":[${entries.flatMap(([of, json]) => (of === list ? json : []))}]`);
  return new Blob([`{"app":"${APP_NAME}","format":${RUN_FORMAT},${lists}}`]);
}

/** Files of at most `limit` bytes, each a backup that restores on its own. Each entry must fit into one. */
export function splitBackup(content: BackupContent, limit: number): Blob[] {
  const room = limit - fileOf([]).size;
  const files: Blob[] = [];
  let entries: [List, string][] = [];
  let used = 0;
  for (const list of LISTS) {
    for (const entry of content[list] ?? []) {
      const json = JSON.stringify(entry);
      const size = encoder.encode(json).length + ','.length;
      if (used + size > room && entries.length > 0) {
        files.push(fileOf(entries));
        entries = [];
        used = 0;
      }
      entries.push([list, json]);
      used += size;
    }
  }
  return [...files, fileOf(entries)];
}
