import { prefersReducedMotion } from 'svelte/motion';

export const SLIDE_MS = 300;

/** How rows slide to their new places. */
export const slide = (): { duration: number } => ({ duration: prefersReducedMotion.current ? 0 : SLIDE_MS });
