#include "core/base/json.h"
#include "core/base/text.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <unordered_set>

namespace lw {
namespace {

std::string lineAndColumn(std::string_view text, std::size_t offset) {
    const std::string_view before = text.substr(0, offset);
    const std::size_t lineStart = before.rfind('\n') + 1;
    return fmt::format("line {}, column {}", std::ranges::count(before, '\n') + 1,
                       characterCount(before.substr(lineStart)) + 1);
}

/// The cause in the library's message, without its error code, position and echo of the input.
std::string syntaxCause(std::string_view message) {
    const std::size_t dash = message.find(" - ");
    message.remove_prefix(dash != std::string_view::npos ? dash + 3 : message.find("] ") + 2);
    return std::string(message.substr(0, std::min<std::size_t>(message.find("; last read"), 120)));
}

/// Builds the tree itself: the library's builder has no depth limit and is quadratic in an object's keys.
class BoundedBuilder final : public nlohmann::json_sax<Json> {
public:
    explicit BoundedBuilder(std::string_view text) : text_(text) {}

    bool null() override { return add(nullptr); }
    bool boolean(bool value) override { return add(value); }
    bool number_integer(number_integer_t value) override { return add(value); }
    bool number_unsigned(number_unsigned_t value) override { return add(value); }
    bool number_float(number_float_t value, const string_t& /*source*/) override { return add(value); }
    bool string(string_t& value) override { return add(std::move(value)); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return open(); }
    bool start_array(std::size_t /*size*/) override { return open(); }

    bool key(string_t& name) override {
        Level& level = levels_.back();
        if (!level.seen.insert(name).second) {
            problems_.push_back({(place() / name).text(), "this key appears twice; keep one of them"});
        }
        level.keys.push_back(std::move(name));
        return problems_.size() < 100;
    }

    bool end_object() override {
        Level level = close();
        Json::object_t members;
        members.reserve(level.keys.size());
        for (std::size_t i = 0; i < level.keys.size(); ++i) {
            members.emplace_back(std::move(level.keys[i]), std::move(level.values[i]));
        }
        return add(std::move(members));
    }

    bool end_array() override { return add(close().values); }

    bool parse_error(std::size_t position, const std::string& token, const Json::exception& error) override {
        std::string cause = syntaxCause(error.what());
        const std::size_t offset = std::min(position - 1, text_.size());
        const std::string here = lowerAscii(text_.substr(offset - std::min<std::size_t>(offset, 1), 9));
        if (offset == text_.size()) {
            cause =
                trim(text_).empty() ? "the file is empty" : "the text ends early; the file may be cut short";
        } else if (here.find("nan") < 2 || here.find("inf") < 2) {
            cause = "NaN and infinity are not allowed; write a finite number";
        } else if (token.ends_with('<') && text_.substr(offset).starts_with("<<<<<<<")) {
            cause = "this is an unresolved merge conflict";
        }
        const std::string path = place(true).text();
        problems_.push_back({lineAndColumn(text_, offset) + (path.empty() ? "" : " (at " + path + ")"),
                             "not valid JSON: " + cause});
        return false;
    }

    Result<Json> take() {
        if (!problems_.empty()) {
            return fail(std::move(problems_));
        }
        return Result<Json>(tl::in_place, std::move(root_.front()));
    }

private:
    struct Level {
        std::vector<std::string> keys;
        Json::array_t values;
        std::unordered_set<std::string> seen;
    };

    /// The innermost open object or list, or the value being read in it.
    JsonPath place(bool withValue = false) const {
        JsonPath path;
        for (std::size_t i = 0; i < levels_.size(); ++i) {
            const Level& level = levels_[i];
            const bool innermost = i + 1 == levels_.size();
            if (level.keys.size() > level.values.size() && (withValue || !innermost)) {
                path = path / level.keys.back();
            } else if (!innermost) {
                path = path / std::to_string(level.values.size());
            }
        }
        return path;
    }

    bool add(Json value) {
        (levels_.empty() ? root_ : levels_.back().values).push_back(std::move(value));
        return true;
    }

    bool open() {
        if (levels_.size() == maxJsonDepth) {
            problems_.push_back(
                {place().keys().front(), fmt::format("nested more than {} levels deep", maxJsonDepth)});
            return false;
        }
        levels_.emplace_back();
        return true;
    }

    Level close() {
        Level level = std::move(levels_.back());
        levels_.pop_back();
        return level;
    }

    std::string_view text_;
    std::vector<Level> levels_;
    Json::array_t root_;
    Diagnostics problems_;
};

} // namespace

Result<Json> parseJson(std::string_view text) {
    if (text.size() > maxInputBytes) {
        return fail("", fmt::format("larger than the limit of {} MB", maxInputBytes >> 20U));
    }
    BoundedBuilder builder(text);
    // The library takes a zero byte for the end, and would pass over whatever follows.
    if (const std::size_t zero = text.find('\0');
        Json::sax_parse(text, &builder) && zero != std::string_view::npos) {
        return fail(lineAndColumn(text, zero), "not valid JSON: a zero byte follows its end");
    }
    return builder.take();
}

} // namespace lw
