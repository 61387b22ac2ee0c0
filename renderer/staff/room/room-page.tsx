// The desk's page for the room's table: how it is run on the left, and the round on the right.
import { plural, t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { ROOM_SECONDS } from '../../../main/contract/commands/room';
import { say } from '../../../main/contract/language';
import type { InputOf } from '../../../main/contract/requests';
import { Button } from '../../controls/button';
import { offOn } from '../../controls/choice';
import { Stepper } from '../../controls/stepper';
import { screenOf } from '../../games/list';
import { GAME_IDS, staffScreenOf } from '../../games/staff-list';
import { send, view } from '../../link/booth';
import { ChoiceRow, Row, SECONDS } from '../desk/settings/rows';
import { RoomNow } from './room-now';
import { isPresenting, runningRoom } from './running-room';
import type { RunningRoom } from './running-room';
import './room.css';

const set = (changes: InputOf<'room-set'>): unknown => send('room-set', changes);

const sharedGames = (): string[] => GAME_IDS.filter((game) => staffScreenOf(game).forAll);

function Closed(): VNode {
  const { state } = view().fair;
  const whyNot = (state === 'closed' || state === 'finalised') && t`Open the fair first.`;
  return (
    <section class="sheet room-closed">
      <h3>{t`The room's table`}</h3>
      <p class="lead">
        {t`Everybody plays the same spin or the same hand on the big screen, each with their own chips and choices. They join from their phones, or from a kiosk's seats.`}
      </p>
      <div class="choices lobby">
        {sharedGames().map((game) => {
          const { name, Emblem } = screenOf(game);
          const { forAll = name } = staffScreenOf(game);
          return (
            <Button key={game} detail={say(name)} disabled={whyNot} onPress={() => set({ game })}>
              <span class="emblem">{Emblem && <Emblem />}</span>
              {say(forAll)}
            </Button>
          );
        })}
      </div>
      <p class="muted">{t`Choosing opens the table. No round starts until you say.`}</p>
    </section>
  );
}

function SecondsRow(props: { label: string; name: 'betSeconds' | 'chooseSeconds' }): VNode {
  const { label, name } = props;
  return (
    <Row label={label}>
      <Stepper
        {...{ ...SECONDS, ...ROOM_SECONDS, label }}
        value={view().room?.running?.[name] ?? 0}
        onChange={(seconds) => set({ [name]: seconds })}
      />
    </Row>
  );
}

function Options({ game, hasRealWheel, running, stage }: RunningRoom): VNode {
  const { loops, holds, boards } = running;
  return (
    <section class="sheet room-options">
      <ChoiceRow
        label={t`Game`}
        options={sharedGames().map((id) => [id, say(screenOf(id).name)] as const)}
        value={game}
        onChoose={(id) => set({ game: id })}
      />
      {staffScreenOf(game).OutcomePicker ? (
        <ChoiceRow
          label={t`A real wheel`}
          hint={t`You spin, then tap the winning number`}
          options={offOn()}
          value={hasRealWheel}
          onChoose={(realWheel) => set({ realWheel })}
        />
      ) : (
        <SecondsRow label={t`Time to choose`} name="chooseSeconds" />
      )}
      <SecondsRow label={t`Time to bet`} name="betSeconds" />
      <ChoiceRow
        label={t`Loop`}
        hint={t`Each round starts the next`}
        options={offOn()}
        value={loops}
        onChoose={(on) => set({ loops: on })}
      />
      <ChoiceRow
        label={t`Hold on each reveal`}
        hint={t`It waits while you talk`}
        options={offOn()}
        value={holds}
        onChoose={(on) => set({ holds: on })}
      />
      <p class="muted desk-small">
        {boards > 0
          ? plural(boards, { one: 'It is on # big screen.', other: 'It is on # big screens.' })
          : t`There is no second display or leaderboard booth, so the kiosk shows it whenever the desk is locked.`}
      </p>
      {stage && (
        <Button class="desk-foot" onPress={() => (isPresenting.value = true)}>
          {t`Show it here, with my controls`}
        </Button>
      )}
    </section>
  );
}

export function RoomPage(): VNode {
  const room = runningRoom();
  if (!room) return <Closed />;
  return (
    <div class="sheets">
      <Options {...room} />
      <RoomNow {...room} />
    </div>
  );
}
