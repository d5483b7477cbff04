import { signal } from "@preact/signals-core";

const CHIME_HERTZ = [784, 1047];
const TITLE_COUNT = /^\(\d+\) /;

export type NotificationState = NotificationPermission | "unsupported";

/** The sound, the desktop notification and the count in the tab's title. */
export class Alerts {
  readonly permission = signal<NotificationState>(
    "Notification" in window ? Notification.permission : "unsupported",
  );
  /** Browsers keep a page silent until it has been clicked or typed in. */
  readonly canSound = signal(false);
  #audio?: AudioContext;
  #count = 0;

  unlockSound = (): void => {
    if (this.canSound.peek() || !("AudioContext" in window)) return;
    this.#audio ??= new AudioContext();
    const audio = this.#audio;
    audio.onstatechange = () => {
      this.canSound.value = audio.state === "running";
    };
    audio.resume().then(() => audio.onstatechange?.(new Event("statechange")), console.warn);
  };

  async askPermission(): Promise<void> {
    this.permission.value = await Notification.requestPermission();
  }

  /** Of several tabs, only the first to get the call's lock sounds. */
  chimeOnce(call: string): void {
    if (!this.canSound.peek()) return;
    if (!navigator.locks) this.#chime();
    else {
      void navigator.locks.request(`askshelf-call ${call}`, { ifAvailable: true }, async (lock) => {
        if (!lock) return;
        this.#chime();
        await new Promise((resolve) => setTimeout(resolve, 5000));
      });
    }
  }

  /** Tabs that show one `tag` make one notification. */
  notify(title: string, options: NotificationOptions, onClick: () => void): void {
    if (this.permission.peek() === "unsupported" || Notification.permission !== "granted") return;
    try {
      const notification = new Notification(title, options);
      notification.onclick = () => {
        window.focus();
        notification.close();
        onClick();
      };
    } catch {
      // Android shows notifications only through a service worker.
      this.permission.value = "unsupported";
    }
  }

  showCount(count: number): void {
    if (count === 0 && this.#count === 0) return;
    const own = this.#count > 0 ? document.title.replace(TITLE_COUNT, "") : document.title;
    const title = count > 0 ? `(${count}) ${own}` : own;
    this.#count = count;
    if (document.title !== title) document.title = title;
  }

  #chime(): void {
    const audio = this.#audio as AudioContext;
    for (const [index, frequency] of CHIME_HERTZ.entries()) {
      const start = audio.currentTime + index * 0.16;
      const tone = new OscillatorNode(audio, { frequency });
      const volume = new GainNode(audio);
      volume.gain.setValueAtTime(0.25, start).exponentialRampToValueAtTime(0.001, start + 0.6);
      tone.connect(volume).connect(audio.destination);
      tone.start(start);
      tone.stop(start + 0.6);
    }
  }
}
