import { statfsSync, statSync } from 'node:fs';

const VOLUME = '/data';
const SCRATCH = '/tmp/shield-arena';
const TMPFS = 0x01021994;

/** Whether a folder is on a volume, and so outlives the container. A disk mounted at /tmp is scratch space. */
export const isOnVolume = (folder: string): boolean =>
  folder !== SCRATCH && statSync(folder).dev !== statSync('/').dev && statfsSync(folder).type !== TMPFS;

/** Where the image keeps its data: on /data if a volume is mounted there, and otherwise in /tmp, which is always writable. */
export const containerDataDir = (): string =>
  statSync(VOLUME, { throwIfNoEntry: false }) && isOnVolume(VOLUME) ? VOLUME : SCRATCH;
