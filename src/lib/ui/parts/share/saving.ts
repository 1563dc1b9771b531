import { writeStudyFile } from '$lib/formats/study-file.ts';
import { download } from '$lib/platform/files.ts';
import { shortenToPoints } from '$lib/study/shorten.ts';
import { titleOf } from '$lib/study/study.ts';
import type { ViewedStudy } from '$lib/study/view.ts';

export function saveStudyFile(viewed: ViewedStudy): void {
  const name =
    `${shortenToPoints(titleOf(viewed.study), 40) || 'study'} ${viewed.study.result?.name ?? ''}`.trim();
  download(new Blob([writeStudyFile(viewed)], { type: 'application/json' }), `${name}.rensa.json`);
}
