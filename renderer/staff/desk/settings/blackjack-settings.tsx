import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { BLACKJACK_PRESETS } from '../../../../main/contract/games/blackjack';
import type { BlackjackRules, PresetName } from '../../../../main/contract/games/blackjack';
import { Button } from '../../../controls/button';
import { Stepper } from '../../../controls/stepper';
import { ask, view } from '../../../link/booth';
import { HouseEdge } from './house-edge';
import { changeSettings, ChoiceRow, Row } from './rows';

type Option = Exclude<keyof BlackjackRules, 'decks'>;

const PRESETS: Record<PresetName, [name: string, detail: string]> = {
  'chance-fair': ['Chance Fair', 'Simple and kind'],
  'atlantic-city-no-hole': ['Atlantic City', 'No hole card'],
  'las-vegas': ['Las Vegas', 'With surrender'],
  reno: ['Reno', 'One deck'],
};

const NO_YES = [
  [false, 'No'],
  [true, 'Yes'],
] as const;

const OPTIONS: {
  [Key in Option]: [
    label: string,
    options: readonly (readonly [BlackjackRules[Key], string])[],
    hint?: string,
  ];
} = {
  blackjackPays: [
    'Blackjack pays',
    [
      ['3:2', '3 to 2'],
      ['6:5', '6 to 5'],
      ['1:1', '1 to 1'],
    ],
  ],
  dealerHitsSoft17: [
    'Dealer on soft 17',
    [
      [false, 'Stands'],
      [true, 'Hits'],
    ],
  ],
  holeCard: [
    'Hole card',
    [
      ['peek', 'Peek'],
      ['none-original', 'None'],
      ['none-all', 'None, lose all'],
    ],
    'Lose all: doubles and splits too',
  ],
  insurance: ['Insurance', NO_YES],
  cardsFaceUp: [
    "Players' cards",
    [
      [true, 'Face up'],
      [false, 'Face down'],
    ],
  ],
  doubleOn: [
    'Double on',
    [
      ['any', 'Any two'],
      ['9-11', '9 to 11'],
      ['10-11', '10 or 11'],
    ],
  ],
  doubleAfterSplit: ['Double after a split', NO_YES],
  maxSplitHands: [
    'Split into at most',
    [
      [2, '2 hands'],
      [3, '3'],
      [4, '4'],
    ],
  ],
  resplitAces: ['Split aces again', NO_YES, 'Needs 3 or 4 hands'],
  hitSplitAces: ['Hit split aces', NO_YES],
  surrender: [
    'Surrender',
    [
      ['none', 'No'],
      ['late', 'Late'],
    ],
    'Give up, and get half back',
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

export function BlackjackSettings(): VNode {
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
        {...{ label, options, hint }}
        value={rules[key]}
        onChoose={(value) => change({ [key]: value })}
      />
    );
  };
  return (
    <div class="desk-blackjack">
      <section class="sheet">
        <h3>Start from a preset</h3>
        <div class="row desk-actions desk-exports" role="group" aria-label="Presets">
          {(Object.keys(PRESETS) as PresetName[]).map((preset) => (
            <Button
              key={preset}
              look="quiet"
              detail={PRESETS[preset][1]}
              pressed={isInForce(BLACKJACK_PRESETS[preset])}
              onPress={() => change(BLACKJACK_PRESETS[preset])}
            >
              {PRESETS[preset][0]}
            </Button>
          ))}
        </div>
        <p class="muted desk-small">A round under way keeps its rules. The next one has these.</p>
      </section>
      <HouseEdge edge={edge} when="with best play" />
      <section class="sheet">
        <Row label="Decks">
          <Stepper
            label="Decks"
            value={rules.decks}
            min={1}
            max={8}
            show={String}
            onChange={(decks) => change({ decks })}
          />
        </Row>
        {DEALING.map(row)}
      </section>
      <section class="sheet">{CHOICES.map(row)}</section>
    </div>
  );
}
