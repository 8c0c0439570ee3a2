import { afterEach, expect, test, vi } from 'vitest';

import { Camera } from './camera.svelte';

const CAMERAS = {
  back: { facingMode: 'environment', torch: true },
  front: { facingMode: 'user', torch: undefined },
};

function phone() {
  const tracks = [];
  const getUserMedia = vi.fn(async ({ video }) => {
    const deviceId = video.deviceId?.exact ?? 'back';
    const track = Object.assign(new EventTarget(), {
      stop: vi.fn(),
      applyConstraints: vi.fn(async () => {}),
      getSettings: () => ({ deviceId, ...CAMERAS[deviceId] }),
      getCapabilities: () => CAMERAS[deviceId],
    });
    tracks.push(track);
    return { getTracks: () => [track], getVideoTracks: () => [track] };
  });
  const devices = Object.keys(CAMERAS).map((deviceId) => ({ kind: 'videoinput', deviceId }));
  vi.stubGlobal('navigator', {
    mediaDevices: { getUserMedia, enumerateDevices: async () => devices },
  });
  const on = () => tracks.filter(({ stop }) => stop.mock.calls.length === 0).length;
  return { camera: new Camera(), tracks, getUserMedia, on };
}

afterEach(() => void vi.unstubAllGlobals());

test('the back camera has the torch, and the front one is mirrored', async () => {
  const { camera, tracks, on } = phone();
  await camera.start();
  await camera.toggleTorch();
  expect([camera.isMirrored, camera.torch]).toEqual([false, true]);
  expect(tracks[0].applyConstraints).toHaveBeenCalledWith({ advanced: [{ torch: true }] });
  await camera.useOther();
  expect([camera.isMirrored, camera.torch, camera.other, on()]).toEqual([true, null, 'back', 1]);
});

test('a stream that comes after it is wanted is ended', async () => {
  const { camera, on } = phone();
  await Promise.all([camera.start(), camera.start()]);
  expect(on()).toBe(1);
  await Promise.all([camera.start(), camera.stop()]);
  expect([camera.stream, on()]).toEqual([null, 0]);
});

test('each failure has its own cause', async () => {
  const { camera, tracks, getUserMedia } = phone();
  const causes = { NotAllowedError: 'refused', NotFoundError: 'missing', NotReadableError: 'busy' };
  for (const [name, cause] of Object.entries(causes)) {
    getUserMedia.mockRejectedValueOnce({ name });
    await camera.start();
    expect(camera.fault).toBe(`scan-camera-${cause}`);
  }
  await camera.start();
  expect(camera.fault).toBeNull();
  tracks[0].dispatchEvent(new Event('ended'));
  expect([camera.fault, camera.stream]).toEqual(['scan-camera-busy', null]);
});
