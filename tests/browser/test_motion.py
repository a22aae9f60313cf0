"""Animations, with motion on. `build.py pictures filmstrips` draws them all."""

from tests.games import seated, written

# The watch's angle in degrees, at a hundred moments of its own animation.
ANGLES = """(watch) => watch.getAnimations().flatMap((animation) => {
  animation.pause();
  return Array.from({ length: 100 }, (_, percent) => {
    animation.currentTime = (animation.effect.getComputedTiming().endTime * percent) / 100;
    const { a, b } = new DOMMatrix(getComputedStyle(watch).transform);
    return (Math.atan2(b, a) * 180) / Math.PI;
  });
})"""
# An animation that has ended is no longer listed, so none may run.
HOLD_ANIMATIONS = "* { animation-play-state: paused !important }"


def test_a_bust_shakes_the_watch_by_a_few_degrees(new_player):
    player = new_player(reduced_motion="no-preference")
    player.seat_at(written(seated("clock", ("Ann", "Bob"), real=True), "8"))
    player.page.add_style_tag(content=HOLD_ANIMATIONS)
    player.play(["8", "8"])
    angles = player.page.locator(".watch.shaken").evaluate(ANGLES)
    assert -4 < min(angles) < -2 and 2 < max(angles) < 4
