import type { Art, Bitmap } from '../core/scenery/art';
import { channelsOf } from '../core/scenery/artFile';

/** Turns frames into true colour, in one image that is used over and over. */
export function createImageMaker(art: Art): (frame: Bitmap) => ImageData {
  // Written as bytes and read as words, so that the machine's byte order does not matter.
  const bytes = [...art.shown].flatMap((index) => {
    const hex = art.colours[index - 1] ?? '#000000';
    return [...channelsOf(hex), 255];
  });
  const words = new Uint32Array(Uint8Array.from(bytes).buffer);
  let image: ImageData | undefined;

  return ({ width, height, pixels }) => {
    if (image?.width !== width || image.height !== height) image = new ImageData(width, height);
    const target = new Uint32Array(image.data.buffer);
    for (let i = 0; i < pixels.length; i++) target[i] = words[pixels[i]!]!;
    return image;
  };
}
