// Roulette as the player's screens know it. table/ is the layout and the wheel, art/ paints them,
// and staff/ is what only a dealer or the organiser sees.
import { msg, t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { Picture } from '../../controls/picture';
import { view } from '../../link/booth';
import { layoutBettor } from '../../table/selection';
import type { GameScreen } from '../game-screen';
import { paintWheelBowl, paintWheelHead } from './art/wheel-art';
import { spinForShow } from './attract';
import { roomSpin } from './board/room-table';
import { RouletteHowToPlay } from './how-to-play';
import { pocketsSlide } from './pockets-slide';
import { RouletteReplay } from './replay';
import { CarriableChip } from './table/carriable-chip';
import { RouletteTable } from './table/roulette-table';
import { spinningIn } from './words';

function Emblem(): VNode {
  const { wheel } = view().table.rules.roulette;
  return (
    <>
      <Picture paint={paintWheelBowl} zoom={0.5} />
      <Picture paint={(scale) => paintWheelHead(wheel, scale)} zoom={0.5} />
    </>
  );
}

export const rouletteScreen: GameScreen = {
  name: msg`Roulette`,
  pitch: msg`Pick your numbers. It is all luck.`,
  tableLabel: msg`roulette table`,
  hasSeatColours: true,
  Emblem,
  Table: RouletteTable,
  Chip: CarriableChip,
  HowToPlay: RouletteHowToPlay,
  Replay: RouletteReplay,
  firstStep: () => (layoutBettor.value ? t`Touch the layout first` : t`Drag a chip first`),
  startsIn: spinningIn,
  attract: spinForShow,
  room: roomSpin,
  liveSlide: pocketsSlide,
};
