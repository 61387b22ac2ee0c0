import { STALL_TEMPLATES } from '../contract/games/stall';
import type { StallGame } from '../contract/games/stall';
import { stallGameId } from '../contract/games/stall-design';
import { must, Refusal } from '../contract/refusal';
import type { CommandType, InputOf, Reply, ResultOf } from '../contract/requests';
import { BETTING_CIRCLE } from '../contract/table';
import type { GameId, SeatView, TableView } from '../contract/table';
import { COMMAND_LINE } from '../fair/caller';
import type { Fair } from '../fair/fair';
import { pick } from '../games/random';
import type { Random } from '../games/random';
import { analyseStall } from '../games/stall/analysis';

const ROUNDS_A_SITTING = 6;
/** The most dollars that a timid, a steady and a bold bot bet. */
const TEMPERS = [2, 6, 20];
const FLOAT_CENTS = 100_000;
const OUTSIDE_SPOTS = ['red', 'black', 'odd', 'even', 'low', 'high', 'dozen1', 'dozen3', 'column2'];

/** A crowd that plays through the same commands as people at a dealer's table. */
export class Bots {
  private readonly solvent: number[] = [];
  private readonly stalls: { id: GameId; game: StallGame }[] = [];
  private table: TableView;
  private requestCount = 0;

  constructor(
    private readonly fair: Fair,
    private readonly random: Random,
  ) {
    this.table = fair.view(COMMAND_LINE).table;
  }

  private ask<Type extends CommandType>(type: Type, input: InputOf<Type>): Reply {
    const { revision } = this.table;
    const id = `bot-${++this.requestCount}`;
    const reply = this.fair.handle(COMMAND_LINE, { id, type, input, revision });
    if (reply.ok) this.table = reply.update?.view.table ?? this.table;
    return reply;
  }

  send<Type extends CommandType>(type: Type, input: InputOf<Type>): ResultOf<Type> {
    const reply = this.ask(type, input);
    if (!reply.ok) throw new Refusal(reply.code, reply.message);
    return reply.result as ResultOf<Type>;
  }

  join(count: number): void {
    for (let number = 1; number <= count; number++) {
      const { playerId } = this.send('add-player', { name: `Bot ${number}` });
      this.send('run-table', { mode: 'screen', game: 'blackjack' });
      this.send('seat-player', { playerId, seat: 0 });
      this.send('leave', { seat: 0 });
      this.solvent.push(playerId);
    }
  }

  /** A team for each template, approved and open. */
  openStalls(): void {
    for (const [index, from] of STALL_TEMPLATES.entries()) {
      const { code } = this.send('new-design', { team: `Team ${index + 1}`, from });
      const { stallId, revision, design: game } = this.send('open-design', { code });
      const analysis = analyseStall(game);
      this.send('record-approval', { stallId, revision, floatCents: FLOAT_CENTS, analysis });
      this.stalls.push({ id: stallGameId(stallId), game });
    }
  }

  /** Returns how many rounds were played, which is fewer only if every bot went broke. */
  play(rounds: number, onRound: (played: number) => void): number {
    let played = 0;
    for (let sitting = 0; played < rounds && this.solvent.length > 0; sitting++) {
      this.sitDown(sitting % 3 === 1 ? 'roulette' : 'blackjack');
      const until = Math.min(rounds, played + 1 + this.random(ROUNDS_A_SITTING));
      while (played < until && this.bettors().length > 0) {
        this.playRound();
        onRound(++played);
      }
      for (const [, { playerId }] of this.bettors()) this.solvent.push(must(playerId, 'bot'));
      this.send('run-table', { mode: 'self', game: 'blackjack' });
      const stall = sitting % 2 === 1 && this.stalls[(sitting >> 1) % this.stalls.length];
      if (stall) this.visit(stall, rounds - played, () => onRound(++played));
    }
    this.send('run-table', { mode: 'self', game: 'blackjack' });
    return played;
  }

  /** Whoever cannot play here may still afford a table, so all go back into the queue. */
  private visit(
    { id, game }: Bots['stalls'][number],
    mostRounds: number,
    onRound: () => void,
  ): void {
    this.sitDown(id);
    for (let round = 0; round < Math.min(mostRounds, ROUNDS_A_SITTING); round++) {
      const bets = this.bettors().filter(([seat]) => {
        const spot = String(this.random(game.bets.length));
        // A stall refuses a play whose top prize it could not pay.
        return this.ask('add-chip', { seat, spot, cents: game.costCents }).ok;
      });
      if (bets.length === 0) break;
      this.send('start-round', {});
      onRound();
    }
    for (const seat of this.table.seats) if (seat) this.solvent.push(must(seat.playerId, 'bot'));
    this.send('run-table', { mode: 'self', game: 'blackjack' });
  }

  private sitDown(game: GameId): void {
    this.send('run-table', { mode: 'screen', game });
    const queue = this.solvent.splice(0, 3 + this.random(5));
    queue.forEach((playerId, seat) => this.send('seat-player', { playerId, seat }));
  }

  private bettors(): [number, SeatView][] {
    return this.table.seats.flatMap((seat, index) => (seat?.may.bet ? [[index, seat]] : []));
  }

  private playRound(): void {
    for (const [seat, { playerId, balanceCents }] of this.bettors()) {
      const most = must(TEMPERS[must(playerId, 'bot') % TEMPERS.length], 'temper');
      this.bet(seat, 100 * (1 + this.random(Math.min(most, Math.floor(balanceCents / 100)))));
    }
    this.send('start-round', {});
    for (let turn = this.table.blackjack?.turn; turn; turn = this.table.blackjack?.turn) {
      const guesses = this.random(8) === 0;
      const { action } = guesses ? pick(turn.choices, this.random) : this.send('hint', {});
      this.send('act', { seat: turn.seat, action });
    }
  }

  private bet(seat: number, cents: number): void {
    if (this.table.game === 'blackjack')
      return this.send('add-chip', { seat, spot: BETTING_CIRCLE, cents });
    const insideCents = this.random(3) === 0 ? 100 : 0;
    if (insideCents > 0)
      this.send('add-chip', { seat, spot: `${1 + this.random(36)}`, cents: insideCents });
    if (cents === insideCents) return;
    this.send('add-chip', {
      seat,
      spot: pick(OUTSIDE_SPOTS, this.random),
      cents: cents - insideCents,
    });
  }
}
