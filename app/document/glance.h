#pragma once

namespace lw::app {

/// While one lives, the maps that its thread asks for are only to be shown. The game's generator isn't waited
/// for then: a stand-in comes at once, and the workspace's mapChanged() follows when the real map has.
class Glance {
public:
    Glance() { ++depth(); }
    ~Glance() { --depth(); }
    Glance(const Glance&) = delete;
    Glance& operator=(const Glance&) = delete;

    static bool isUnderWay() { return depth() > 0; }

private:
    static int& depth() {
        thread_local int count = 0;
        return count;
    }
};

} // namespace lw::app
