#include "core/survey/survey.h"

#include "core/base/text.h"
#include "core/base/worker.h"

#include <atomic>
#include <charconv>
#include <mutex>

namespace lw {

void Survey::add(const Generator& generator, const SeedRange& seeds, const ScanOptions& options,
                 const std::function<void()>& progress) {
    scanSeeds(generator, metrics, seeds, options, [&](const ScanBatch& batch) {
        for (std::size_t i = 0; i < batch.count; ++i) {
            const std::span row = batch.row(i);
            for (std::size_t metric = 0; metric < row.size(); ++metric) {
                distributions[metric].add(row[metric]);
            }
        }
        count += batch.count;
        if (progress) {
            progress();
        }
        return ScanFlow::Continue;
    });
}

void TileFrequencies::add(const Map& map) {
    if (maps++ == 0) {
        size = map.size;
        shape = map.shape;
        classes = map.terrain().classes;
        zones = map.zones;
        counts.assign(size.area() * classes.size(), 0);
    }
    std::uint64_t* tile = counts.data();
    const std::size_t stride = classes.size();
    for (const Layer::Cell cell : map.terrain().cells) {
        ++tile[cell];
        tile += stride;
    }
}

void TileFrequencies::add(const TileFrequencies& other) {
    if (maps == 0) {
        *this = other;
    } else if (other.maps > 0) {
        maps += other.maps;
        std::ranges::transform(counts, other.counts, counts.begin(), std::plus());
    }
}

bool TileFrequencies::add(const Generator& generator, const SeedRange& seeds, const ScanOptions& options) {
    std::atomic<std::uint64_t> next = 0;
    std::mutex mutex;
    TileFrequencies added;
    runOnThreads(static_cast<int>(std::min<std::uint64_t>(options.threads, seeds.count())), [&] {
        TileFrequencies own;
        for (std::uint64_t i = next++; i < seeds.count() && !options.stop.stop_requested(); i = next++) {
            own.add(generator.generate(seeds.at(i), StageIndex::Last));
        }
        const std::scoped_lock lock(mutex);
        added.add(own);
    });
    if (added.maps < seeds.count()) {
        return false;
    }
    add(added);
    return true;
}

double TileFrequencies::largestShare(std::size_t terrain) const {
    double largest = 0;
    forEachTile(size, [&](Tile tile) { largest = std::max(largest, share(terrain, tile)); });
    return largest;
}

std::string metricsHeading(const MapKind& kind, std::span<const MetricIndex> metrics, char separator) {
    const std::vector<MetricInfo> infos = kind.metrics();
    std::string line = "seed";
    for (const MetricIndex metric : metrics) {
        line += separator + infos[static_cast<std::size_t>(metric)].id;
    }
    return line + '\n';
}

void appendMetricLines(std::string& out, const ScanBatch& batch, char separator, std::string_view leading) {
    const auto append = [&out](auto whole) {
        std::array<char, 24> digits{};
        out.append(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), whole).ptr);
    };
    for (std::size_t i = 0; i < batch.count; ++i) {
        out += leading;
        append(batch.first + i);
        for (const double value : batch.row(i)) {
            out += separator;
            if (std::abs(value) < 1e9 && static_cast<int>(value) == value) {
                append(static_cast<int>(value));
            } else if (!std::isnan(value)) {
                out += exactNumber(value);
            }
        }
        out += '\n';
    }
}

} // namespace lw
