// Steps the page's animations by hand, and notes which of them it has shown.
// biome-ignore lint/correctness/noUnusedVariables: camera.py calls it
function newCamera() {
  const shown = new Set();
  // A script's animation has no name, so it is known by the place of its call.
  for (const [owner, method] of [
    [Element.prototype, "animate"],
    [window, "requestAnimationFrame"],
  ]) {
    const real = owner[method];
    owner[method] = function (...values) {
      const caller = new Error().stack.split("\n")[2];
      shown.add(caller.match(/([^/]+:\d+:\d+)\)?$/)?.[1]);
      return real.apply(this, values);
    };
  }
  const endOf = (animation) => {
    const { endTime, duration } = animation.effect.getComputedTiming();
    return endTime === Infinity ? duration : endTime;
  };
  return {
    shown: () => [...shown],
    length: () => Math.max(0, ...document.getAnimations().map(endOf)),
    finish() {
      for (const animation of document.getAnimations()) animation.currentTime = endOf(animation);
    },
    advance(milliseconds) {
      for (const animation of document.getAnimations()) {
        const { animationName, transitionProperty } = animation;
        if (animationName) shown.add(`@keyframes ${animationName}`);
        if (transitionProperty) shown.add(`transition ${transitionProperty}`);
        animation.pause();
        animation.currentTime += milliseconds;
      }
    },
  };
}
