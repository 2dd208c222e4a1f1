/** A request that is turned down: an HTTP status, a code for programs, and a message for the player. */
export class Refusal extends Error {
  constructor(status, code, message) {
    super(message);
    this.status = status;
    this.code = code;
  }
}
