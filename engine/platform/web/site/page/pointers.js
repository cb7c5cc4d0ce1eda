// The mouse, its wheel, and fingers. None of them ever scrolls or zooms the page.

const [DOWN, MOVE, UP, CANCEL] = [0, 1, 2, 3]; // carom_touch_phase
const BUTTON_COUNT = 3;
const NOTCH = [100, 3, 1]; // of a wheel, by deltaMode: pixels, lines and pages

/**
 * @param {HTMLCanvasElement} canvas
 * @param {PointerEvent} event
 */
function placeOf(canvas, event) {
  const box = canvas.getBoundingClientRect();
  return [(event.clientX - box.left) / box.width, (event.clientY - box.top) / box.height];
}

/**
 * The reports that the browser has merged into an event, to keep to one a frame.
 * @param {PointerEvent} event
 */
function reportsOf(event) {
  const merged = event.getCoalescedEvents?.() ?? [];
  return merged.length > 0 ? merged : [event];
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Send} send
 */
function listenToMouse(canvas, send) {
  let held = 0;
  let place = "";
  // A second button goes down or up in a pointermove.
  for (const type of /** @type {const} */ (["pointerdown", "pointermove", "pointerup"])) {
    canvas.addEventListener(type, (event) => {
      if (event.pointerType !== "mouse") return;
      if (type === "pointerdown") canvas.setPointerCapture(event.pointerId);
      for (const report of reportsOf(event)) {
        const at = placeOf(canvas, report);
        if (place !== String(at)) send("pointer", ...at, report.timeStamp / 1000);
        place = String(at);
      }
      // A drag that began elsewhere presses nothing.
      const buttons = event.button < 0 ? event.buttons & held : event.buttons;
      for (let bit = 0; bit < BUTTON_COUNT; bit++) {
        if ((held ^ buttons) & (1 << bit)) send("button", bit, Boolean(buttons & (1 << bit)));
      }
      held = buttons;
    });
  }
  canvas.addEventListener("mousedown", (event) => {
    event.preventDefault(); // the middle button would scroll
    canvas.focus();
  });
  canvas.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      const notch = NOTCH[event.deltaMode];
      send("wheel", -event.deltaX / notch, -event.deltaY / notch);
    },
    { passive: false },
  );
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Send} send
 * @returns {() => void} cancels every touch
 */
function listenToFingers(canvas, send) {
  /** @type {Map<number, number>} a browser's ids can be any number */
  const fingers = new Map();
  let count = 0;
  const phases = { pointerdown: DOWN, pointermove: MOVE, pointerup: UP, pointercancel: CANCEL };
  for (const [type, phase] of Object.entries(phases)) {
    canvas.addEventListener(/** @type {keyof phases} */ (type), (event) => {
      if (event.pointerType === "mouse") return;
      if (phase === DOWN) {
        fingers.set(event.pointerId, count++);
        canvas.focus();
      }
      const finger = fingers.get(event.pointerId);
      if (finger === undefined) return;
      if (phase >= UP) fingers.delete(event.pointerId);
      for (const report of reportsOf(event)) {
        send("touch", finger, phase, ...placeOf(canvas, report), report.timeStamp / 1000);
      }
    });
  }
  return () => {
    for (const finger of fingers.values()) send("touch", finger, CANCEL, 0, 0, 0);
    fingers.clear();
  };
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Send} send
 * @param {() => void} drawNow
 */
export function listenToPointers(canvas, send, drawNow) {
  listenToMouse(canvas, send);
  const cancelTouches = listenToFingers(canvas, send);
  const blur = () => {
    cancelTouches();
    send("blur");
  };
  addEventListener("blur", blur);
  document.addEventListener("visibilitychange", () => document.hidden && blur());
  screen.orientation?.addEventListener("change", cancelTouches);
  // The system's keyboard changes only the height.
  let width = innerWidth;
  addEventListener("resize", () => {
    if (width !== innerWidth) cancelTouches();
    width = innerWidth;
  });

  // Safari zooms and selects in spite of the style sheet.
  for (const type of ["contextmenu", "touchstart", "touchend", "gesturestart"]) {
    canvas.addEventListener(type, (event) => event.cancelable && event.preventDefault(), { passive: false });
  }
  // Safari opens its keyboard and its dialogs only from within the tap's own event.
  canvas.addEventListener("touchend", drawNow);
}
