#pragma once

#include "app/arguments/arguments.h"
#include "app/paint/figure.h"

namespace lw::app {

/// `--title`, `--no-title`, `--ground` and `--size`.
class FigureArguments {
public:
    void declare(Arguments& arguments, int smallestSide);
    bool hasSize() const { return size_.isValid(); }
    /// Also readies the program for laying out text.
    FigureStyle resolve() const;

private:
    FigureStyle style_;
    bool untitled_ = false;
    QSize size_;
};

} // namespace lw::app
