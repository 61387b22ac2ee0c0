import type { PrizeTest, StallBet, StallGame, StallPrize, StallTemplate } from '../../contract/games/stall';

function prize(name: string, dollars: number, ...when: PrizeTest[]): StallPrize {
  return { name, prizeCents: dollars * 100, when };
}

function showing(face: string, times: number): PrizeTest {
  return { test: 'count', faces: [face], is: [times] };
}

function overUnderSeven(): StallGame {
  return {
    name: `Over and under seven`,
    costCents: 100,
    devices: [{ kind: 'dice', count: 2, sides: 6 }],
    bets: [
      { name: `Under`, prizes: [prize(`Two to six`, 2, { test: 'total', max: 6 })] },
      { name: `Seven`, prizes: [prize(`Seven`, 5, { test: 'total', is: [7] })] },
      { name: `Over`, prizes: [prize(`Eight to twelve`, 2, { test: 'total', min: 8 })] },
    ],
  };
}

function chuckALuck(): StallGame {
  const betOn = (face: string): StallBet => ({
    name: face,
    prizes: [
      prize(`On all three dice`, 4, showing(face, 3)),
      prize(`On two dice`, 3, showing(face, 2)),
      prize(`On one die`, 2, showing(face, 1)),
    ],
  });
  return {
    name: `Chuck-a-luck`,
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
    { label: `star`, weight: 1, dollars: 41 },
    { label: `moon`, weight: 1, dollars: 41 },
  ];
  return {
    name: `Money wheel`,
    costCents: 100,
    devices: [{ kind: 'spinner', count: 1, faces: sectors.map(({ label, weight }) => ({ label, weight })) }],
    bets: sectors.map(({ label, dollars }) => ({ name: label, prizes: [prize(label, dollars, showing(label, 1))] })),
  };
}

function luckyDip(): StallGame {
  const gold = `gold`;
  const faces = [
    { label: gold, weight: 2 },
    { label: `red`, weight: 5 },
    { label: `blue`, weight: 8 },
  ];
  const prizes = [
    prize(`Both gold`, 15, showing(gold, 2)),
    prize(`All one colour`, 5, { test: 'alike', is: [3] }),
    prize(`One of each`, 3, { test: 'different', is: [3] }),
  ];
  return {
    name: `Lucky dip`,
    costCents: 200,
    devices: [{ kind: 'bag', count: 3, faces }],
    bets: [{ name: `Play`, prizes }],
  };
}

function fiveCards(): StallGame {
  const prizes = [
    prize(`Four of a kind`, 100, { test: 'alike', is: [4] }),
    prize(`Full house`, 50, { test: 'alike', is: [3] }, { test: 'different', is: [2] }),
    prize(`One suit`, 30, { test: 'alike', by: 'suit', is: [5] }),
    prize(`Five in a row`, 20, { test: 'run', is: [5] }),
    prize(`Three of a kind`, 10, { test: 'alike', is: [3] }),
    prize(`Two pairs`, 5, { test: 'different', is: [3] }),
  ];
  return {
    name: `Five cards`,
    costCents: 100,
    devices: [{ kind: 'cards', count: 5 }],
    bets: [{ name: `Play`, prizes }],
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
