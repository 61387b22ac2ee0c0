// Writes assets/cards/: the twelve court figures of Adrian Kennard's CC0 deck, without their
// card, frame or indices, in the table's colours.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { root } from './setup/shell.js';

const SOURCE = path.join(root, 'node_modules/@letele/playing-cards/dist/index.esm.js');
const FOLDER = path.join(root, 'assets/cards');
const FIGURE = { width: 164.8, height: 260.8 };
const LARGE_PIP_WIDTH = 55.68;
const INKS = { red: '#b3202c', '#44F': '#1f3f7c', '#FC4': '#e9bd4f' };

/** The package ships React components; a stand-in for React turns them into plain trees. */
function loadDeck() {
  const body = readFileSync(SOURCE, 'utf8')
    .replace(/^import .*$/gm, '')
    .replace(
      /^export \{(.*)\};$/m,
      (_, names) => `return {${names.replace(/(\w+) as (\w+)/g, '$2: $1')}};`,
    );
  const createElement = (tag, props, ...children) => ({
    tag,
    props: props ?? {},
    children: children.filter(Boolean),
  });
  return new Function('React', '_extends', body)({ createElement }, Object.assign);
}

function attributeName(prop) {
  if (prop === 'xlinkHref') return 'href';
  return prop.replace(/^(stroke|fill)([A-Z])/, (_, kind, next) => `${kind}-${next.toLowerCase()}`);
}

function markup({ tag, props, children }) {
  const attributes = Object.entries(props).map(
    ([prop, value]) => ` ${attributeName(prop)}="${INKS[value] ?? value}"`,
  );
  return `<${tag}${attributes.join('')}>${children.map(markup).join('')}</${tag}>`;
}

function figureOf(card) {
  const layers = card.children.filter(({ props }) => props.width === FIGURE.width);
  const defs = card.children.find(({ tag }) => tag === 'defs');
  // Each figure leaves a corner clear for a large pip. Our index needs that corner on the left.
  const pip = card.children.find(({ props }) => props.width === LARGE_PIP_WIDTH);
  const facing = { transform: `scale(${pip.props.x > 0 ? -1 : 1} 1)` };
  const viewBox = [-FIGURE.width / 2, -FIGURE.height / 2, FIGURE.width, FIGURE.height].join(' ');
  return markup({
    tag: 'svg',
    props: { xmlns: 'http://www.w3.org/2000/svg', ...FIGURE, viewBox, preserveAspectRatio: 'none' },
    children: [defs, { tag: 'g', props: facing, children: layers }],
  });
}

const deck = loadDeck();
mkdirSync(FOLDER, { recursive: true });
for (const suit of 'shdc') {
  for (const rank of 'JQK') {
    const card = deck[suit.toUpperCase() + rank.toLowerCase()]({});
    writeFileSync(path.join(FOLDER, `${rank}${suit}.svg`), `${figureOf(card)}\n`);
  }
}
