#pragma once

#include <QPointer>

#include <functional>
#include <utility>

namespace lw::app {

/// While one lives, the maps that its thread asks for are only to be shown. The game's generator is hardly
/// waited for then: a stand-in comes in its place, and once it has delivered, the workspace's mapChanged()
/// and `again`.
struct Glance {
    explicit Glance(QObject* by = nullptr, std::function<void()> retry = {})
        : owner(by), again(std::move(retry)), outer(std::exchange(innermost(), this)) {}
    ~Glance() { innermost() = outer; }
    Glance(const Glance&) = delete;
    Glance& operator=(const Glance&) = delete;

    /// Null if none is under way.
    static const Glance*& innermost() {
        thread_local const Glance* glance = nullptr;
        return glance;
    }

    QPointer<QObject> owner;
    std::function<void()> again;
    const Glance* outer;
};

} // namespace lw::app
