// An open draft: its pages on one side and, where there is room, its odds always on the other.
import { plural, t } from '@lingui/core/macro';
import { ChartLine, Dices, Flag, FlaskConical, Gift, Percent, Undo2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { STALL_COLOURS } from '../../main/contract/games/stall-design';
import { refusalText } from '../../main/contract/refusal-text';
import { Button } from '../controls/button';
import { Choice } from '../controls/choice';
import { view } from '../link/booth';
import type { Editing } from './editing';
import { Finish } from './finish';
import { edgeWords, Odds } from './odds';
import { Pieces } from './pieces';
import { Prizes } from './prizes';
import { Report } from './results';
import { Bust, Trial } from './trial';
import { useLatest } from './use-latest';

const REFRESH_MS = 4000;

export type Tab = 'pieces' | 'prizes' | 'odds' | 'test' | 'finish' | 'results';

export function Workshop({ editing, first }: { editing: Editing; first?: Tab }): VNode {
  const design = editing.shown.value;
  const { code, revision, isStall } = editing.saved.value;
  const { skill, bets, colour } = design;
  const [tab, setTab] = useState<Tab>(first ?? (skill ? 'prizes' : 'pieces'));
  const [wantedBet, setBet] = useState(0);
  const [markings, setMarkings] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => void editing.refresh(), REFRESH_MS);
    return () => clearInterval(timer);
  }, [editing]);
  const { fair, staff } = view();
  const changes = [revision, markings, fair.settings.hideAnswers, staff];
  const { reply, isFresh } = useLatest('design-odds', { code }, changes);
  const bet = Math.min(wantedBet, bets.length - 1);
  const odds = reply?.ok ? reply.result.bets[bet] : undefined;
  const tries = reply?.ok ? reply.result.tries : 0;
  const props = { editing, bet, odds };
  const tabs = [
    ['pieces', t`Pieces`, Dices, !skill],
    ['prizes', t`Prizes`, Gift, true],
    ['odds', t`Odds`, Percent, !skill],
    ['test', t`Try it`, FlaskConical, !skill],
    ['finish', t`Finish`, Flag, true],
    [
      'results',
      t({ message: 'Results', context: 'short tab for how a stall did' }),
      ChartLine,
      isStall,
    ],
  ] as const;
  const pages = {
    pieces: <Pieces editing={editing} />,
    prizes: <Prizes {...props} onBet={setBet} />,
    // A wide screen has no such tab, but may have been turned round while on it.
    odds: <Prizes {...props} onBet={setBet} />,
    test: <Trial key={`${bet} ${revision}`} {...props} />,
    finish: <Finish editing={editing} />,
  };
  return (
    <div class={`workshop on-${tab}`} aria-busy={!isFresh || !editing.isSaved}>
      <i class="design-awning" style={{ color: STALL_COLOURS[colour] }} />
      <div class="design-tools">
        <p>
          <small>{editing.isSaved ? t`Saved. Team code` : t`Saving…`}</small> <b>{code}</b>
        </p>
        <Button
          look="quiet"
          label={t`Undo`}
          repeats
          disabled={editing.past.value.length === 0 && t`There is nothing to undo.`}
          onPress={() => editing.undo()}
        >
          <Undo2 /> <span>{t`Undo`}</span>
        </Button>
      </div>
      <nav class="design-tabs" aria-label={t`Steps`}>
        {tabs
          .filter(([, , , isOffered]) => isOffered)
          .map(([id, name, Icon]) => (
            <Button
              key={id}
              look="quiet"
              class={`to-${id}`}
              pressed={id === tab}
              onPress={() => setTab(id)}
            >
              <Icon /> {name}
            </Button>
          ))}
      </nav>
      {bets.length > 1 && tab !== 'results' && (
        <div class="design-bets">
          <span class="muted">{t`Bet`}</span>
          <Choice
            label={t`Bet`}
            options={bets.map(({ name }, at) => [at, name] as const)}
            value={bet}
            onChoose={setBet}
          />
        </div>
      )}
      {tab === 'results' ? (
        <Report code={code} />
      ) : (
        <div class="design-panes">
          <div class="design-pane design-page scrolls" key={tab}>
            {pages[tab]}
          </div>
          {!skill && (
            <section class="design-pane design-odds scrolls" aria-label={t`Odds`} tabIndex={0}>
              {reply?.ok === false ? (
                <p class="loss">{refusalText(reply)}</p>
              ) : (
                <Odds {...props} onMarked={() => setMarkings(markings + 1)} />
              )}
              {staff === 'organiser' && tries > 0 && (
                <p class="muted">
                  {plural(tries, {
                    one: 'The team has had its answers marked once.',
                    other: 'The team has had its answers marked # times.',
                  })}
                </p>
              )}
              {odds?.analysis && <Bust {...props} />}
            </section>
          )}
        </div>
      )}
      {odds?.analysis && (tab === 'pieces' || tab === 'prizes') && (
        <p class={`design-ticker design-figure ${odds.analysis.houseEdge < 0 ? 'loss' : ''}`}>
          {edgeWords(odds.analysis)}
        </p>
      )}
    </div>
  );
}
