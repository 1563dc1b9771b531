export const english = {
  name: 'GTR and its tails',
  shape: {
    title: 'The shape',
    note: `**GTR** is a 2-chain folded into a corner. Each letter stands for any one colour.

- One more A on [1,4] pops [link 1].
- The ringed B at [2,3] drops a row and completes [link 2].

C only props up the B at [3,2].`
  },
  opening: {
    title: 'Build it in four moves',
    note: 'Two one-colour pairs are the easiest start. Lay the first flat in the corner, on [1,1] and [2,1]. This colour will pop **second**.',
    moves: [
      'Lay the reds flat on top, on [1,2] and [2,2]. They will pop **first**.',
      'Green belongs on [3,2], so it needs something to stand on. Stand this pair up with blue below.',
      'Now the lid: red on [1,3] and green on [2,3]. The red under that green keeps it from the other three.',
      'That is a GTR. Keep [1,4] free, or fill it with the end of a longer chain: a red there sets off [link 1].'
    ]
  },
  lTail: {
    title: 'The L tail',
    note: `A **tail** adds links to the *end* of a chain. Every tail here uses one fact: when [link 2] pops, column 3 drops a row.

So put a C on [3,3], and three more where it will land. Here they form an L, and make [link 3].`
  },
  cushionTail: {
    title: 'The cushion tail',
    note: `Is [3,1] the wrong colour? Then leave the floor alone, and lay three blues flat from [4,2] to [6,2].

The blue at [3,3] lands beside them for [link 3]. The price is a bottom row that never pops.`
  },
  stairsTail: {
    title: 'The stairs tail',
    note: `This one needs only four columns: two blues wait at [3,3] and [3,4], and two stand in column 4. The drop joins them for [link 3].

**Keep blue off** [4,3]. It would touch both halves, and pop them too soon.`
  },
  yTail: {
    title: 'The Y tail',
    note: `The blue at [3,1] and the two from [4,2] do not touch. The one at [3,3] falls between them and joins all four in [link 3].

Learn this tail first: the puyos under it and on it can become further links, as the last chapter shows.`
  },
  question: {
    title: 'Your turn',
    note: 'This GTR is a 2-chain. Place the two blues so that a red on [1,4] fires a **3-chain**.',
    right: 'A Y tail. One blue waits on [3,3], and the other on [4,2] is there to meet it.',
    inFourth:
      'Upright in column 4 makes three blues, but nothing falls into [3,2] to join them to the fourth.',
    inThird: 'Upright in column 3, the blues fall onto [3,1]. That is only three: [4,2] is still empty.'
  },
  whole: {
    title: 'A whole base',
    note: `The Y tail, carried on to the far wall, is a **5-chain** with nothing left over.

1. [link 3] is the Y tail.
2. The yellows on it drop to the two at the wall: [link 4].
3. The reds at the wall drop to the two on the floor: [link 5].

Next, practise building a second floor on top of it.`
  }
};
