import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import { buildServer } from '../../scripts/checkout.js';
import { providePython } from './python.ts';
import { findRedisServer, startRedis } from './redis.ts';

async function provideRedis() {
  if (spawnSync('docker', ['info'], { timeout: 10_000 }).status === 0) {
    const { GenericContainer } = await import('testcontainers');
    const container = await new GenericContainer('redis:7-alpine').withExposedPorts(6379).start();
    return { url: `redis://${container.getHost()}:${container.getMappedPort(6379)}`, stop: () => container.stop() };
  }
  return findRedisServer() && startRedis();
}

function findChromium() {
  const onPath = ['chromium', 'chromium-browser', 'google-chrome'].flatMap((name) =>
    process.env.PATH.split(delimiter).map((folder) => join(folder, name)),
  );
  const onMac = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome';
  return [process.env.CHROMIUM_PATH, ...onPath, onMac, chromium.executablePath()].find(
    (path) => path && existsSync(path),
  );
}

/** Finds or starts the real parts that the tests run on. A suite skips itself when its part is missing. */
export default async function provision(project) {
  buildServer();
  const redis = await provideRedis();
  project.provide('redisUrl', redis?.url);
  project.provide('redisServer', findRedisServer());
  project.provide('chromium', findChromium());
  project.provide('python', providePython('python', ['openenv', 'pytest', 'ruff', 'mypy']));
  return () => redis?.stop();
}
