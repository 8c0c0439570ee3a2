// Photos and frames as Rust takes them. The browser decodes them, and turns them by their EXIF data.

import { refusal, type PhotoLimits, type Pixels } from '../../../backend';

/** A photo from a file, a drop or the clipboard. */
export interface Photo {
  name: string;
  contents: Blob | ImageData;
}

let canvas: HTMLCanvasElement | undefined;

export async function pixelsOf(
  source: CanvasImageSource,
  size: { width: number; height: number },
  longestSide: number,
): Promise<Pixels & { height: number }> {
  const scale = Math.min(1, longestSide / Math.max(size.width, size.height));
  const reduced = (length: number): number => Math.max(1, Math.round(length * scale));
  const [width, height] = [reduced(size.width), reduced(size.height)];
  canvas ??= document.createElement('canvas');
  const context = Object.assign(canvas, { width, height }).getContext('2d', {
    willReadFrequently: true,
  });
  if (!context) throw refusal('error-internal', { fault: 'no canvas' });
  context.imageSmoothingQuality = 'medium';
  context.drawImage(source, 0, 0, width, height);
  const { data } = context.getImageData(0, 0, width, height);
  context.clearRect(0, 0, width, height);
  const reader = new FileReader();
  await new Promise((onload, onerror) =>
    Object.assign(reader, { onload, onerror }).readAsDataURL(new Blob([data])),
  );
  const url = String(reader.result);
  return { width, height, rgba: url.slice(url.indexOf(',') + 1) };
}

export async function pixelsOfPhoto(
  { name, contents }: Photo,
  limits: PhotoLimits,
): Promise<Pixels> {
  const refuse = (): never => {
    throw refusal('scan-unreadable', { photo: name });
  };
  const { width, height } =
    contents instanceof Blob ? await sizeOf(contents).catch(refuse) : contents;
  if (width * height > limits.mostPixels) throw refusal('photo-too-large', { photo: name });
  const bitmap = await createImageBitmap(contents).catch(refuse);
  return pixelsOf(bitmap, bitmap, limits.longestSide).finally(() => bitmap.close());
}

/** An image element knows its size before it has decoded any pixel. */
async function sizeOf(blob: Blob): Promise<{ width: number; height: number }> {
  const [image, src] = [new Image(), URL.createObjectURL(blob)];
  const loading = new Promise((onload, onerror) => Object.assign(image, { onload, onerror, src }));
  await loading.finally(() => URL.revokeObjectURL(src));
  return image;
}
