import { cli } from '../support/command-line';

/** All that people can see of a stored fair, by way of its commands and not its tables. */
export function whatItShows(fair) {
  const ask = (type, input) => fair.asOrganiser(type, input);
  const { players } = ask('list-players');
  const exported = JSON.parse(
    cli(['export', '--data', fair.folder.path, '--format', 'json']).stdout,
  );
  return {
    settings: fair.view().fair.settings,
    standings: exported.standings,
    board: ask('leaderboard', { count: 10 }),
    cashier: ask('cashier'),
    record: ask('prize-giving').record,
    players: players.map(({ playerId }) => ({
      card: ask('player-card', { playerId }),
      history: ask('history', { playerId }),
    })),
    openRounds: ['home', 'second'].map((boothId) => {
      const { blackjack, real, seats } = fair.view(boothId).table;
      return { blackjack, real, balances: seats.map((seat) => seat && seat.balanceCents) };
    }),
  };
}

export function whatItShowsSinceFormat2(fair) {
  const { game, seats, progress, stage } = fair.view().room;
  return {
    stalls: fair.asOrganiser('stalls'),
    charity: fair.asOrganiser('charity-books'),
    topUps: fair.asOrganiser('find-top-ups'),
    appeal: fair.asOrganiser('appeal'),
    room: { game, seats, phase: progress.phase, stage },
  };
}
