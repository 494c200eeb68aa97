import type { Component } from 'svelte';
import { GAME_TITLES, RATED_TITLES } from '../games/index.ts';
import Home from '../pages/home/Home.svelte';
import NotFound from '../pages/NotFound.svelte';

type Page = Component<Record<string, string | undefined>>;
type Loader = () => Promise<{ default: Component<never> }>;

const GAME = `(?<game>${Object.keys(GAME_TITLES).join('|')})`;
const RATED_GAME = `(?<game>${Object.keys(RATED_TITLES).join('|')})`;
const ID = '(?<id>[\\w-]+)';

/** A pattern's named groups are its page's props. Only the home page is in the first download. */
const ROUTES: Record<string, Loader> = {
  '/': async () => ({ default: Home }),
  [`/play/${GAME}`]: () => import('../pages/solo/Practice.svelte'),
  [`/play/${RATED_GAME}/ranked`]: () => import('../pages/solo/Ranked.svelte'),
  [`/play/${GAME}/drill`]: () => import('../pages/solo/Drill.svelte'),
  [`/play/${RATED_GAME}/quick`]: () => import('../pages/match/Queue.svelte'),
  [`/learn/${GAME}`]: () => import('../pages/learn/Learn.svelte'),
  '/host': () => import('../pages/host/NewMatch.svelte'),
  '/host/challenge': () => import('../pages/host/NewChallenge.svelte'),
  [`/c/${ID}(?:/(?<view>host))?`]: () => import('../pages/challenge/Challenge.svelte'),
  [`/match/${ID}(?:/(?<view>replay|projector))?`]: () => import('../pages/match/Match.svelte'),
  [`/players/${ID}`]: () => import('../pages/profile/Profile.svelte'),
  '/me': () => import('../pages/profile/Me.svelte'),
  '/connect': () => import('../pages/connect/Connect.svelte'),
  '/docs': () => import('../pages/explorer/Explorer.svelte'),
};

export async function pageAt(path: string): Promise<{ Page: Page; props: Record<string, string> }> {
  for (const [pattern, load] of Object.entries(ROUTES)) {
    const found = new RegExp(`^${pattern}$`).exec(path);
    if (found) return { Page: (await load()).default as Page, props: { ...found.groups } };
  }
  return { Page: NotFound as Page, props: {} };
}
