import { Wifi, WifiOff } from 'lucide-preact';
import type { VNode } from 'preact';
import { STATION_NAMES } from '../../../main/contract/booths';
import type { ApplicantView, LeftRound, PairedBoothView } from '../../../main/contract/booths';
import { sentence } from '../../../main/contract/sentence';
import { Button } from '../../controls/button';
import { send } from '../../link/booth';
import { PairingCode } from './pairing-step';
import { StationIcon } from './station-icon';

const GAME_NAMES = { blackjack: 'Blackjack', roulette: 'Roulette' };
const ROUNDS = {
  none: null,
  'under-way': 'round under way',
  'needs-staff': 'round left for staff',
};
const STAFF = { dealer: 'dealer signed in', organiser: 'desk open' };

function activityAt(booth: PairedBoothView): string {
  const { station, game, fixedGame, playerCount, round, staff } = booth;
  if (station === 'leaderboard' && round === 'none') return 'Shows the leaders';
  return [
    fixedGame ? `${GAME_NAMES[fixedGame]} only` : GAME_NAMES[game],
    `${playerCount || 'no'} ${playerCount === 1 ? 'player' : 'players'}`,
    ROUNDS[round],
    staff && STAFF[staff],
  ]
    .filter(Boolean)
    .join(', ');
}

export function ApplicantCard({ applicant }: { applicant: ApplicantView }): VNode {
  const { id, computer, station, code, approved } = applicant;
  const answer = (approve: boolean) => (): unknown => send('answer-booth', { id, approve });
  return (
    <li class="applicant">
      <p>
        <strong>
          <bdi>{computer}</bdi> asks to join as a {STATION_NAMES[station].toLowerCase()}.
        </strong>{' '}
        <span class={approved ? 'gain' : 'muted'}>
          {approved
            ? 'Approved. Now tap "Yes, the same" on its screen.'
            : 'Approve only if its screen shows this same code.'}
        </span>
      </p>
      <PairingCode code={code} />
      <div class="row">
        <Button onPress={answer(false)}>Decline</Button>
        <Button
          look="gold"
          disabled={approved && 'It is approved. Now tap "Yes, the same" on its screen.'}
          onPress={answer(true)}
        >
          Approve
        </Button>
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
          A round with real cards or a real wheel is open at {boothName ?? 'a booth that has left'}.
        </strong>{' '}
        <span class="muted">
          {sentence(`Waiting: ${playerNames.join(', ')}`)}{' '}
          {boothName && 'Its dealer can finish it once the booth is back.'}
        </span>
      </p>
      <Button onPress={props.onCallOff}>Call off</Button>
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
        {connected ? <Wifi size={28} /> : <WifiOff size={28} />} {connected ? 'Connected' : 'Away'}
      </span>
      {onOpen && (
        <Button label={`Manage ${name}`} onPress={onOpen}>
          Manage
        </Button>
      )}
    </li>
  );
}
