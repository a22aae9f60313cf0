// Sends the page's engine calls to a Python that is already running, in place of a new worker.
// biome-ignore lint/correctness/noUnusedVariables: the tests call it
function useSharedPython(address) {
  window.Worker = class {
    postMessage(message) {
      window.engineIsBusy = typeof message === "string";
      if (window.engineIsBusy) return this.socket.send(message);
      // The page takes a worker for dead once its lock is free.
      navigator.locks.request(message.lock, () => new Promise(() => {}));
      this.socket = new WebSocket(address);
      this.socket.onopen = () => this.onmessage({ data: { type: "ready" } });
      this.socket.onmessage = ({ data: text }) => {
        window.engineIsBusy = false;
        this.onmessage({ data: { type: "answer", text } });
      };
    }

    terminate() {
      this.socket?.close();
    }
  };
}
