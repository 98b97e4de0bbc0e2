#pragma once

#include "core/economy/production.h"
#include "core/map/map.h"

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace lw::javascript {

/// An answer for package/replies.js, which reads the values in the order in which they were added. JSON would
/// take longer to write and to parse than a village takes to make.
class Reply {
public:
    /// Each forgets the last answer.
    void startSuccess();
    void startFailure(const Diagnostics& problems);

    void add(const Diagnostics& problems);
    void add(const std::vector<std::string>& texts);
    /// The cells aren't copied, so the map must live until the answer has been read.
    void add(const Map& map);
    void add(const village::Rules& rules, const village::Building& building, const economy::Rate& rate);

    /// The numbers, of which the first two are the address and the size of the texts, joined in UTF-8.
    const double* finish();

private:
    void start(bool succeeded);
    void addNumber(double number) { numbers_.push_back(number); }
    void addFlag(bool flag) { addNumber(flag ? 1 : 0); }
    void addCount(std::size_t count) { addNumber(static_cast<double>(count)); }
    void addText(std::string_view text);
    void addLayer(const Layer& layer);
    void addMarker(const Marker& marker);
    void addFlows(const village::Rules& rules, std::span<const economy::Flow> flows);

    std::vector<double> numbers_;
    std::string texts_;
};

} // namespace lw::javascript
