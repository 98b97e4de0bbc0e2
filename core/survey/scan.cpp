#include "core/survey/scan.h"

#include "core/base/halt.h"
#include "core/base/worker.h"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <condition_variable>
#include <mutex>
#include <thread>
#include <utility>

#ifdef __linux__
#include <sched.h>
#endif

namespace lw {
namespace {

/// Batches grow until they take about this long: cheap to hand over, yet prompt for a slow kind of map.
constexpr std::chrono::microseconds batchTime{1000};
constexpr std::size_t maxBatchValues = 8192;
/// How far the other threads may run ahead of one that the system has paused.
constexpr std::size_t slotsPerThread = 8;

class OrderedScan {
public:
    OrderedScan(const SeedRange& seeds, std::size_t metricCount, int threads, std::stop_token stop,
                const std::function<ScanFlow(const ScanBatch&)>& consume)
        : seeds_(seeds), metricCount_(metricCount), stop_(std::move(stop)), consume_(consume),
          slots_(slotsPerThread * threads) {}

    void work(Meter& meter) {
        const std::size_t maxSize = std::max<std::size_t>(maxBatchValues / (metricCount_ + 1), 1);
        std::size_t size = 1;
        while (Slot* slot = claim(size)) {
            const auto start = std::chrono::steady_clock::now();
            if (!fill(*slot, meter)) {
                return end();
            }
            if (std::chrono::steady_clock::now() - start < batchTime) {
                size = std::min(2 * size, maxSize);
            }
            deliver(*slot);
        }
    }

    void end() {
        const std::scoped_lock lock(mutex_);
        ended_ = true;
        freed_.notify_all();
    }

private:
    struct Slot {
        Seed first = 0;
        std::size_t count = 0;
        std::vector<double> values;
        bool filled = false;
    };

    Slot* claim(std::size_t size) {
        std::unique_lock lock(mutex_);
        freed_.wait(lock, [this] { return ended_ || claimed_ - consumed_ < slots_.size(); });
        if (ended_ || seedsClaimed_ == seeds_.count()) {
            return nullptr;
        }
        Slot& slot = slots_[claimed_++ % slots_.size()];
        slot.first = seeds_.at(seedsClaimed_);
        slot.count = std::min<std::uint64_t>(size, seeds_.consecutiveFrom(seedsClaimed_));
        seedsClaimed_ += slot.count;
        return &slot;
    }

    bool fill(Slot& slot, Meter& meter) const {
        slot.values.resize(slot.count * metricCount_);
        for (std::size_t i = 0; i < slot.count; ++i) {
            if (stop_.stop_requested() || ended_.load(std::memory_order_relaxed)) {
                return false;
            }
            meter.measure(slot.first + i, {slot.values.data() + i * metricCount_, metricCount_});
        }
        return true;
    }

    /// Whoever fills the oldest slot consumes it, and every filled one behind it.
    void deliver(Slot& filled) {
        std::unique_lock lock(mutex_);
        filled.filled = true;
        while (!ended_) {
            Slot& oldest = slots_[consumed_ % slots_.size()];
            if (!std::exchange(oldest.filled, false)) {
                return;
            }
            lock.unlock();
            const ScanFlow flow = consume_({oldest.first, oldest.count, metricCount_, oldest.values.data()});
            lock.lock();
            ++consumed_;
            if (flow == ScanFlow::Stop) {
                ended_ = true;
            }
            freed_.notify_all();
        }
    }

    const SeedRange& seeds_;
    std::size_t metricCount_;
    std::stop_token stop_;
    const std::function<ScanFlow(const ScanBatch&)>& consume_;

    std::mutex mutex_;
    std::condition_variable freed_;
    std::vector<Slot> slots_;
    std::uint64_t seedsClaimed_ = 0;
    std::uint64_t claimed_ = 0;
    std::uint64_t consumed_ = 0;
    std::atomic<bool> ended_ = false;
};

} // namespace

int availableThreads() {
    auto cores = static_cast<int>(std::thread::hardware_concurrency());
#ifdef __linux__
    if (cpu_set_t allowed; sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
        cores = CPU_COUNT(&allowed);
    }
#endif
    return std::clamp(cores, 1, maxThreads);
}

void scanSeeds(const Generator& generator, std::span<const MetricIndex> metrics, const SeedRange& seeds,
               const ScanOptions& options, const std::function<ScanFlow(const ScanBatch&)>& consume) {
    const auto threads = static_cast<int>(std::clamp<std::uint64_t>(options.threads, 1, seeds.count()));
    OrderedScan scan(seeds, metrics.size(), threads, options.stop, consume);
    runOnThreads(threads, [&] {
        try {
            scan.work(*generator.meter(metrics, StageIndex::Last));
        } catch (const Halt&) {
            scan.end();
            // A stop also breaks off the wait for a map.
            if (!options.stop.stop_requested()) {
                throw;
            }
        } catch (...) {
            // The other threads would wait for this one's batch for ever.
            scan.end();
            throw;
        }
    });
}

std::vector<MetricIndex> allMetrics(const MapKind& kind) {
    std::vector<MetricIndex> metrics(kind.metrics().size());
    for (std::size_t i = 0; i < metrics.size(); ++i) {
        metrics[i] = MetricIndex{i};
    }
    return metrics;
}

} // namespace lw
