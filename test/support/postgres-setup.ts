import type { TestProject } from 'vitest/node';
import { startCluster } from './postgres.js';

export async function setup(project: TestProject) {
  const cluster = await startCluster();
  project.provide('postgres', cluster.url);
  return () => cluster.remove();
}
