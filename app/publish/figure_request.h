#pragma once

#include "app/publish/map_request.h"
#include "app/publish/plan_question.h"
#include "core/planner/tuning/sensitivity.h"
#include "core/survey/seed_range.h"

#include <variant>

// What a figure shows, as types. Views are given these, and never a recipe's command-line words.
namespace lw::app {

/// One of the economy's charts.
struct ChartChoice {
    std::string id;
    /// Empty for all.
    std::vector<std::string> biomes;
};

/// One of the charts that a kind of map offers.
struct ComparisonChoice {
    std::string id;
};

struct TableChoice {
    std::string id;
};

struct SurveyChoice {
    struct Distribution {
        std::string metric;
        bool allVariants;
    };
    struct Sweep {
        std::string metric;
        /// As Variation::parse reads it.
        std::string variation;
    };
    struct Scatter {
        std::string across;
        std::string up;
    };
    struct Heat {
        std::string terrain;
    };
    struct Appearances {};

    std::optional<SeedRange> seeds;
    std::variant<Distribution, Sweep, Scatter, Heat, Appearances> of;
};

struct PlanChoice {
    PlanQuestion question;
    /// The study of all biomes, rather than the plan.
    bool study = false;
};

struct TimelineChoice {
    /// A condition on the stock.
    std::string until;
};

struct OptionsChoice {
    /// 0 keeps all that the page was last asked.
    int rank = 0;
    std::vector<std::string> rates;
    std::vector<std::string> metrics;
    /// The id of the group that is charted.
    std::string chart;
};

/// Release 1 marked some charts only with the id of the view that they were in.
struct ViewChoice {
    std::string id;
};

struct FigureRequest {
    /// The kind of map to show with it; empty to keep the present one.
    std::string kind;
    /// Empty to keep the present one.
    std::string variant;
    std::optional<Seed> seed;
    /// NAME=CHOICE.
    std::vector<std::string> assumed;
    std::string good;
    /// Which of the good's makers; empty for the best.
    std::string building;
    /// Nothing for maps and surveys, which have none.
    std::optional<economy::Conditions> conditions;
    std::variant<MapRequest, ChartChoice, planner::SensitivityRequest, ComparisonChoice, TableChoice,
                 SurveyChoice, PlanChoice, TimelineChoice, OptionsChoice, ViewChoice>
        subject;

    /// Null if its subject is of another type.
    template <class Subject>
    const Subject* as() const {
        return std::get_if<Subject>(&subject);
    }

    template <class Page>
    const Page* surveyed() const {
        const auto* survey = as<SurveyChoice>();
        return survey != nullptr ? std::get_if<Page>(&survey->of) : nullptr;
    }
};

/// Options that the recipe lacks or has wrong keep their defaults.
FigureRequest requestIn(const io::Recipe& recipe, const Project& project);

} // namespace lw::app
