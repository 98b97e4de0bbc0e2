#pragma once

#include <algorithm>
#include <list>
#include <memory>
#include <mutex>

namespace lw::planner {

/// The results that were last asked for, shared between threads.
template <class Key, class Value>
class Memo {
public:
    explicit Memo(std::size_t size) : size_(size) {}

    /// `make` runs without the lock, and gives null if it was stopped.
    template <class Make>
    std::shared_ptr<const Value> get(const Key& key, const Make& make) {
        if (auto known = find(key)) {
            return known;
        }
        std::shared_ptr<const Value> made = make();
        if (made) {
            const std::scoped_lock lock(mutex_);
            entries_.emplace_front(key, made);
            if (entries_.size() > size_) {
                entries_.pop_back();
            }
        }
        return made;
    }

private:
    using Entry = std::pair<Key, std::shared_ptr<const Value>>;

    std::shared_ptr<const Value> find(const Key& key) {
        const std::scoped_lock lock(mutex_);
        const auto found = std::ranges::find(entries_, key, &Entry::first);
        if (found == entries_.end()) {
            return nullptr;
        }
        entries_.splice(entries_.begin(), entries_, found);
        return found->second;
    }

    std::size_t size_;
    std::mutex mutex_;
    std::list<Entry> entries_;
};

} // namespace lw::planner
