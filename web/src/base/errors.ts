/** The errors for a bad value. One of the wrong type is a TypeError. */
import { type Facts, say } from "./messages.js";

export class Total10Error extends Error {
  override name = "Total10Error";
  /** Where a player can cause the error, `say` words these in any language. */
  readonly facts: Facts;

  constructor(cause: Facts | string) {
    const facts =
      typeof cause === "string" ? { code: "form.text", params: { text: cause } } : cause;
    super(say(facts));
    this.facts = facts;
  }
}

/** Text that is no card. */
export class CardError extends Total10Error {
  override name = "CardError";
}

/** Cards that cannot be: the wrong number, too many copies, or one that the deck lacks. */
export class HandError extends Total10Error {
  override name = "HandError";
}

/** An option that is out of range or conflicts with another. */
export class RulesError extends Total10Error {
  override name = "RulesError";
}

/** A sum that cannot be read or does not make its target, or a puzzle out of range. */
export class ExpressionError extends Total10Error {
  override name = "ExpressionError";

  /** `unreadable` text is no sum at all, and so neither right nor wrong. */
  constructor(
    cause: Facts | string,
    readonly unreadable = false,
  ) {
    super(cause);
  }
}

/** A move that the rules do not allow now. The round is left as it was. */
export class IllegalMove extends Total10Error {
  override name = "IllegalMove";
}

/** A game record that is damaged, illegal or from a newer release. */
export class RecordError extends Total10Error {
  override name = "RecordError";

  constructor(
    cause: Facts | string,
    readonly isNewer = false,
  ) {
    super(cause);
  }
}
