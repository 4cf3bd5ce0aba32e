export interface VideoFormat {
  mimeType: string;
  container: "mp4" | "webm";
}

/**
 * The formats that this browser offers, best first.
 *
 * A bare "video/mp4" comes after WebM, because Chromium may fill it with VP9 and Opus, which the
 * players that want an MP4 cannot open. Firefox stalls if it is promised sound and gets none.
 */
export function videoFormats(hasSound: boolean, isSupported: (mimeType: string) => boolean): VideoFormat[] {
  const formats: VideoFormat[] = [
    { container: "mp4", mimeType: `video/mp4;codecs=avc1${hasSound ? ",mp4a.40.2" : ""}` },
    { container: "webm", mimeType: `video/webm;codecs=vp8${hasSound ? ",opus" : ""}` },
    { container: "webm", mimeType: "video/webm" },
    { container: "mp4", mimeType: "video/mp4" },
  ];
  return formats.filter(({ mimeType }) => isSupported(mimeType));
}
