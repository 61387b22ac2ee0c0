import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import type { PhoneGameScreens, ReplayProps } from '../../../phone/game';
import { loadCards } from '../../../phone/parts/court-cards';
import { Sheet } from '../../../phone/parts/sheet';
import { view } from '../../../link/booth';
import { StallRulesText } from '../parts';
import { StoryBets, StoryFaces } from '../story';
import { rulesShown } from '../words';
import { Table } from './table';
import './stall.css';

function HowToPlay(): VNode | null {
  // The table may have moved to another game behind the sheet.
  if (!view().table.stall) return null;
  const { name } = rulesShown();
  return (
    <Sheet title={t`How to play ${name}`}>
      <StallRulesText>{t`Choose a bet and a stake, then tap Play.`}</StallRulesText>
    </Sheet>
  );
}

function Replay({ story, seat }: ReplayProps): VNode {
  return (
    <>
      <StoryFaces story={story} width={320} height={170} />
      <StoryBets story={story} seat={seat} />
    </>
  );
}

export async function loadScreens(): Promise<PhoneGameScreens> {
  await loadCards();
  return { Table, HowToPlay, Replay };
}
