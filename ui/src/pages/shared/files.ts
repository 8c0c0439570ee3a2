import { message, type Backend, type ChosenFile, type KeptFile, type Message } from '../../backend';

/** A file's bytes as Rust takes them, which alone makes text of them. */
export async function chosenFile(file: File): Promise<ChosenFile> {
  const reader = new FileReader();
  await new Promise((onload, onerror) =>
    Object.assign(reader, { onload, onerror }).readAsDataURL(file),
  );
  // The address of an empty file may end before its comma.
  return { name: file.name, base64: String(reader.result).split(';base64,')[1] ?? '' };
}

/** Lets the user keep a file, and says where it went unless they cancel. */
export async function keepFile(backend: Backend, file: KeptFile): Promise<Message | null> {
  const path = await backend.saveFile(file);
  return path === null ? null : message('notice-saved-as', { path });
}
