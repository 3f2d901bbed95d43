// All that `import js` offers: what micropip, `pyodide.http`, urllib3 and `urllib.request` need.
// The grader's `errors/outside_errors.py` knows a failure by the messages here.

import { IN_SANDBOX } from "../worker/confine.ts";

let isOpen = true;

/** A check has no network in the page either, so that its verdict is the one of `grade`. */
export function allowNetwork(allowed: boolean): void {
  isOpen = allowed;
}

/** Pyodide does not take every `DOMException` for an error. */
const failure = (message: string, name = "NetworkError") =>
  Object.assign(new Error(message), { name });

const closed = () => failure("a check cannot use the network");

/** A browser words the failure in its own way, and never tells a script the cause. */
function reworded(error: unknown, url: unknown): Error {
  const { name, message } = Object(error);
  const isRefusal = ["TypeError", "NetworkError", "SyntaxError"].includes(name);
  return isRefusal ? failure(`the browser could not fetch ${url}`) : failure(message, name);
}

function guardedFetch(request: Request | string, options?: RequestInit): Promise<Response> {
  if (!isOpen) return Promise.reject(closed());
  return fetch(request, options).catch((error) => {
    throw error instanceof TypeError ? reworded(error, (request as Request).url ?? request) : error;
  });
}

/** Deno has no such class. */
function requestClass(): unknown {
  if (IN_SANDBOX) {
    return function () {
      throw closed();
    };
  }
  return class extends XMLHttpRequest {
    #url = "";

    override open(method: string, url: string, isAsync = true, user?: string, password?: string) {
      this.#url = url;
      this.#guard(() => super.open(method, url, isAsync, user, password));
    }

    override send(body?: XMLHttpRequestBodyInit) {
      this.#guard(() => super.send(body));
    }

    #guard(step: () => void): void {
      if (!isOpen) throw closed();
      try {
        step();
      } catch (error) {
        throw reworded(error, this.#url);
      }
    }
  };
}

export function pythonGlobals(): object {
  const globals = {
    Object,
    fetch: guardedFetch,
    XMLHttpRequest: requestClass(),
    setTimeout: (callback: () => void, milliseconds: number) => setTimeout(callback, milliseconds),
    clearTimeout: (id: number) => clearTimeout(id),
    console: { warn() {} }, // urllib3 tells it that it cannot stream.
  };
  // Deno loads each of these when it is first named.
  for (const name of ["Request", "AbortController", "AbortSignal"] as const) {
    Object.defineProperty(globals, name, { get: () => globalThis[name], enumerable: true });
  }
  return globals;
}
