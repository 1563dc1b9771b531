import { expose } from 'comlink';
import { readPicture, type Frame, type Picture } from '$lib/vision/picture/read-picture.ts';

let picture: Picture;

const api = {
  take: (given: Picture): void => void (picture = given),
  read: (frame?: Frame) => readPicture(picture, frame)
};

export type ReaderApi = typeof api;
expose(api);
