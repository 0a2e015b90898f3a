//! Which pixels a line or an ellipse has.

use crate::workspace::{Point, Rect};

/// The pixels of the line from `from` to `to`, ends included, that are inside `bounds`.
///
/// Halves round towards `from`. The work is bounded by `bounds`, however far off the ends are.
pub fn line(from: Point, to: Point, bounds: Rect) -> impl Iterator<Item = [i32; 2]> {
    let from = from.map(i32::from);
    let delta = [0, 1].map(|axis| i32::from(to[axis]) - from[axis]);
    let major = usize::from(delta[1].abs() > delta[0].abs());
    let steps = delta[major].abs();
    let along = move |axis: usize, step: i32| {
        let [step, distance, steps] = [step, delta[axis].abs(), steps.max(1)].map(i64::from);
        from[axis] + delta[axis].signum() * ((2 * step * distance + steps - 1) / (2 * steps)) as i32
    };
    // Each step is one pixel along the major axis, so that axis says which can be in bounds.
    let forward = if delta[major] < 0 { -1 } else { 1 };
    let [one, other] =
        [major, major + 2].map(|edge| (bounds.edges()[edge] - from[major]) * forward);
    (one.min(other).max(0)..=one.max(other).min(steps))
        .map(move |step| [along(0, step), along(1, step)])
        .filter(move |&point| bounds.contains(point))
}

/// Whether `[x, y]` is in the ellipse that fills `rect` and touches its four sides.
pub(super) fn in_ellipse(rect: Rect, [x, y]: [i32; 2]) -> bool {
    // In half pixels from the centre. The radii are an eighth of a pixel short, which takes the
    // corners off a box as small as 3 by 3.
    let (dx, dy) = (2 * x - rect.left - rect.right, 2 * y - rect.top - rect.bottom);
    let share = |distance: i32, span: i32| (f64::from(distance) / (f64::from(span) - 0.25)).powi(2);
    // The middle rows and columns are always in, or a thin ellipse would stop short of its ends.
    let is_middle = dx.abs() <= 1 || dy.abs() <= 1;
    rect.contains([x, y])
        && (is_middle || share(dx, rect.width()) + share(dy, rect.height()) <= 1.0)
}
