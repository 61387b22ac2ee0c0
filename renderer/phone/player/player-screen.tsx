import '../table/table.css';
import './player.css';
import { t } from '@lingui/core/macro';
import { effect } from '@preact/signals';
import { CircleHelp, Dices, Ellipsis, History, Trophy } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { raffleTicketsText } from '../../../main/contract/charity-words';
import type { PhoneBoard } from '../../../main/contract/commands/phones';
import { moneyText } from '../../../main/contract/money';
import { Button } from '../../controls/button';
import { Name } from '../../controls/name';
import { send, shownView, view } from '../../link/booth';
import { ClosingCalls, FairClock } from '../../shared/fair-clock';
import { stageSize } from '../../stage/size';
import { layOutStage, startDrawing } from '../../stage/stage';
import { loadFonts } from '../../stage/theme';
import { isFast } from '../../stage/timeline';
import { rankedRoundsText } from '../../table/ranked-rounds';
import { isAtRoom } from '../../table/room';
import { useCountdown } from '../../table/use-countdown';
import type { PhoneGameScreens } from '../game';
import { phoneGameOf } from '../games';
import { wantedGame } from '../join/scanned';
import { phone } from '../link/session';
import { recall, remember } from '../link/storage';
import { DesignItem } from '../parts/design-item';
import { Loading, useLate } from '../parts/late';
import { Tab } from '../parts/menu-item';
import { openSheet } from '../parts/sheet';
import { RoomChoiceClock, RoomInvitation } from '../room/room';
import { whyNoPlay } from '../table/bet-dock';
import { Dock, pixelsInUnit } from '../table/felt';
import { hasSeat, ownSeat } from '../table/own-seat';
import { HistorySheet } from './history';
import { KeepersQuestionSheet } from './keepers-question';
import { Board, BOARD_REFRESH_MS, LeadersSheet } from './leaders';
import { chooseGame, GamesSheet, isPractising, MoreSheet } from './menus';
import { restoreSound } from './sound';
import { standingInWords, useBoard } from './standing';
import { useSeatAtOpening } from './use-opening';

/** Beside a wide table the leaders are always in view. On a phone only one's own rank is. */
const SIDE_COUNT = 7;
const RANK_REFRESH_MS = 20_000;

async function startStage(): Promise<void> {
  layOutStage({
    canvas: document.getElementById('stage') as HTMLCanvasElement,
    // The page lays out its own DOM, in rem.
    screen: document.createElement('div'),
    size: () => ({ width: innerWidth / pixelsInUnit(), height: innerHeight / pixelsInUnit() }),
  });
  effect(() => void (isFast.value = shownView.value?.fair.settings.fast ?? false));
  restoreSound();
  await Promise.all([startDrawing(), loadFonts()]);
}

let starting: Promise<void> | undefined;

/** Await this before showing `PlayerScreen`. */
export function startTable(): Promise<void> {
  // The game's own files are fetched meanwhile. A failure is met again where they are used.
  phoneGameOf(view().table.game)
    .load()
    .catch(() => undefined);
  return (starting ??= startStage());
}

function LastCall(): VNode | null {
  const seconds = useCountdown('turn', ownSeat().index);
  return seconds === null ? null : (
    <p class="tag lose last-call" role="timer">{t`Your hand will stand in ${seconds}`}</p>
  );
}

function Bar({ board }: { board: PhoneBoard | null }): VNode {
  const { name, balanceCents } = hasSeat() ? ownSeat().seat : phone();
  const standing = isPractising() ? t`Pretend money, not ranked` : board && standingInWords(board);
  const left = hasSeat() && ownSeat().seat.rankedRoundsLeft;
  return (
    <header class={`bar ${isPractising() ? 'practice' : ''}`}>
      <p class="who">
        <span class="name-and-rounds">
          <Name name={isPractising() ? t`Practice` : (name ?? '')} />{' '}
          {left ? <small>{rankedRoundsText(left)}</small> : null}
        </span>{' '}
        <small class="one-line">{view().fair.rehearsal ? t`Rehearsal` : standing}</small>
      </p>
      <div class="purse">
        <strong>{moneyText(balanceCents ?? 0)}</strong> <FairClock />
      </div>
    </header>
  );
}

function NoSeat(): VNode {
  useSeatAtOpening();
  const why = whyNoPlay();
  const { balanceCents } = phone();
  const tickets =
    typeof balanceCents === 'number' && raffleTicketsText(balanceCents, view().fair.settings);
  return (
    <>
      <main class="felt no-seat">
        <h1 dir="auto">{view().fair.name}</h1>
        <p class="lead" role="status">
          {why ??
            t`Your table is ready when you are. If you are seated at a dealer's table, finish there first.`}
        </p>
        {tickets && <h2>{tickets}</h2>}
      </main>
      <Dock>
        {view().fair.state === 'preparing' ? (
          <DesignItem />
        ) : why ? (
          <Button onPress={() => openSheet(<LeadersSheet />)}>{t`See the leaders`}</Button>
        ) : (
          <Button look="gold" onPress={() => send('phone-sit', { practice: false })}>
            {t`Play here`}
          </Button>
        )}
      </Dock>
    </>
  );
}

function Tabs({ screens }: { screens: PhoneGameScreens | null }): VNode {
  const { playerId } = phone();
  return (
    <nav class="tabs">
      <Tab Icon={Dices} onPress={() => openSheet(<GamesSheet />)}>{t`Games`}</Tab>
      <Tab Icon={Trophy} onPress={() => openSheet(<LeadersSheet />)}>{t`Leaders`}</Tab>
      <Tab
        Icon={History}
        disabled={playerId === null && t`A practice seat has no history.`}
        onPress={() => playerId !== null && openSheet(<HistorySheet playerId={playerId} />)}
      >
        {t`History`}
      </Tab>
      <Tab
        Icon={CircleHelp}
        onPress={() => screens && openSheet(<screens.HowToPlay />)}
      >{t`How to play`}</Tab>
      <Tab Icon={Ellipsis} onPress={() => openSheet(<MoreSheet />)}>{t`More`}</Tab>
    </nav>
  );
}

function useFirstTimeHelp(screens: PhoneGameScreens | null): void {
  const { game, roundIsOpen } = view().table;
  const mayShow =
    screens !== null &&
    hasSeat() &&
    !roundIsOpen &&
    !whyNoPlay() &&
    !wantedGame.value &&
    !isAtRoom();
  useEffect(() => {
    if (!mayShow || recall(`seen ${game}`)) return;
    remember(`seen ${game}`, 'yes');
    openSheet(<screens.HowToPlay />);
  }, [mayShow, screens, game]);
}

/** A poster's game, as soon as there is a seat to play it from. */
function useWantedGame(): void {
  const game = hasSeat() && !view().table.roundIsOpen ? wantedGame.value : null;
  useEffect(() => {
    if (game !== null) void chooseGame(game).finally(() => (wantedGame.value = null));
  }, [game]);
}

/** Each place that is revealed in the hall comes up on every phone. */
function useCeremony(board: PhoneBoard | null): void {
  const revealed = board?.ceremony?.places.filter(({ winners }) => winners).length;
  useEffect(() => {
    if (revealed !== undefined) openSheet(<LeadersSheet />);
  }, [revealed]);
}

export function PlayerScreen(): VNode {
  const isWide = stageSize.value.width > stageSize.value.height;
  const board = useBoard(isWide ? SIDE_COUNT : 1, isWide ? BOARD_REFRESH_MS : RANK_REFRESH_MS);
  const screens = useLate(phoneGameOf(view().table.game).load);
  useFirstTimeHelp(screens);
  useWantedGame();
  useCeremony(board);
  const { keeperAsks } = phone();
  return (
    <div class="frame">
      <Bar board={board} />
      <RoomInvitation />
      {!hasSeat() ? <NoSeat /> : screens ? <screens.Table /> : <Loading />}
      {hasSeat() && <LastCall />}
      {hasSeat() && <RoomChoiceClock />}
      {isWide && (
        <aside class="side" aria-label={t`Leaderboard`} tabIndex={0}>
          <h2>{t`Leaders`}</h2>
          {board && <Board board={board} />}
        </aside>
      )}
      <Tabs screens={screens} />
      <ClosingCalls />
      {keeperAsks && <KeepersQuestionSheet key={keeperAsks.playId} {...keeperAsks} />}
    </div>
  );
}
