import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { colourOf } from '../../../../main/contract/games/roulette';
import type { RouletteRules, Spot } from '../../../../main/contract/games/roulette';
import { spotName } from '../../../../main/contract/games/rules-text';
import { moneyText } from '../../../../main/contract/money';
import type { RoomStage } from '../../../../main/contract/room';
import { useDraws } from '../../../shared/room/shown-room';
import { cheerRoom } from '../../../shared/room/winners';
import { useScene } from '../../../stage/scene';
import { prefersStillness } from '../../../stage/timeline';
import { positionAt } from '../../../table/position';
import type { RoomScreen, RoomTableProps } from '../../game-screen';
import { useWheelsSpots } from '../use-spots';
import { colourInWords, pocketInWords } from '../words';
import { RESULT_POSE, totalPlace } from './room-places';
import { RoomSpinScene } from './room-scene';
import '../roulette.css';
import './room-table.css';

const RECENT_SHOWN = 5;

function Totals({ chips, spots }: { chips: RoomStage['chips']; spots: Spot[] }): VNode {
  const totals = chips.flatMap(({ spot: id, cents }) => {
    const spot = spots.find((each) => each.id === id);
    const at = spot && totalPlace(spot);
    return at ? (
      <li key={id} class={`at spot-total ${spot.kind}`} style={positionAt(at)}>
        <span class="unseen">{spotName(spot)}</span> {moneyText(cents, 'compact')}
      </li>
    ) : (
      []
    );
  });
  return <ul aria-label={t`The room's bets`}>{totals}</ul>;
}

function Table({ children, ...room }: RoomTableProps): VNode {
  const { stage, progress } = room;
  const { phase, step } = progress;
  const { wheel } = stage.rules as RouletteRules;
  const spots = useWheelsSpots(wheel, `${wheel} ${progress.round}`);
  const scene = useScene(() => new RoomSpinScene(wheel), wheel);
  const pocket = phase === 'result' ? stage.outcome : null;
  const chips = phase === 'idle' ? [] : stage.chips;

  useLayoutEffect(() => scene.showChips(chips, spots), [scene, chips, spots]);
  useLayoutEffect(() => {
    if (pocket !== null) scene.showResult(pocket);
    else if (phase !== 'showing') scene.showLayout(stage.recent[0] ?? null);
  }, [scene, step, pocket]);
  useLayoutEffect(() => {
    if (phase === 'result' && stage.result) cheerRoom(scene, stage.result);
  }, [step]);
  useDraws(scene, room);

  if (pocket !== null) {
    return (
      <p
        class={`at pocket winning room-number ${colourOf(pocket)}`}
        role="status"
        aria-label={t`Winning number`}
        style={positionAt(RESULT_POSE)}
      >
        {pocket} <small>{colourInWords(pocket)}</small>
      </p>
    );
  }
  const isWheelClose =
    phase === 'showing' && (!prefersStillness() || stage.draws.some(({ type }) => type !== 'spin'));
  return isWheelClose ? (
    <></>
  ) : (
    <>
      <Totals chips={chips} spots={spots} />
      <ol class="room-recent" aria-label={t`Recent numbers`}>
        {stage.recent.slice(0, RECENT_SHOWN).map((each, index) => (
          <li key={index} class={`pocket ${colourOf(each)}`} aria-label={pocketInWords(each)}>
            {each}
          </li>
        ))}
      </ol>
      <div class="stage-aside beside-layout">{children}</div>
    </>
  );
}

export const roomSpin: RoomScreen = {
  Table,
  headline: ({ stage: { outcome }, progress: { phase } }) =>
    phase === 'result' && outcome !== null ? t`It is ${pocketInWords(outcome)}` : null,
};
