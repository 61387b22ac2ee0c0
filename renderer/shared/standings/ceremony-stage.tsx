import { t } from '@lingui/core/macro';
import { Award, Brain, Trophy } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Ceremony } from '../../../main/contract/commands/running';
import { moneyText } from '../../../main/contract/money';
import { decisionsText, namedPrize, prizeName } from '../../../main/contract/prizes';
import { view } from '../../link/booth';
import { playSound } from '../../stage/sound';
import { SEAT_COLOURS } from '../../stage/theme';
import { listText } from '../format';
import './ceremony.css';

const CONFETTI = 70;
/** More places than this do not fit side by side, so the lower ones go in a line beneath. */
const PODIUM_PLACES = 3;

type Place = Ceremony['places'][number];

export function Confetti(): VNode {
  // Steps of irrational size scatter the pieces evenly, and the same way at each redraw.
  const scatter = (index: number, step: number): number => (index * step) % 1;
  return (
    <div class="ceremony-confetti" aria-hidden="true">
      {Array.from({ length: CONFETTI }, (_, index) => (
        <i
          key={index}
          style={{
            left: `${scatter(index, 0.618034) * 100}%`,
            background: SEAT_COLOURS[index % SEAT_COLOURS.length],
            animationDelay: `${scatter(index, 0.414214) * 2.5}s`,
            animationDuration: `${2.6 + scatter(index, 0.732051) * 2}s`,
          }}
        />
      ))}
    </div>
  );
}

function Gift({ name }: { name: string }): VNode | null {
  return name ? <bdi class="ceremony-gift">{name}</bdi> : null;
}

function BestDecisions({ winners }: NonNullable<Ceremony['decisions']>): VNode {
  const [first] = winners ?? [];
  return (
    <section class="ceremony-decisions" aria-label={t`Best decisions`}>
      <Brain size={56} strokeWidth={1.4} />
      <h3>
        {t`Best decisions`} <Gift name={view().fair.settings.decisionsPrizeName} />
      </h3>{' '}
      {winners && first ? (
        <p key="shown">
          <bdi class="one-line">{listText(winners.map(({ name }) => name))}</bdi>{' '}
          <small>{decisionsText(first)}</small>
        </p>
      ) : (
        <p key="hidden" aria-label={t`Not yet revealed`} role="img">
          ?
        </p>
      )}
    </section>
  );
}

function Plinth({ place: { prize, winners }, step }: { place: Place; step: number }): VNode {
  const Icon = prize === 1 ? Trophy : Award;
  const letters = winners?.reduce((sum, { name }) => sum + Math.max(name.length, 10), 0) ?? 0;
  const size = letters > 60 ? 'tiny' : letters > 18 ? 'small' : '';
  return (
    <section class={`ceremony-place step-${step}`} aria-label={prizeName(prize)}>
      {winners ? (
        <div class={`ceremony-winners ${size}`} key="shown">
          <Icon size={step === 0 ? 130 : 96} strokeWidth={1.4} />
          {winners.map(({ playerId, name }) => (
            <bdi key={playerId}>{name} </bdi>
          ))}
          <strong>{moneyText(winners[0]?.balanceCents ?? 0)}</strong>
        </div>
      ) : (
        <p class="ceremony-secret" key="hidden" aria-label={t`Not yet revealed`} role="img">
          ?
        </p>
      )}
      <h3 class="ceremony-plinth">
        {prizeName(prize)} <Gift name={namedPrize(view().fair.settings, prize)} />
      </h3>
    </section>
  );
}

/** The podium, filling the screen. It is the same at the desk and on every leaderboard. */
export function CeremonyStage({ ceremony: { places, decisions } }: { ceremony: Ceremony }): VNode {
  const { name, rehearsal, settings } = view().fair;
  const prizes = decisions ? [...places, decisions] : places;
  const shown = prizes.filter(({ winners }) => winners).length;
  const isComplete = shown === prizes.length;
  useEffect(() => {
    if (shown > 0) playSound(isComplete ? 'fanfare' : 'win');
  }, [shown]);
  return (
    <div class="fill ceremony" aria-live="polite">
      <p class="ceremony-fair">
        {name} {rehearsal && <span class="rehearsal">{t`Rehearsal`}</span>}
      </p>
      <h2>{isComplete ? t`Congratulations!` : t`And the winners are…`}</h2>
      <div class="ceremony-podium">
        {places.slice(0, PODIUM_PLACES).map((place, step) => (
          <Plinth key={place.prize} place={place} step={step} />
        ))}
      </div>
      <ul class="ceremony-others">
        {places.slice(PODIUM_PLACES).map(({ prize, winners }) => (
          <li key={prize}>
            <b>{prizeName(prize)}</b> {winners ? listText(winners.map(({ name }) => name)) : '?'}{' '}
            <Gift name={namedPrize(settings, prize)} />
          </li>
        ))}
      </ul>
      {decisions && <BestDecisions {...decisions} />}
      {shown > 0 && <Confetti key={shown} />}
    </div>
  );
}
