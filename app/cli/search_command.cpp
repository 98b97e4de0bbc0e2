#include "app/cli/output.h"
#include "app/cli/scan_arguments.h"
#include "app/cli/shared_arguments.h"
#include "app/cli/survey_commands.h"
#include "core/base/text.h"
#include "core/io/files/streamed_file.h"
#include "core/survey/search.h"
#include "core/survey/share.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace lw::app {
namespace {

constexpr int defaultRankedLimit = 10;

/// Writes hits as they come, so that a search that matches every seed needs no more memory than any other.
class HitWriter {
public:
    HitWriter(const Output& output, Format format, const std::optional<std::string>& rankedBy)
        : out_(output.file()), format_(format), ranked_(rankedBy.has_value()) {
        if (format == Format::Json) {
            out_.write("{\n  \"seeds\": [");
        } else if (format == Format::Csv) {
            out_.write(rankedBy ? "seed," + *rankedBy + '\n' : "seed\n");
        }
    }

    bool write(const std::vector<SearchHit>& hits) {
        std::string text;
        for (const SearchHit& hit : hits) {
            if (format_ == Format::Json) {
                text += fmt::format("{}\n    \"{}\"", std::exchange(any_, true) ? "," : "", hit.seed);
            } else if (ranked_) {
                text += fmt::format("{}{}{}\n", hit.seed, format_ == Format::Csv ? ',' : '\t',
                                    exactNumber(hit.value));
            } else {
                text += std::to_string(hit.seed) + '\n';
            }
        }
        return out_.write(text);
    }

    Result<void> finish(const Search& search) {
        const std::vector<SearchHit> hits = search.hits();
        write(hits);
        if (format_ == Format::Json) {
            Json rest{
                {"scanned", search.scanned()}, {"matched", search.matched()}, {"conditions", Json::array()}};
            for (std::size_t term = 0; term < search.passed().size(); ++term) {
                rest["conditions"].push_back(
                    {{"text", search.query().condition.terms[term].text}, {"passed", search.passed()[term]}});
            }
            if (ranked_) {
                Json& values = rest["values"] = Json::array();
                for (const SearchHit& hit : hits) {
                    values.push_back(jsonNumber(hit.value));
                }
                rest["tied_with_last"] = search.tiedWithLast();
            }
            rest["remaining"] = search.remaining() ? Json(search.remaining()->text()) : Json();
            out_.write((any_ ? "\n  ]," : "],") + formatJson(rest).substr(1));
        }
        return out_.finish();
    }

private:
    io::StreamedFile out_;
    Format format_;
    bool ranked_;
    bool any_ = false;
};

void printSearchSummary(const Search& search) {
    printMessage(fmt::format("{} of {} seeds matched.", groupedDigits(search.matched()),
                             groupedDigits(search.scanned())));
    for (std::size_t term = 0; term < search.passed().size(); ++term) {
        const std::uint64_t passed = search.passed()[term];
        printMessage(fmt::format("{:>12} {:>8}  {}", groupedDigits(passed),
                                 percentText(Share{passed, search.scanned()}.value()),
                                 search.query().condition.terms[term].text));
    }
    if (search.matched() == 0) {
        printMessage(whyNoHits(search));
    }
    if (search.tiedWithLast() > 0) {
        printMessage(tieInWords(search));
    }
    if (search.remaining()) {
        printMessage("To go on, use --seeds " + search.remaining()->text());
    }
}

class SearchCommand final : public Command {
public:
    void declare(Arguments& arguments) override {
        kind_.declare(arguments);
        scan_.declare(arguments);
        arguments.text("--where", where_, "The condition, such as \"iron >= 20 and distance.iron < 5\"");
        arguments.text("--highest", highest_, "List the matches with the most of this metric, best first");
        arguments.text("--lowest", lowest_, "List the matches with the least of this metric, best first");
        arguments.integer("--limit", limit_, {1, std::numeric_limits<int>::max()},
                          "Stop at this many matches; or how many to rank (default: 10)");
        output_.declare(arguments);
    }

    Result<ExitStatus> run(const Project& project) override {
        const auto choice = kind_.resolve(project);
        const auto seeds = scan_.seeds();
        const auto format = output_.format();
        if (const Diagnostics problems = problemsOf(choice, seeds, format); !problems.empty()) {
            return fail(problems);
        }
        const auto query = queryOf(*choice->kind, *seeds);
        if (!query) {
            return fail(query.error());
        }
        Search search(*query);
        HitWriter writer(output_, *format, highest_ ? highest_ : lowest_);
        ScanProgress progress(scan_.threads(), static_cast<double>(seeds->count()));
        search.run(*choice->kind->generator(choice->variant), progress.options(), [&] {
            const std::vector<SearchHit> hits = query->ranking ? std::vector<SearchHit>() : search.takeHits();
            if (!hits.empty() && !output_.file()) {
                progress.clear();
            }
            const bool written = writer.write(hits);
            progress.report(search.scanned());
            return written ? ScanFlow::Continue : ScanFlow::Stop;
        });
        progress.clear();
        return writer.finish(search).map([&] {
            if (*format != Format::Json) {
                printSearchSummary(search);
            }
            return progress.interrupted() ? interruptedStatus
                   : search.matched() > 0 ? ExitStatus::Done
                                          : ExitStatus::CheckFailed;
        });
    }

private:
    Result<SearchQuery> queryOf(const MapKind& kind, const SeedRange& seeds) const {
        if (highest_ && lowest_) {
            return fail("--lowest", "can't be combined with --highest");
        }
        if (!where_ && !highest_ && !lowest_) {
            return fail("--where", "is required, unless --highest or --lowest ranks every seed");
        }
        const auto condition = where_ ? Condition::parse(*where_, kind) : Condition();
        if (!condition) {
            return failWithin("--where", condition.error());
        }
        SearchQuery query{*condition, seeds};
        if (highest_ || lowest_) {
            const auto metric = findMetric(kind.metrics(), highest_ ? *highest_ : *lowest_);
            if (!metric) {
                return failWithin(highest_ ? "--highest" : "--lowest", metric.error());
            }
            query.ranking = {*metric, highest_ ? Ranking::Order::Highest : Ranking::Order::Lowest};
            query.limit = defaultRankedLimit;
        }
        query.limit = limit_ > 0 ? limit_ : query.limit;
        return query;
    }

    KindArguments kind_;
    ScanArguments scan_;
    std::optional<std::string> where_;
    std::optional<std::string> highest_;
    std::optional<std::string> lowest_;
    int limit_ = 0;
    Output output_{{Format::Text, Format::Json, Format::Csv}};
};

} // namespace

std::unique_ptr<Command> makeSearchCommand() {
    return std::make_unique<SearchCommand>();
}

} // namespace lw::app
