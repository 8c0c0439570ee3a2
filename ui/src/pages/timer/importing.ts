// What Rust has to be given of another timer's file.

/** It takes the encoding from a byte-order mark, which `File.text` does not. */
export function textOf(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}

/** How far the device's time is ahead of UTC. */
export function zoneMinutes(): number {
  return -new Date().getTimezoneOffset();
}
