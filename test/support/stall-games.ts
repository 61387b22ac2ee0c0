const rolled = (face) => [{ test: 'total', is: [face] }];

/** One die, for $2. A six pays $10 and a five gives $1.50 back; or a one pays $4. */
export const HIGH_SIX = {
  name: 'High six',
  team: 'The Owls',
  costCents: 200,
  devices: [{ kind: 'dice', count: 1, sides: 6 }],
  bets: [
    {
      name: 'High',
      prizes: [
        { name: 'Six', prizeCents: 1000, when: rolled(6) },
        { name: 'Five', prizeCents: 150, when: rolled(5) },
      ],
    },
    { name: 'Low', prizes: [{ name: 'One', prizeCents: 400, when: rolled(1) }] },
  ],
};

export const HOOPLA = {
  name: 'Hoopla',
  skill: true,
  costCents: 100,
  bets: [{ name: 'Throw', prizes: [{ name: 'Ringer', prizeCents: 600 }] }],
};
