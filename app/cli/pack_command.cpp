#include "app/cli/command.h"
#include "app/cli/scan_arguments.h"
#include "app/paint/headless.h"
#include "app/paint/qt_values.h"
#include "app/publish/level_pack.h"
#include "core/base/ids.h"

#include <fmt/format.h>

namespace lw::app {
namespace {

class PackCommand final : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.text("-o,--output", folder_, "The folder to write; it is made if need be");
        arguments.choice("--format", format_, packFormatIds, "The maps' format (default: json)");
        arguments.custom(
            "--seeds", "A..B,C",
            [this](const std::string& text) {
                return SeedRange::parse(text).map([this](const SeedRange& seeds) { seeds_ = seeds; });
            },
            "Pack these seeds in place of the bookmarks and layouts");
        arguments.text("--kind", kind_, "Those seeds' kind of map (default: village)");
        arguments.text("--biome", biome_, "Their biome's id (default: the first)");
    }

    Result<ExitStatus> run(const Project& project) override {
        if (!folder_) {
            return fail("-o", "name the pack's folder, such as -o levels");
        }
        if (!seeds_ && (kind_ || biome_)) {
            return fail(kind_ ? "--kind" : "--biome", "goes with --seeds");
        }
        if (format_ != PackFormat::Json && format_ != PackFormat::Csv) {
            ensureHeadlessApplication();
        }
        return (seeds_ ? listedLevels(project) : levelsOf(project))
            .and_then([&](const std::vector<PackLevel>& levels) {
                return writePack(project, levels, format_, qt(*folder_));
            })
            .map([](const std::vector<std::string>& notices) {
                std::ranges::for_each(notices, printMessage);
                return ExitStatus::Done;
            });
    }

private:
    Result<std::vector<PackLevel>> listedLevels(const Project& project) const {
        if (seeds_->count() > maxBookmarks) {
            return fail("--seeds",
                        fmt::format("a pack takes at most {} seeds, not {}", maxBookmarks, seeds_->count()));
        }
        const auto kind = kind_ ? project.kind(*kind_) : project.kinds().front();
        if (!kind) {
            return failWithin("--kind", kind.error());
        }
        const std::vector<Variant> variants = (*kind)->variants();
        const auto variant = indexOfId(variants, biome_.value_or(variants.front().id), "biome");
        if (!variant) {
            return failWithin("--biome", variant.error());
        }
        std::vector<PackLevel> levels;
        while (levels.size() < seeds_->count()) {
            const Bookmark listed{{(*kind)->id(), variants[*variant].id}, seeds_->at(levels.size())};
            const auto marked = findBookmark(project, listed.source, listed.seed);
            levels.push_back(levelOf(project, marked ? project.bookmarks()[*marked] : listed));
        }
        return levels;
    }

    std::optional<std::string> folder_;
    PackFormat format_ = PackFormat::Json;
    std::optional<SeedRange> seeds_;
    std::optional<std::string> kind_;
    std::optional<std::string> biome_;
};

} // namespace

std::unique_ptr<Command> makePackCommand() {
    return std::make_unique<PackCommand>();
}

} // namespace lw::app
