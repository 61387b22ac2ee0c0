/** Each column of the homework file, in order, with what it holds. */
export const HOMEWORK_COLUMNS = {
  round: "The round's number. Rows with the same number share a dealer's hand or a spin.",
  player: 'A number for the player, given in order of first appearance in this file.',
  game: 'blackjack or roulette.',
  bet_dollars: 'Roulette: this bet. Blackjack: the first bet, before any double or split.',
  decision:
    "Blackjack: counts the player's decisions in the round from 1. It is 0 on the one row of a round that needed none, such as a natural.",
  cards: 'Blackjack: the hand before the decision. T is a 10, jack, queen or king.',
  total: "Blackjack: the hand's total.",
  soft: 'Blackjack: 1 if an ace in the hand counts as 11, else 0.',
  dealer_card: "Blackjack: the dealer's up card.",
  options: 'Blackjack: the choices that the rules allowed and the player could pay for.',
  choice: 'Blackjack: what the player did.',
  best_choice: "Blackjack: the coach's choice, or the player's own if that was as good.",
  choice_value:
    'Blackjack: the expected net of the choice for each dollar bet. For insurance, that of the side bet alone.',
  mistake_dollars: 'Blackjack: what the choice cost on average against the best one.',
  spot: 'Roulette: the kind of bet and where it lay, such as "split 17-20".',
  win_chance: 'Roulette: the chance that the bet wins.',
  pays: 'Roulette: the winnings for each dollar bet.',
  pocket: 'Roulette: where the ball landed, such as "black 17" or "green 00".',
  expected_dollars:
    "The expected net, after the house edge and any mistakes. Blackjack: for the whole round, on the player's last row of it only, so that the column can be added up.",
  net_dollars: 'What the player won or lost, on the same rows as expected_dollars.',
};

export type HomeworkRow = Partial<Record<keyof typeof HOMEWORK_COLUMNS, string | number>>;

export const HOMEWORK_GUIDE = [
  'A guide to the homework data',
  '',
  'The file has a row for each blackjack decision and each roulette bet. It holds no names or times.',
  'The money is play money, seen from the side of the player: a loss is negative.',
  'Practice, voided rounds, rounds with no cards recorded, the cashier and corrections are left out.',
  'Blackjack values assume a freshly shuffled shoe. A cell that does not apply is empty.',
  '',
  ...Object.entries(HOMEWORK_COLUMNS).flatMap(([name, meaning]) => [name, `    ${meaning}`]),
  '',
  'To try',
  '1. Add up net_dollars and expected_dollars for each game. What do we call the difference?',
  '2. For one roulette row, work out expected_dollars from bet_dollars, win_chance and pays.',
  '3. Which total and dealer_card led to the most mistakes? Which cost the most?',
  '4. Count each pocket. Why must you count each round only once?',
  '',
].join('\r\n');
