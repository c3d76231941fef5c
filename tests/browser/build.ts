import { rmSync } from 'node:fs';
import type { TestProject } from 'vitest/node';
import { buildApp } from '../../tools/browser/site.ts';

export default function setup(project: TestProject) {
  const folder = buildApp();
  project.provide('build', folder);
  return () => rmSync(folder, { recursive: true });
}
