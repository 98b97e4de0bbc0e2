#include "core/survey/condition.h"

#include "core/base/ids.h"

#include <algorithm>

namespace lw {
namespace {

class MetricVocabulary final : public Vocabulary {
public:
    MetricVocabulary(const MapKind& kind, Condition& condition)
        : infos_(kind.metrics()), condition_(condition) {}

    Result<Operand> name(std::string_view name) override {
        return findMetric(infos_, name).map([this](MetricIndex metric) {
            return Operand{.slot = condition_.slotFor(metric)};
        });
    }

    Result<Operand> call(std::string_view function, std::span<const CallArgument> /*arguments*/) override {
        return fail("", inQuotes(function) +
                            " is followed by a bracket, but conditions on maps have no functions");
    }

private:
    std::vector<MetricInfo> infos_;
    Condition& condition_;
};

} // namespace

Result<MetricIndex> findMetric(const std::vector<MetricInfo>& metrics, std::string_view id) {
    return indexOfId(metrics, id, "metric").map([](std::size_t index) { return MetricIndex{index}; });
}

Result<Condition> Condition::parse(std::string_view text, const MapKind& kind) {
    Condition condition;
    MetricVocabulary vocabulary(kind, condition);
    auto expression = Expression::parseStatement(text, vocabulary);
    if (!expression) {
        return fail(expression.error());
    }
    condition.terms = std::move(expression->terms);
    return condition;
}

std::size_t Condition::slotFor(MetricIndex metric) {
    const auto slot = static_cast<std::size_t>(std::ranges::find(metrics, metric) - metrics.begin());
    if (slot == metrics.size()) {
        metrics.push_back(metric);
    }
    return slot;
}

bool Condition::holds(std::span<const double> row) const {
    return std::ranges::all_of(terms, [row](const Formula& term) { return term.evaluate(row) != 0; });
}

} // namespace lw
