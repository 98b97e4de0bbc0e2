#pragma once

#include "core/planner/tuning/tune.h"

namespace lw::planner {

/// A number that tuning may change, to whole multiples of its step.
struct Knob {
    ProjectNumber number;
    double step = 0;
    NumberRange range;
    /// Whether that end of the range is there to keep the biome's character.
    bool keptAbove = false;
    bool keptBelow = false;
    bool locked = false;

    /// The allowed setting nearest to `value`.
    double snapped(double value) const;
    /// A few settings on each side of `from`, ever further apart, and the project's own.
    std::vector<double> settingsAround(double from) const;
    /// What the designer must put up with: 1 for changing it at all, and more the further it moves.
    double costOf(double setting) const;
};

/// Those that the request's patterns let vary, the locked among them marked so. Fails for a pattern that
/// matches nothing.
Result<std::vector<Knob>> knobsFor(const Project& project, const TuneRequest& request);

} // namespace lw::planner
