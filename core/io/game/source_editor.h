#pragma once

#include "core/base/json.h"
#include "core/io/game/source_value.h"

namespace lw::io {

/// Changes values in a source file and adds new ones, written as those around them are.
class SourceEditor {
public:
    /// `list` holds the objects whose quotes, keys and colours set the style. Both must outlive the editor.
    SourceEditor(std::string_view source, const SourceValue& list, bool json);

    void replace(const SourceValue& old, const std::string& key, const Json& value);
    /// `added` is an object or a list, as the container is. `model` is laid out as it should be: for a
    /// list, one of its items.
    void append(const SourceValue& container, const Json& added, const SourceValue* model);

    /// The source with all changes made.
    std::string text() const;

private:
    struct Splice {
        std::size_t first = 0;
        std::size_t count = 0;
        std::string text;
    };

    std::size_t offsetOf(std::string_view part) const { return part.data() - source_.data(); }
    std::string indentAt(std::size_t offset) const;
    std::string keyText(const std::string& key) const;
    std::string valueText(const std::string& key, const Json& value, const SourceValue* model,
                          const std::string& indent) const;

    std::string_view source_;
    std::string newline_;
    std::string indentStep_ = "  ";
    char quote_ = '"';
    /// Nothing if keys go without.
    std::optional<char> keyQuote_;
    bool json_;
    std::vector<Splice> splices_;
};

} // namespace lw::io
