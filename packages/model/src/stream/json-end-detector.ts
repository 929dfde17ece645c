/** Detects, in linear time, the end of a JSON object that arrives in fragments. */
export class JsonEndDetector {
  #depth = 0;
  #isInString = false;
  #isEscaped = false;

  /** Returns true if `fragment` ends with the object's closing brace, ignoring whitespace. */
  write(fragment: string): boolean {
    let isComplete = false;
    for (const character of fragment.trimEnd()) {
      isComplete = false;
      if (this.#isEscaped) this.#isEscaped = false;
      else if (character === '"') this.#isInString = !this.#isInString;
      else if (this.#isInString) this.#isEscaped = character === "\\";
      else if (character === "{") this.#depth++;
      else if (character === "}") isComplete = --this.#depth === 0;
    }
    return isComplete;
  }
}
