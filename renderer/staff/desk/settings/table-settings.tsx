import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import type { GameId } from '../../../../main/contract/table';
import { GAME_IDS, staffScreenOf } from '../../../games/staff-list';
import type { GameSettings } from '../../../games/staff-screen';
import { send, view } from '../../../link/booth';
import { numberText } from '../../../shared/format';
import { FixedGame } from '../../fixed-game';
import { changeSettings, NumberRow, Row, SECONDS, SwitchRow } from './rows';

/** One part of each game's settings, in the order of the games. */
function OfEachGame({
  part,
  games = GAME_IDS,
}: {
  part: Exclude<keyof GameSettings, 'hasOwnTab'>;
  games?: readonly GameId[];
}): VNode {
  return (
    <>
      {games.map((game) => {
        const Part = staffScreenOf(game).settings?.[part];
        return Part && <Part key={game} />;
      })}
    </>
  );
}

/** `withRules` are the games whose rules have no tab of their own. */
export function TableSettings({ withRules }: { withRules: GameId[] }): VNode {
  const { fixedGame } = view().table;

  return (
    <>
      <div class="column desk-stack">
        <OfEachGame part="Rules" games={withRules} />
        <section class="sheet">
          <h3>{t`Tables`}</h3>
          <Row label={t`This booth plays`}>
            <FixedGame
              label={t`This booth plays`}
              value={fixedGame ?? null}
              onChoose={(game) => send('fix-game', { game })}
            />
          </Row>
          <NumberRow
            name="maxSeats"
            label={t`Seats at a table`}
            min={1}
            max={7}
            show={numberText}
          />
        </section>
      </div>
      <section class="sheet">
        <h3>{t`Limits`}</h3>
        <OfEachGame part="Limits" />
      </section>
    </>
  );
}

export function PaceSettings(): VNode {
  return (
    <>
      <section class="sheet">
        <h3>{t`Pace and help`}</h3>
        <OfEachGame part="BetTime" />
        <SwitchRow
          name="fast"
          label={t`Fast dealing`}
          hint={t`Shorter deals and spins, for a long queue`}
        />
        <OfEachGame part="Help" />
        <SwitchRow
          name="practice"
          label={t`Practice`}
          hint={t`Unranked play, also for the broke`}
        />
      </section>
      <section class="sheet">
        <h3>{t`Walking away`}</h3>
        <NumberRow
          name="turnWarnSeconds"
          label={t`Warn in a hand after`}
          hint={t`A countdown shows on their seat`}
          {...SECONDS}
        />
        <NumberRow
          name="turnSeconds"
          label={t`Stand for them after`}
          hint={t`The hand is settled, and they leave`}
          {...SECONDS}
        />
        <NumberRow
          name="idleSeconds"
          label={t`Lock an idle seat after`}
          hint={t`Its player must sign in again`}
          {...SECONDS}
        />
        <NumberRow
          name="stillHereSeconds"
          label={t`Free it after another`}
          hint={t`Then anyone can sit there`}
          {...SECONDS}
        />
        <NumberRow
          name="roundsPerSitting"
          label={t`Rounds a sitting`}
          hint={t`Only while someone is waiting`}
          min={0}
          max={1000}
          show={(rounds) => (rounds ? numberText(rounds) : t`No limit`)}
          onChange={({ roundsPerSitting }) =>
            changeSettings({ roundsPerSitting: roundsPerSitting || null })
          }
        />
      </section>
    </>
  );
}
