import { find, setUsable } from "./dom.js";
import { keep } from "./work.js";

/**
 * Back, forward, run and a slider, over a number of steps. They stand at the foot of a stage, under the picture
 * and its sentence. A step never scrolls the page or resizes the stage, so they stay under the reader's finger.
 */
export class Stepper {
  #count = 0;
  #step = 0;
  #timer = 0;
  #draw;
  #back;
  #forward;
  #run;
  #slider;
  #label;

  /**
   * @param {string} root the selector of its stage
   * @param {(step: number) => void} draw
   * @param {{isOfRow: boolean}} [options] whether its step is kept with the work on the page's row
   */
  constructor(root, draw, { isOfRow } = { isOfRow: true }) {
    this.#draw = draw;
    this.#back = find(`${root} [data-do=back]`, HTMLElement);
    this.#forward = find(`${root} [data-do=forward]`, HTMLElement);
    this.#run = find(`${root} [data-do=run]`, HTMLElement);
    this.#slider = find(`${root} input`, HTMLInputElement);
    this.#label = find(`${root} .count`, HTMLElement);
    this.#back.onclick = () => this.go(this.#step - 1);
    this.#forward.onclick = () => this.go(this.#step + 1);
    this.#run.onclick = () => (this.#timer ? this.#pause() : this.#start());
    this.#slider.oninput = () => this.go(this.#slider.valueAsNumber);
    if (isOfRow) keep(root, () => this.#step, (step) => this.go(step));

    // What fits depends on the width, and a stage that is folded away has none until it is opened.
    let width = 0;
    new ResizeObserver(([{ contentRect }]) => {
      if (contentRect.width !== width) requestAnimationFrame(() => this.#show(this.#step));
      width = contentRect.width;
    }).observe(find(root, HTMLElement));

    // Paper gets the finished picture.
    let beforePrint = 0;
    addEventListener("beforeprint", () => {
      beforePrint = this.#step;
      this.#pause();
      this.#show(this.#count - 1);
    });
    addEventListener("afterprint", () => this.#show(beforePrint));
  }

  /** @param {number} count 0 if there is nothing to show */
  reset(count) {
    this.#count = count;
    this.#slider.max = String(count - 1);
    this.#label.style.minWidth = `${7 + 2 * String(count).length}ch`; // or the slider would shrink as it is dragged
    this.#pause();
    this.#show(0);
  }

  /** @param {number} step */
  go(step) {
    this.#pause();
    this.#show(step);
  }

  /** @param {number} step */
  #show(step) {
    if (step < 0 || step >= this.#count) return;
    this.#step = step;
    this.#slider.value = String(step);
    this.#label.textContent = `Step ${step + 1} of ${this.#count}`;
    setUsable(this.#back, step > 0);
    setUsable(this.#forward, step < this.#count - 1);
    this.#draw(step);
  }

  #start() {
    this.go(this.#step === this.#count - 1 ? 0 : this.#step);
    this.#run.textContent = "Pause";
    // A short run is slow enough to read, and a long one is over in half a minute.
    const delay = Math.max(40, Math.min(1100, 30000 / this.#count));
    const stride = Math.ceil((this.#count * delay) / 31000);
    this.#timer = window.setInterval(() => {
      this.#show(Math.min(this.#step + stride, this.#count - 1));
      if (this.#step >= this.#count - 1) this.#pause();
    }, delay);
  }

  #pause() {
    window.clearInterval(this.#timer);
    this.#timer = 0;
    this.#run.textContent = "Run";
  }
}
