import type { MessageKey } from '../../../backend';

const FAULTS: Record<string, MessageKey> = {
  NotAllowedError: 'scan-camera-refused',
  SecurityError: 'scan-camera-refused',
  NotReadableError: 'scan-camera-busy',
  AbortError: 'scan-camera-busy',
};

/** The device's cameras, of which at most one is on. */
export class Camera {
  stream: MediaStream | null = $state.raw(null);
  /** Why there is no stream. */
  fault: MessageKey | null = $state(null);
  /** A camera that faces the user is shown as a mirror would show them. */
  isMirrored = $state(false);
  /** Null where there is no torch. */
  torch: boolean | null = $state(null);
  /** The camera after this one, where there are several. */
  other: string | null = $state(null);

  #chosen: string | null = null;
  /** Counts starts and stops, since a stream may come after it is no longer wanted. */
  #turn = 0;

  async start(): Promise<void> {
    this.stop();
    const turn = this.#turn;
    this.fault = null;
    const which = this.#chosen
      ? { deviceId: { exact: this.#chosen } }
      : { facingMode: 'environment' };
    try {
      const stream = await navigator.mediaDevices.getUserMedia({
        video: { ...which, width: 640, height: 480 },
      });
      if (turn === this.#turn) await this.#take(stream);
      else end(stream);
    } catch (error) {
      if (turn === this.#turn) this.#fail(FAULTS[(error as Error).name] ?? 'scan-camera-missing');
    }
  }

  stop(): void {
    this.#turn++;
    end(this.stream);
    [this.stream, this.torch] = [null, null];
  }

  useOther(): Promise<void> {
    this.#chosen = this.other;
    return this.start();
  }

  async toggleTorch(): Promise<void> {
    const torch = (this.torch = !this.torch);
    const advanced = [{ torch } as MediaTrackConstraintSet];
    await this.stream
      ?.getVideoTracks()[0]
      ?.applyConstraints({ advanced })
      .catch(() => (this.torch = null));
  }

  async #take(stream: MediaStream): Promise<void> {
    this.stream = stream;
    const [track] = stream.getVideoTracks();
    track?.addEventListener('ended', () => this.#fail('scan-camera-busy'));
    const { deviceId, facingMode } = track?.getSettings() ?? {};
    // A computer's camera seldom says which way it faces.
    this.isMirrored = facingMode !== 'environment';
    this.torch = (track?.getCapabilities?.() as { torch?: unknown } | undefined)?.torch
      ? false
      : null;
    const devices = await navigator.mediaDevices.enumerateDevices();
    const ids = devices
      .filter(({ kind }) => kind === 'videoinput')
      .map((device) => device.deviceId);
    this.other = (ids.length > 1 && ids[(ids.indexOf(deviceId ?? '') + 1) % ids.length]) || null;
  }

  #fail(fault: MessageKey): void {
    this.stop();
    [this.fault, this.#chosen] = [fault, null];
  }
}

function end(stream: MediaStream | null): void {
  for (const track of stream?.getTracks() ?? []) track.stop();
}
