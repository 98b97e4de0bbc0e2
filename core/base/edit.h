#pragma once

#include "core/base/json.h"

#include <memory>
#include <string>
#include <vector>

namespace lw {

/// One change to a project's JSON. Every way of editing a project comes down to a list of these.
struct Edit {
    JsonPath path;
    /// Null removes the key or list item.
    std::shared_ptr<const Json> value;

    static Edit setNumber(JsonPath path, double value);
    static Edit setText(JsonPath path, const std::string& value);
    static Edit setFlag(JsonPath path, bool value);
    static Edit setJson(JsonPath path, Json value);
    static Edit remove(JsonPath path);

    /// Reads PATH=VALUE, where VALUE is JSON, or else text.
    static Result<Edit> parse(std::string_view assignment);
};

using Edits = std::vector<Edit>;

/// Changes `root`. The path's parent must exist; an index one past a list's end appends. Assumed marks
/// at and above the path are dropped, since the designer has now decided.
Result<void> applyEdit(Json& root, const Edit& edit);

} // namespace lw
