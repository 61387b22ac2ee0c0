import { msg, plural, select, t } from '@lingui/core/macro';
import { Wifi, WifiOff } from 'lucide-preact';
import type { VNode } from 'preact';
import type { ApplicantView, LeftRound, PairedBoothView } from '../../../main/contract/booths';
import { say } from '../../../main/contract/language';
import { sentence } from '../../../main/contract/sentence';
import { Button } from '../../controls/button';
import { inline } from '../../controls/inline';
import { gameName } from '../../games/list';
import { send } from '../../link/booth';
import { listText } from '../../shared/format';
import { PairingCode } from './pairing-step';
import { StationIcon } from './station-icon';

const ROUNDS = {
  none: null,
  'under-way': msg`round under way`,
  'needs-staff': msg`round left for staff`,
};
const STAFF = { dealer: msg`dealer signed in`, organiser: msg`desk open` };

function activityAt(booth: PairedBoothView): string {
  const { station, game, fixedGame, playerCount, round, staff } = booth;
  if (station === 'leaderboard' && round === 'none') return t`Shows the leaders`;
  const remarks = [ROUNDS[round], staff && STAFF[staff]].filter((remark) => !!remark);
  return listText([
    fixedGame ? t`${gameName(fixedGame)} only` : gameName(game),
    plural(playerCount, { 0: 'no players', one: '# player', other: '# players' }),
    ...remarks.map(say),
  ]);
}

export function ApplicantCard({ applicant }: { applicant: ApplicantView }): VNode {
  const { id, computer, station, code, approved } = applicant;
  const answer = (approve: boolean) => (): unknown => send('answer-booth', { id, approve });
  return (
    <li class="applicant">
      <p>
        <strong>
          {inline({ name: <bdi>{computer}</bdi> }, ({ name }) =>
            select(station, {
              dealer: `${name} asks to join as a dealer's station.`,
              leaderboard: `${name} asks to join as a leaderboard.`,
              other: `${name} asks to join as a table.`,
            }),
          )}
        </strong>{' '}
        <span class={approved ? 'gain' : 'muted'}>
          {approved
            ? t`Approved. Now tap "Yes, the same" on its screen.`
            : t`Approve only if its screen shows this same code.`}
        </span>
      </p>
      <PairingCode code={code} />
      <div class="row">
        <Button onPress={answer(false)}>{t`Decline`}</Button>
        <Button
          look="gold"
          disabled={approved && t`It is approved. Now tap "Yes, the same" on its screen.`}
          onPress={answer(true)}
        >{t`Approve`}</Button>
      </div>
    </li>
  );
}

export function LeftRoundCard(props: { round: LeftRound; onCallOff: () => void }): VNode {
  const { boothName, playerNames } = props.round;
  return (
    <li class="left-round setting">
      <p>
        <strong>
          {boothName
            ? t`A round with real cards or a real wheel is open at ${boothName}.`
            : t`A round with real cards or a real wheel is open at a booth that has left.`}
        </strong>{' '}
        <span class="muted">
          {sentence(t`Waiting: ${listText(playerNames)}`)}{' '}
          {boothName && t`Its dealer can finish it once the booth is back.`}
        </span>
      </p>
      <Button onPress={props.onCallOff}>{t`Call off`}</Button>
    </li>
  );
}

export function BoothRow({
  booth,
  onOpen,
}: {
  booth: PairedBoothView;
  onOpen?: () => void;
}): VNode {
  const { name, computer, station, connected } = booth;
  return (
    <li class="booth-row">
      <StationIcon station={station} size={44} />
      <div>
        <p class="one-line">
          <strong>{name}</strong> <bdi class="muted">{computer}</bdi>
        </p>{' '}
        <small class={booth.round === 'needs-staff' ? 'loss' : 'muted'}>{activityAt(booth)}</small>
      </div>{' '}
      <span class={`booth-state ${connected ? 'gain' : 'loss'}`}>
        {connected ? <Wifi size={28} /> : <WifiOff size={28} />}{' '}
        {connected ? t`Connected` : t`Away`}
      </span>
      {onOpen && <Button label={t`Manage ${name}`} onPress={onOpen}>{t`Manage`}</Button>}
    </li>
  );
}
