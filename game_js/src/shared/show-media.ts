import { dataUrlOf } from "./data-url";

type Media = HTMLImageElement | HTMLVideoElement;

/**
 * Shows a file that the page has made, and says whether it could.
 * A host's security policy may refuse blob: addresses, data: addresses, or both.
 */
export async function showMedia(media: Media, address: string, file: Blob): Promise<boolean> {
  if (await loads(media, address)) return true;
  try {
    const other = address.startsWith("data:") ? URL.createObjectURL(file) : await dataUrlOf(file);
    // Closed meanwhile: a video would play on, unseen.
    if (!media.isConnected) return true;
    const isShown = await loads(media, other);
    URL.revokeObjectURL(other);
    if (isShown) return true;
    if (media instanceof HTMLImageElement) {
      media.replaceWith(await canvasFor(media, file));
      return true;
    }
  } catch (error) {
    console.warn(error);
  }
  media.remove();
  return false;
}

function loads(media: Media, address: string): Promise<boolean> {
  return new Promise((resolve) => {
    media.onload = media.onloadedmetadata = () => resolve(true);
    media.onerror = () => resolve(false);
    media.src = address;
  });
}

async function canvasFor(image: HTMLImageElement, file: Blob): Promise<HTMLCanvasElement> {
  const picture = await createImageBitmap(file);
  const { width, height } = picture;
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d")?.drawImage(picture, 0, 0);
  canvas.setAttribute("role", "img");
  canvas.setAttribute("aria-label", image.alt);
  Object.assign(canvas.dataset, image.dataset);
  return canvas;
}
