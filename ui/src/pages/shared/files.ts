import { message, type Backend, type KeptFile, type Message } from '../../backend';

/** Lets the user keep a file, and says where it went unless they cancel. */
export async function keepFile(backend: Backend, file: KeptFile): Promise<Message | null> {
  const path = await backend.saveFile(file);
  return path === null ? null : message('notice-saved-as', { path });
}
