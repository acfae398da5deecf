import address from '#engine.wasm?url';

/** The WebAssembly, with the computer's networks in it: fetched and compiled once, for all workers. */
class Download {
  /** From 0 to 1 while it is on its way. */
  progress: number | null = $state(null);
  isComplete = $state(false);
  #module: Promise<WebAssembly.Module> | undefined;

  /** After a failure, the next call tries again. */
  module(): Promise<WebAssembly.Module> {
    return (this.#module ??= this.#fetch().catch((error) => {
      this.#module = undefined;
      throw error;
    }));
  }

  async #fetch(): Promise<WebAssembly.Module> {
    const response = fetch(address, { priority: 'low' });
    // The caller may be an effect, which must not come to depend on the progress.
    await Promise.resolve();
    this.progress = 0;
    try {
      // Not `compileStreaming`, which needs a header that not every host sends.
      const module = await WebAssembly.compile(await this.#read(await response));
      this.isComplete = true;
      return module;
    } finally {
      this.progress = null;
    }
  }

  async #read({ ok, status, body }: Response): Promise<BufferSource> {
    if (!ok || !body) throw new Error(`${address}: ${status}`);
    const [bytes, reader] = [new Uint8Array(ENGINE_BYTES), body.getReader()];
    for (let length = 0; length < bytes.length; this.progress = length / bytes.length) {
      const { value } = await reader.read();
      if (!value) throw new Error(`${address} broke off`);
      bytes.set(value, length);
      length += value.length;
    }
    // A browser caches only what was read to its end.
    await reader.read();
    return bytes;
  }
}

export const download = new Download();
