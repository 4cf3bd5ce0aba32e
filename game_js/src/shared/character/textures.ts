import { ImageBitmapLoader, Texture } from "three";
import type { GLTFLoaderPlugin, GLTFParser } from "three/addons/loaders/GLTFLoader.js";
import { dataUrlOf } from "../data-url";

/**
 * Decodes a model's textures from its own bytes, and fails the load if one cannot be decoded.
 * Three.js would fetch each from a blob: address, which many hosts' policies refuse, and go on without it.
 */
export function embeddedTextures(parser: GLTFParser): GLTFLoaderPlugin {
  return {
    name: "embedded textures",
    async beforeRoot() {
      const images: { bufferView: number; mimeType: string }[] = parser.json.images ?? [];
      const decoded = await Promise.all(
        images.map(async ({ bufferView, mimeType }) => {
          const file = new Blob([await parser.getDependency("bufferView", bufferView)], { type: mimeType });
          // Three.js knows which browsers make faulty bitmaps.
          return parser.textureLoader instanceof ImageBitmapLoader
            ? asBitmap(file).catch(() => asImage(file))
            : asImage(file).catch(() => asBitmap(file));
        }),
      );
      parser.loadImageSource = async (index) => {
        const texture = new Texture(decoded[index]);
        texture.needsUpdate = true;
        return texture;
      };
    },
  };
}

/** It has no address, so no policy applies to it. */
async function asBitmap(file: Blob): Promise<ImageBitmap> {
  return createImageBitmap(file, { premultiplyAlpha: "none", colorSpaceConversion: "none" });
}

async function asImage(file: Blob): Promise<HTMLImageElement> {
  const src = await dataUrlOf(file);
  return new Promise((resolve, reject) => {
    const image = new Image();
    image.onload = () => resolve(image);
    image.onerror = () => reject(new Error("A texture could not be decoded."));
    image.src = src;
  });
}
