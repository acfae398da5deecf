// What wasm-bindgen writes for `crates/vaandel-browser`, declared here so that checking types needs no Rust.
declare module '#engine' {
  export default function init(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;

  export class Engine {
    constructor(lane: string, outside: object);
    serve(call: string, body: Uint8Array): Promise<string>;
    attend(id: string, hasPanicked: boolean): Promise<string>;
  }
}

/** The size of the WebAssembly, which a host that compresses it does not tell. */
declare const ENGINE_BYTES: number;
