import { writeStudyFile } from '$lib/formats/study-file.ts';
import { download } from '$lib/platform/files.ts';
import { titleOf } from '$lib/study/study.ts';
import type { ViewedStudy } from '$lib/study/view.ts';

export function saveStudyFile(viewed: ViewedStudy): void {
  const name = `${titleOf(viewed.study).slice(0, 40) || 'study'} ${viewed.study.result?.name ?? ''}`.trim();
  download(new Blob([writeStudyFile(viewed)], { type: 'application/json' }), `${name}.rensa.json`);
}
