// Reads one field a few seconds behind the video, so that it has learnt each look before it has to judge it.
import { evidenceOf } from './evidence.ts';
import { looksIn, medianLook, type Glance, type CellLook } from './glance.ts';
import { isStill, learnPalette, wellIn, type Snapshot } from './palette.ts';
import { Tracker } from './tracker.ts';

/** Counts of pictures. */
const [STRETCH, AHEAD, SNAPSHOT_EVERY, STILL_FOR] = [15, 90, 5, 3];
const MOST_SNAPSHOTS = 100;

interface Waiting {
  looks: CellLook[];
  well: CellLook;
  seconds: number;
}

export class FieldReader {
  readonly tracker = new Tracker();
  private readonly waiting: Waiting[] = [];
  private readonly snapshots: Snapshot[] = [];
  private count = 0;

  add(glance: Glance, seconds: number): void {
    const looks = looksIn(glance);
    const well = wellIn(looks, this.waiting.at(-1)?.well);
    if (++this.count % SNAPSHOT_EVERY === 0) {
      const before = this.waiting.slice(-STILL_FOR);
      const still = looks.map((look, index) => before.every((other) => isStill(look, other.looks[index])));
      if (this.snapshots.push({ looks, still, well }) > MOST_SNAPSHOTS) this.snapshots.shift();
    }
    if (this.waiting.push({ looks, well, seconds }) >= STRETCH + AHEAD) this.readStretch();
  }

  /** Reads the pictures that still wait. */
  finish(): void {
    while (this.waiting.length) this.readStretch();
  }

  private readStretch(): void {
    const stretch = this.waiting.splice(0, STRETCH);
    const palette = learnPalette(this.snapshots, medianLook(stretch.map(({ well }) => well)));
    for (const { looks, seconds } of stretch) this.tracker.see(evidenceOf(looks, palette), seconds);
  }
}
