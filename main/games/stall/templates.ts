import { t } from '@lingui/core/macro';
import type {
  PrizeTest,
  StallBet,
  StallGame,
  StallPrize,
  StallTemplate,
} from '../../contract/games/stall';

function prize(name: string, dollars: number, ...when: PrizeTest[]): StallPrize {
  return { name, prizeCents: dollars * 100, when };
}

function showing(face: string, times: number): PrizeTest {
  return { test: 'count', faces: [face], is: [times] };
}

function overUnderSeven(): StallGame {
  return {
    name: t`Over and under seven`,
    costCents: 100,
    devices: [{ kind: 'dice', count: 2, sides: 6 }],
    bets: [
      { name: t`Under`, prizes: [prize(t`Two to six`, 2, { test: 'total', max: 6 })] },
      { name: t`Seven`, prizes: [prize(t`Seven`, 5, { test: 'total', is: [7] })] },
      { name: t`Over`, prizes: [prize(t`Eight to twelve`, 2, { test: 'total', min: 8 })] },
    ],
  };
}

function chuckALuck(): StallGame {
  const betOn = (face: string): StallBet => ({
    name: face,
    prizes: [
      prize(t`On all three dice`, 4, showing(face, 3)),
      prize(t`On two dice`, 3, showing(face, 2)),
      prize(t`On one die`, 2, showing(face, 1)),
    ],
  });
  return {
    name: t`Chuck-a-luck`,
    costCents: 100,
    devices: [{ kind: 'dice', count: 3, sides: 6 }],
    bets: ['1', '2', '3', '4', '5', '6'].map(betOn),
  };
}

function moneyWheel(): StallGame {
  const sectors = [
    { label: '1', weight: 24, dollars: 2 },
    { label: '2', weight: 15, dollars: 3 },
    { label: '5', weight: 7, dollars: 6 },
    { label: '10', weight: 4, dollars: 11 },
    { label: '20', weight: 2, dollars: 21 },
    { label: t`star`, weight: 1, dollars: 41 },
    { label: t`moon`, weight: 1, dollars: 41 },
  ];
  return {
    name: t`Money wheel`,
    costCents: 100,
    devices: [
      { kind: 'spinner', count: 1, faces: sectors.map(({ label, weight }) => ({ label, weight })) },
    ],
    bets: sectors.map(({ label, dollars }) => ({
      name: label,
      prizes: [prize(label, dollars, showing(label, 1))],
    })),
  };
}

function luckyDip(): StallGame {
  const gold = t`gold`;
  const faces = [
    { label: gold, weight: 2 },
    { label: t`red`, weight: 5 },
    { label: t`blue`, weight: 8 },
  ];
  const prizes = [
    prize(t`Both gold`, 15, showing(gold, 2)),
    prize(t`All one colour`, 5, { test: 'alike', is: [3] }),
    prize(t`One of each`, 3, { test: 'different', is: [3] }),
  ];
  return {
    name: t`Lucky dip`,
    costCents: 200,
    devices: [{ kind: 'bag', count: 3, faces }],
    bets: [{ name: t({ message: 'Play', context: 'the only bet of a stall game' }), prizes }],
  };
}

function fiveCards(): StallGame {
  const prizes = [
    prize(t`Four of a kind`, 100, { test: 'alike', is: [4] }),
    prize(t`Full house`, 50, { test: 'alike', is: [3] }, { test: 'different', is: [2] }),
    prize(t`One suit`, 30, { test: 'alike', by: 'suit', is: [5] }),
    prize(t`Five in a row`, 20, { test: 'run', is: [5] }),
    prize(t`Three of a kind`, 10, { test: 'alike', is: [3] }),
    prize(t`Two pairs`, 5, { test: 'different', is: [3] }),
  ];
  return {
    name: t`Five cards`,
    costCents: 100,
    devices: [{ kind: 'cards', count: 5 }],
    bets: [{ name: t({ message: 'Play', context: 'the only bet of a stall game' }), prizes }],
  };
}

const TEMPLATES: Record<StallTemplate, () => StallGame> = {
  'over-under-seven': overUnderSeven,
  'chuck-a-luck': chuckALuck,
  'money-wheel': moneyWheel,
  'lucky-dip': luckyDip,
  'five-cards': fiveCards,
};

/** A fresh copy, for a team to change. */
export function stallTemplate(id: StallTemplate): StallGame {
  return TEMPLATES[id]();
}
