<script lang="ts">
  import { flip } from 'svelte/animate';
  import type { Entry, Leaderboard } from '../../../shared/leaderboard.ts';
  import { account } from '../../app/account.svelte.ts';
  import { safeText } from '../../text/safe-text.ts';
  import { boardFigure } from '../../ui/format.ts';
  import { slide } from '../../ui/motion.ts';
  import PlayerName from '../../ui/PlayerName.svelte';
  import type { LiveBoard } from './live-board.svelte.ts';

  let { page, mine, moves }: { page: Leaderboard; mine: Entry | null; moves: LiveBoard['moves'] } = $props();

  const rows = $derived.by(() => {
    const { entries } = page;
    if (!mine || entries.some(({ player_id }) => player_id === mine.player_id)) return entries;
    return mine.rank < entries[0]!.rank ? [mine, ...entries] : [...entries, mine];
  });
  const lowest = $derived(Math.min(...rows.map(({ value }) => value)));
  const highest = $derived(Math.max(...rows.map(({ high }) => high)));
  const along = (value: number): string => `${2 + (96 * (value - lowest)) / (highest - lowest || 1)}%`;
  const figure = (value: number): string => boardFigure(page.board, value);
</script>

<table>
  <thead>
    <tr>
      <th class="rank">Rank</th>
      <th>Player</th>
      <th class="interval">Interval</th>
      <th class="results">{page.board === 'score' ? 'Runs' : 'Played'}</th>
      <th class="value">{page.board}</th>
    </tr>
  </thead>
  <tbody>
    {#each rows as entry (entry.player_id)}
      {const by = $derived(moves[entry.player_id]?.by)}
      <tr class={{ mine: entry.player_id === account.id }} animate:flip={slide()}>
        <td class="rank">
          <b class={{ top: entry.rank <= 3 }}>{entry.rank}</b>
          {#if by}<small class={by > 0 ? 'good' : 'bad'}>{by > 0 ? '▲' : '▼'}{Math.abs(by)}</small>{/if}
        </td>
        <td class="who">
          <PlayerName player={entry} tagged />
          {#if entry.model && entry.kind === 'agent'}<bdi class="note model">{safeText(entry.model)}</bdi>{/if}
        </td>
        <td class="interval">
          <svg role="img" aria-label="{figure(entry.value)} to {figure(entry.high)}, mean {figure(entry.mean)}">
            <title>{figure(entry.value)} to {figure(entry.high)}, mean {figure(entry.mean)}</title>
            <line class="track" x1="0" x2="100%" y1="8" y2="8" />
            <line class="range" x1={along(entry.value)} x2={along(entry.high)} y1="8" y2="8" />
            <circle cx={along(entry.mean)} cy="8" r="3.5" />
          </svg>
        </td>
        <td class="results figure note">{entry.results}</td>
        <td class="value figure">
          <b>{figure(entry.value)}</b><span class="provisional">
            {#if entry.provisional}<abbr title="Provisional">?</abbr>{/if}
          </span>
          <small class="note">to {figure(entry.high)}</small>
        </td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    table-layout: fixed;
  }
  .rank {
    width: 4.5rem;
    white-space: nowrap;
  }
  .rank b {
    font: 700 var(--text-l) / 1 var(--serif);
  }
  .top {
    color: var(--pen);
  }
  small {
    font-size: var(--text-xs);
  }
  .who {
    overflow: hidden;
    color: var(--ink);
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .model {
    margin-left: 0.25rem;
    font-size: var(--text-xs);
  }
  .interval {
    width: 27%;
  }
  svg {
    display: block;
    width: 100%;
    height: 16px;
  }
  .track {
    stroke: var(--rule);
  }
  .range {
    stroke: var(--pen);
    stroke-width: 5;
    opacity: 0.55;
  }
  circle {
    fill: var(--ink);
  }
  .results {
    width: 4.25rem;
    text-align: right;
  }
  .value {
    width: 5.25rem;
    text-align: right;
  }
  th.value {
    padding-right: 1.1rem;
  }
  .provisional {
    display: inline-block;
    width: 1ch;
    color: var(--faint);
  }
  abbr {
    text-decoration: none;
  }
  .value small {
    display: none;
    padding-right: 0.6rem;
  }
  @media (max-width: 40rem) {
    .interval,
    .results,
    .model {
      display: none;
    }
    th,
    td {
      padding-inline: 0.2rem;
    }
    .rank {
      width: 2.9rem;
    }
    .value {
      width: 4.5rem;
      line-height: 1.15;
    }
    .value small {
      display: block;
    }
  }
</style>
