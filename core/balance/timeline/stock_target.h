#pragma once

#include "core/expression/expression.h"
#include "core/kinds/village/rules.h"

namespace lw::timeline {

/// A condition on a village's stock, such as "swords >= 100 and bread >= 50".
class StockTarget {
public:
    static Result<StockTarget> parse(std::string_view text, const village::Rules& rules);

    const std::string& text() const { return expression_.whole.text; }
    /// Those that it names, each once.
    const std::vector<village::GoodIndex>& goods() const { return goods_; }
    /// "100 Swords and 50 Bread", as far as it is that plain.
    const std::string& words() const { return words_; }

    /// How soon it holds, within `hours`, while the stock changes at a steady rate.
    std::optional<double> reachedWithin(double hours, std::span<const double> stock,
                                        std::span<const double> perHour) const;

private:
    Expression expression_;
    std::vector<village::GoodIndex> goods_;
    std::string words_;
};

} // namespace lw::timeline
