/** What the coach values in a field, in thousandths of a link. scripts/tune-coach.ts finds them. */
export const WEIGHTS = {
  // The best trigger: its links, its score in 1,024s, the puyos it needs, its row, and the open sides beside it.
  link: 1000,
  points: 93,
  need: -161,
  triggerRow: 199,
  triggerRoom: 53,
  // Its chain: puyos popped beyond four a link, then the joins and groups of three that it leaves.
  extraPopped: 23,
  joinsLeft: 217,
  threesLeft: 75,
  // Puyos of one colour: joined, in threes, corner to corner, two rows apart, and a knight's move apart.
  joinsUp: -4,
  joinsRight: 68,
  threes: 50,
  diagonals: -52,
  gaps: 18,
  knights: 12,
  // The skyline: depths, heights and steps between neighbours, and its variance.
  wells: -55,
  bumps: -92,
  steps: -90,
  unevenness: -102,
  // Height at the walls and next to them against the middle, and on the left against the right.
  edges: 108,
  shoulders: -25,
  lean: 102,
  // Rows above 9 in the third column, and free cells that no pair can reach.
  danger: -95,
  cutOff: -136,
  // Each ojama, each puyo popped on the way, and each split.
  ojama: -300,
  waste: 122,
  split: -30,
  // For a match: the score of the best chain of one or two links in 1,024s, and each trigger of a longer one.
  shortAttack: 0,
  longTriggers: 0
};

export type Weights = typeof WEIGHTS;
