import { t } from '@lingui/core/macro';
import { ChevronRight } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { HistoryEntry, RoundStory } from '../../../main/contract/history';
import { say } from '../../../main/contract/language';
import { moneyText, signedMoneyText } from '../../../main/contract/money';
import { Button } from '../../controls/button';
import { Choice } from '../../controls/choice';
import { toneOf } from '../../controls/tone';
import { useQuery } from '../../link/use-query';
import { timeText } from '../../shared/format';
import { entryInWords } from '../../shared/history/words';
import { LuckStory } from '../../shared/lesson/luck-story';
import { phoneGameOf } from '../games';
import { phone } from '../link/session';
import { useLate } from '../parts/late';
import { Sheet } from '../parts/sheet';

const REFRESH_MS = 5000;

interface Whose {
  playerId: number;
}

function Story({ story, playerId }: Whose & { story: RoundStory }): VNode | null {
  const screens = useLate(phoneGameOf(story.game).load);
  const own = story.seats.find((seat) => seat.playerId === playerId);
  if (!screens || !own) return null;
  const [staked, result] = [moneyText(own.stakedCents), signedMoneyText(own.netCents)];
  return (
    <>
      <div class="replay">
        <screens.Replay story={story} seat={own.seat} />
      </div>
      <p class="lead">
        {story.isVoid
          ? t`This round was voided, and your bet returned.`
          : t`You staked ${staked}. Result: ${result}.`}
      </p>
      {story.amendments.map(({ at, reason }) => (
        <p key={at} class="muted">{t`Changed by staff at ${{ time: timeText(at) }}: ${reason}`}</p>
      ))}
    </>
  );
}

function RoundSheet(props: Whose & { roundId: number; onClose: () => void }): VNode {
  const { roundId, playerId, onClose } = props;
  const story = useQuery('round-story', { roundId, playerId });
  return (
    <Sheet title={t`Round ${roundId}`} onClose={onClose}>
      {story && <Story story={story} playerId={playerId} />}
    </Sheet>
  );
}

function Entry({
  entry,
  onShow,
}: {
  entry: HistoryEntry;
  onShow: (roundId: number) => void;
}): VNode {
  const { at, round, beforeCents, afterCents } = entry;
  const [what, detail] = entryInWords(entry, (game) => say(phoneGameOf(game).name));
  const cents = afterCents - beforeCents;
  const isOpen = round?.status === 'open';
  const line = (
    <>
      <span class="two-lines">
        {what}{' '}
        <small class="muted">
          {timeText(at)} {detail && ` · ${detail}`}
        </small>
      </span>{' '}
      <span class="two-lines figure">
        <b class={toneOf(cents)}>{isOpen ? t`In play` : signedMoneyText(cents)}</b>{' '}
        <small class="muted">{moneyText(afterCents)}</small>
      </span>
    </>
  );
  return round && !isOpen ? (
    <Button look="bare" class="entry" onPress={() => onShow(round.id)}>
      {line} <ChevronRight />
    </Button>
  ) : (
    <p class="entry">{line}</p>
  );
}

function Entries({ playerId }: Whose): VNode | null {
  const [page, setPage] = useState(0);
  const [roundId, setRoundId] = useState<number | null>(null);
  const refresh = { on: phone().balanceCents, everyMs: REFRESH_MS };
  const history = useQuery('history', { playerId, page }, refresh);
  if (!history) return null;
  const turn = (to: number, words: string): VNode => (
    <Button
      look="quiet"
      repeats
      disabled={(to < 0 || to >= history.pageCount) && t`There are no more entries that way.`}
      onPress={() => setPage(to)}
    >
      {words}
    </Button>
  );
  return (
    <>
      <ol class="entries" aria-label={t`Entries, newest first`}>
        {history.entries.map((entry) => (
          <li key={entry.seq}>
            <Entry entry={entry} onShow={setRoundId} />
          </li>
        ))}
      </ol>
      {history.pageCount > 1 && (
        <div class="row">
          {turn(page - 1, t`Newer`)}
          {turn(page + 1, t`Older`)}
        </div>
      )}
      {roundId !== null && (
        <RoundSheet {...{ roundId, playerId }} onClose={() => setRoundId(null)} />
      )}
    </>
  );
}

export function HistorySheet({ playerId }: Whose): VNode {
  const [Shown, setShown] = useState(() => Entries);
  const tabs = [
    [Entries, t`History`],
    [LuckStory, t`Good or lucky?`],
  ] as const;
  return (
    <Sheet title={t`Your rounds`} isTall>
      <Choice
        label={t`Show`}
        options={tabs}
        value={Shown}
        onChoose={(tab) => setShown(() => tab)}
      />
      <Shown playerId={playerId} />
    </Sheet>
  );
}
