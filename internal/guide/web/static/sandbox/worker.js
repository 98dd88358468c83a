// What the workers of both languages share. The page joins this to javascript.js or python.js, within a function.
/* exported Clock, Output */

/** Starts each line that a driver writes. */
const mark = "\x1ewinner ";

// The reader's code may replace whatever is global.
const post = /** @type {(message: object) => void} */ (postMessage).bind(self);
const now = performance.now.bind(performance);

/** Counts the time for which the code has worked, which a browser does not tell. It must be read often. */
class Clock {
  #last = now();
  #worked = 0;

  /** @returns {number} milliseconds; a long gap since the last reading counts as a short one */
  read() {
    const time = now();
    this.#worked += Math.min(time - this.#last, 2);
    this.#last = time;
    return this.#worked;
  }
}

/** A job's standard output and error. It passes on the driver's marks, and the first prints before each. */
class Output {
  #job;
  #onMark;
  #pending = "";
  #sinceMark = 0;
  #printed = 0;
  #isOver = false;
  /** Whether it has printed so much that its prints should be switched off. */
  isHushed = false;

  /**
   * @param {Job} job
   * @param {() => void} onMark
   */
  constructor(job, onMark) {
    this.#job = job;
    this.#onMark = onMark;
    post({}); // its time starts now
  }

  /** @param {string} text */
  write(text) {
    const at = text.indexOf(mark);
    const prints = at < 0 ? text : text.slice(0, at);
    this.#pending += prints.slice(0, Math.max(0, this.#job.keep + 1 - this.#sinceMark));
    this.#sinceMark += prints.length;
    this.#printed += prints.length;
    this.isHushed = !this.#job.quiet && this.#printed > 2 ** 20;
    if (at >= 0) {
      this.#pending += `${text.slice(at, at + 1000).trimEnd()}\n`;
      this.#sinceMark = 0;
      this.#onMark();
    }
    // Prints go at once, since the worker may have to be ended. A quiet job's are a trace, which can wait.
    if (at >= 0 || !this.#job.quiet) this.#flush();
  }

  #flush() {
    if (this.#pending && !this.#isOver) post({ output: this.#pending, hushed: this.isHushed });
    this.#pending = "";
  }

  /**
   * Ends the job, unless that has been done.
   * @param {End} end
   * @param {boolean} [isSpent] whether the worker should get no other
   */
  end(end, isSpent) {
    this.#flush();
    if (!this.#isOver) post({ end: { ...end, cause: end.cause?.slice(0, 1000) }, isSpent });
    this.#isOver = true;
  }
}
