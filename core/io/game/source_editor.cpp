#include "core/io/game/source_editor.h"

#include "core/base/text.h"
#include "core/io/game/game_biomes.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace lw::io {
namespace {

std::optional<char> quoteOf(std::string_view written) {
    return written.find_first_of("\"'`") == 0 ? std::optional(written.front()) : std::nullopt;
}

std::string quotedText(const std::string& text, char quote) {
    const std::string json = Json(text).dump();
    std::string out(1, quote);
    for (std::size_t at = 1; at + 1 < json.size(); ++at) {
        if (json[at] == '\\') {
            const char escaped = json[++at];
            out += escaped == '"' && quote != '"' ? "" : "\\";
        } else if (json[at] == quote || (quote == '`' && json.compare(at, 2, "${") == 0)) {
            out += '\\';
        }
        out += json[at];
    }
    return out + quote;
}

/// As the model has its colour: a number in hex or decimal, or text, in capitals or not.
std::string colorText(Color color, const SourceValue* model, char quote) {
    const std::string_view literal = model != nullptr ? model->literal : "";
    const std::string digits = literal.find_first_of("ABCDEF") != std::string_view::npos
                                   ? fmt::format("{:06X}", color.rgb)
                                   : fmt::format("{:06x}", color.rgb);
    if (model == nullptr || model->type != SourceValue::Type::Number) {
        return quotedText('#' + digits, quote);
    }
    return lowerAscii(literal).starts_with("0x") ? std::string(literal.substr(0, 2)) + digits
                                                 : std::to_string(color.rgb);
}

/// Whether the object has a line for each member, or for several.
bool isSpreadOverLines(const SourceValue* object) {
    return object != nullptr && object->type == SourceValue::Type::Object && !object->parts.empty() &&
           object->parts.front().startsLine;
}

} // namespace

SourceEditor::SourceEditor(std::string_view source, const SourceValue& list, bool json)
    : source_(source), json_(json) {
    const std::size_t lineEnd = source.find_first_of("\r\n", offsetOf(list.literal));
    const std::string_view ending = source.substr(std::min(lineEnd, source.size()), 2);
    newline_ = ending == "\r\n" ? "\r\n" : ending.starts_with('\r') ? "\r" : "\n";
    keyQuote_ = json ? std::optional('"') : std::nullopt;
    for (const SourceValue& item : list.parts) {
        if (const SourceValue* id = item.member("id")) {
            quote_ = quoteOf(id->literal).value_or(quote_);
            keyQuote_ = quoteOf(id->writtenKey);
            const std::string outer = indentAt(offsetOf(item.literal));
            const std::string inner = indentAt(offsetOf(id->writtenKey));
            indentStep_ = inner.size() > outer.size() ? inner.substr(outer.size()) : indentStep_;
        }
    }
}

void SourceEditor::replace(const SourceValue& old, const std::string& key, const Json& value) {
    splices_.push_back({offsetOf(old.literal), old.literal.size(),
                        valueText(key, value, &old, indentAt(offsetOf(old.literal)))});
}

void SourceEditor::append(const SourceValue& container, const Json& added, const SourceValue* model) {
    const std::size_t close = offsetOf(container.literal) + container.literal.size() - 1;
    // After any comments, which belong to what stands before them.
    const std::size_t tail = source_.find_last_not_of(" \t\r\n", close - 1) + 1;
    const bool closesBelow =
        source_.substr(tail, close - tail).find_first_of("\r\n") != std::string_view::npos;
    const std::optional<SourceEntry>& last = container.last;
    const std::size_t lastEnd = last ? offsetOf(last->text) + last->text.size() : tail;
    const bool ownLines = closesBelow || (added.is_array() && (!last || last->startsLine));
    const std::string outer = indentAt(offsetOf(container.literal));
    const std::string ofLast = last ? indentAt(offsetOf(last->text)) : outer;
    const std::string indent = !ownLines || (last && last->startsLine) || ofLast.size() > outer.size()
                                   ? ofLast
                                   : outer + indentStep_;
    std::vector<std::string> entries;
    for (const auto& entry : added.items()) {
        entries.push_back(added.is_array()
                              ? valueText({}, entry.value(), model, indent)
                              : keyText(entry.key()) + ": " +
                                    valueText(entry.key(), entry.value(),
                                              model != nullptr ? model->member(entry.key()) : nullptr,
                                              indent));
    }
    if (last && last->comma.empty()) {
        splices_.push_back({closesBelow ? lastEnd : tail, 0, ","});
    }
    const std::string gap = ownLines ? newline_ + indent : " ";
    const bool trailingComma = last ? !last->comma.empty() : ownLines && !json_;
    const std::string ending = last || closesBelow ? ""
                               : ownLines          ? newline_ + outer
                               : tail == close     ? " "
                                                   : "";
    // Spaces at the end of the last line stay on it.
    const std::size_t place = closesBelow ? source_.find_first_of("\r\n", tail) : tail;
    splices_.push_back({place, 0, gap + join(entries, ',' + gap) + (trailingComma ? "," : "") + ending});
}

std::string SourceEditor::text() const {
    std::vector<Splice> ordered = splices_;
    std::ranges::stable_sort(ordered, {}, &Splice::first);
    std::string out;
    std::size_t copied = 0;
    for (const Splice& splice : ordered) {
        out += source_.substr(copied, splice.first - copied);
        out += splice.text;
        copied = splice.first + splice.count;
    }
    return out += source_.substr(copied);
}

std::string SourceEditor::indentAt(std::size_t offset) const {
    const std::size_t start = source_.find_last_of("\r\n", offset) + 1;
    return std::string(source_.substr(start, source_.find_first_not_of(" \t", start) - start));
}

std::string SourceEditor::keyText(const std::string& key) const {
    return !keyQuote_ && isPlainKey(key) ? key
                                         : quotedText(key, keyQuote_.value_or(quote_ == '`' ? '"' : quote_));
}

std::string SourceEditor::valueText(const std::string& key, const Json& value, const SourceValue* model,
                                    const std::string& indent) const {
    if (value.is_string()) {
        const auto& text = value.get_ref<const std::string&>();
        const char quote = model != nullptr ? quoteOf(model->literal).value_or(quote_) : quote_;
        return isGroundKey(key) ? colorText(*Color::parse(text), model, quote) : quotedText(text, quote);
    }
    if (!value.is_object() || value.empty()) {
        return formatJsonLine(value);
    }
    const bool ownLines = isSpreadOverLines(model) || (model == nullptr && key.empty());
    const std::string inner = ownLines ? indent + indentStep_ : indent;
    std::vector<std::string> members;
    for (const auto& member : value.items()) {
        members.push_back(keyText(member.key()) + ": " +
                          valueText(member.key(), member.value(),
                                    model != nullptr ? model->member(member.key()) : nullptr, inner));
    }
    if (!ownLines) {
        return "{ " + join(members, ", ") + " }";
    }
    const bool trailingComma = model != nullptr ? !model->last->comma.empty() : !json_;
    return '{' + newline_ + inner + join(members, ',' + newline_ + inner) + (trailingComma ? "," : "") +
           newline_ + indent + '}';
}

} // namespace lw::io
