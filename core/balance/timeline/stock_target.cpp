#include "core/balance/timeline/stock_target.h"

#include "core/base/ids.h"

#include <algorithm>

namespace lw::timeline {
namespace {

class GoodsVocabulary final : public Vocabulary {
public:
    GoodsVocabulary(const village::Rules& rules, std::vector<village::GoodIndex>& named)
        : rules_(rules), named_(named) {}

    Result<Operand> name(std::string_view id) override {
        return indexOfId(rules_.goods, id, "good").map([this](village::GoodIndex good) {
            const auto slot = static_cast<std::size_t>(std::ranges::find(named_, good) - named_.begin());
            if (slot == named_.size()) {
                named_.push_back(good);
            }
            return Operand{.slot = slot};
        });
    }

    Result<Operand> call(std::string_view function, std::span<const CallArgument> /*arguments*/) override {
        return fail("", inQuotes(function) + " can't be used here; compare goods, as in wood >= 100");
    }

private:
    const village::Rules& rules_;
    std::vector<village::GoodIndex>& named_;
};

} // namespace

Result<StockTarget> StockTarget::parse(std::string_view text, const village::Rules& rules) {
    StockTarget target;
    GoodsVocabulary vocabulary(rules, target.goods_);
    auto expression = Expression::parseStatement(text, vocabulary);
    if (!expression) {
        return fail(expression.error());
    }
    if (target.goods_.empty()) {
        return fail("", "names no good; write, for example, " + rules.goods.front().id + " >= 100");
    }
    target.expression_ = std::move(*expression);
    std::vector<std::string> terms;
    for (const Formula& term : target.expression_.terms) {
        using Code = Instruction::Code;
        const bool plain = std::ranges::equal(
            term.program, std::array{Code::Slot, Code::Constant, Code::AtLeast}, {}, &Instruction::code);
        terms.push_back(plain ? shortNumber(term.program[1].constant) + ' ' +
                                    rules.goods[target.goods_[term.program[0].slot]].name
                              : term.text);
    }
    target.words_ = listInWords(terms);
    return target;
}

std::optional<double> StockTarget::reachedWithin(double hours, std::span<const double> stock,
                                                 std::span<const double> perHour) const {
    std::vector<double> row(goods_.size());
    const auto holdsAfter = [&](const Formula& formula, double elapsed) {
        for (std::size_t slot = 0; slot < row.size(); ++slot) {
            row[slot] = stock[goods_[slot]] + perHour[goods_[slot]] * elapsed;
        }
        return formula.evaluate(row) != 0;
    };
    if (holdsAfter(expression_.whole, 0)) {
        return 0;
    }
    // The whole can come true only at a moment when one of its terms does, and may not stay so.
    std::optional<double> first;
    for (const Formula& term : expression_.terms) {
        if (!holdsAfter(term, hours) || holdsAfter(term, 0)) {
            continue;
        }
        double early = 0;
        double late = hours;
        while (late - early > 1e-11 * (1 + late)) {
            const double middle = (early + late) / 2;
            (holdsAfter(term, middle) ? late : early) = middle;
        }
        if (holdsAfter(expression_.whole, late)) {
            first = std::min(late, first.value_or(late));
        }
    }
    return first;
}

} // namespace lw::timeline
