import { msg, t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { BLACKJACK_PRESETS } from '../../../../main/contract/games/blackjack';
import type { BlackjackRules, PresetName } from '../../../../main/contract/games/blackjack';
import { say } from '../../../../main/contract/language';
import type { Message } from '../../../../main/contract/language';
import { Button } from '../../../controls/button';
import { Stepper } from '../../../controls/stepper';
import { ask, view } from '../../../link/booth';
import { numberText } from '../../../shared/format';
import { HouseEdge } from '../../../staff/desk/settings/house-edge';
import {
  changeSettings,
  ChoiceRow,
  MONEY,
  NumberRow,
  Row,
  SECONDS,
} from '../../../staff/desk/settings/rows';
import { sayOptions } from '../../../staff/say-options';
import type { GameSettings } from '../../staff-screen';
import './settings.css';

type Option = Exclude<keyof BlackjackRules, 'decks'>;

const PRESETS: Record<PresetName, [name: Message, detail: Message]> = {
  'chance-fair': [msg`Chance Fair`, msg`Simple and kind`],
  'atlantic-city-no-hole': [msg`Atlantic City`, msg`No hole card`],
  'las-vegas': [msg`Las Vegas`, msg`With surrender`],
  reno: [msg`Reno`, msg`One deck`],
};

const NO_YES = [
  [false, msg`No`],
  [true, msg`Yes`],
] as const;

const OPTIONS: {
  [Key in Option]: [
    label: Message,
    options: readonly (readonly [BlackjackRules[Key], Message])[],
    hint?: Message,
  ];
} = {
  blackjackPays: [
    msg`Blackjack pays`,
    [
      ['3:2', msg`3 to 2`],
      ['6:5', msg`6 to 5`],
      ['1:1', msg`1 to 1`],
    ],
  ],
  dealerHitsSoft17: [
    msg`Dealer on soft 17`,
    [
      [false, msg`Stands`],
      [true, msg`Hits`],
    ],
  ],
  holeCard: [
    msg`Hole card`,
    [
      ['peek', msg`Peek`],
      ['none-original', msg`None`],
      ['none-all', msg`None, lose all`],
    ],
    msg`Lose all: doubles and splits too`,
  ],
  insurance: [msg`Insurance`, NO_YES],
  cardsFaceUp: [
    msg`Players' cards`,
    [
      [true, msg`Face up`],
      [false, msg`Face down`],
    ],
  ],
  doubleOn: [
    msg`Double on`,
    [
      ['any', msg`Any two`],
      ['9-11', msg`9 to 11`],
      ['10-11', msg`10 or 11`],
    ],
  ],
  doubleAfterSplit: [msg`Double after a split`, NO_YES],
  maxSplitHands: [
    msg`Split into at most`,
    [
      [2, msg`2 hands`],
      [3, msg`3`],
      [4, msg`4`],
    ],
  ],
  resplitAces: [msg`Split aces again`, NO_YES, msg`Needs 3 or 4 hands`],
  hitSplitAces: [msg`Hit split aces`, NO_YES],
  surrender: [
    msg`Surrender`,
    [
      ['none', msg`No`],
      ['late', msg`Late`],
    ],
    msg`Give up, and get half back`,
  ],
};

const DEALING: Option[] = [
  'blackjackPays',
  'dealerHitsSoft17',
  'holeCard',
  'insurance',
  'cardsFaceUp',
];
const CHOICES = (Object.keys(OPTIONS) as Option[]).filter((key) => !DEALING.includes(key));

/** Null while it is being worked out, so that an old figure never stands beside new rules. */
function useHouseEdge(rules: BlackjackRules): number | null {
  const key = JSON.stringify(rules);
  const [known, setKnown] = useState<Record<string, number>>({});
  useEffect(() => {
    void ask('house-edge', { rules }).then(
      (reply) => reply.ok && setKnown((edges) => ({ ...edges, [key]: reply.result })),
    );
  }, [key]);
  return known[key] ?? null;
}

function Rules(): VNode {
  const rules = view().fair.settings.blackjack;
  const edge = useHouseEdge(rules);
  const change = (changes: object): Promise<void> =>
    changeSettings({ blackjack: { ...rules, ...changes } });
  const isInForce = (preset: BlackjackRules): boolean =>
    Object.entries(preset).every(([key, value]) => rules[key as Option] === value);
  const row = (key: Option): VNode => {
    const [label, options, hint] = OPTIONS[key];
    return (
      <ChoiceRow<unknown>
        key={key}
        label={say(label)}
        hint={hint && say(hint)}
        options={sayOptions<unknown>(options)}
        value={rules[key]}
        onChoose={(value) => change({ [key]: value })}
      />
    );
  };
  return (
    <div class="desk-blackjack">
      <section class="sheet">
        <h3>{t`Start from a preset`}</h3>
        <div class="row desk-actions desk-exports" role="group" aria-label={t`Presets`}>
          {(Object.keys(PRESETS) as PresetName[]).map((preset) => (
            <Button
              key={preset}
              look="quiet"
              detail={say(PRESETS[preset][1])}
              pressed={isInForce(BLACKJACK_PRESETS[preset])}
              onPress={() => change(BLACKJACK_PRESETS[preset])}
            >
              {say(PRESETS[preset][0])}
            </Button>
          ))}
        </div>
        <p class="muted desk-small">{t`A round under way keeps its rules. The next one has these.`}</p>
      </section>
      <HouseEdge
        edge={edge}
        explain={(amount, bet) =>
          (edge ?? 0) < 0
            ? t`Players win ${amount} of each ${bet} bet, on average, with best play`
            : t`Players lose ${amount} of each ${bet} bet, on average, with best play`
        }
      />
      <section class="sheet">
        <Row label={t`Decks`}>
          <Stepper
            label={t`Decks`}
            value={rules.decks}
            min={1}
            max={8}
            show={numberText}
            onChange={(decks) => change({ decks })}
          />
        </Row>
        {DEALING.map(row)}
      </section>
      <section class="sheet">{CHOICES.map(row)}</section>
    </div>
  );
}

function Limits(): VNode {
  return (
    <>
      <NumberRow
        name="blackjackMinCents"
        label={t`Smallest blackjack bet`}
        hint={t`A seat, a round`}
        {...MONEY}
      />
      <NumberRow
        name="blackjackMaxCents"
        label={t`Largest blackjack bet`}
        hint={t`Before doubling or splitting`}
        {...MONEY}
        step={5}
      />
    </>
  );
}

function BetTime(): VNode {
  return (
    <NumberRow
      name="blackjackBetSeconds"
      label={t`Time to bet at blackjack`}
      hint={t`After the first player is ready`}
      {...SECONDS}
    />
  );
}

function Help(): VNode {
  return (
    <ChoiceRow
      label={t`Coach`}
      hint={t`Helps at blackjack`}
      options={
        [
          ['off', t`Off`],
          ['hint', t`Hints`],
          ['odds', t`Exact odds`],
        ] as const
      }
      value={view().fair.settings.coach}
      onChoose={(coach) => changeSettings({ coach })}
    />
  );
}

export const BLACKJACK_SETTINGS: GameSettings = { Rules, hasOwnTab: true, Limits, BetTime, Help };
