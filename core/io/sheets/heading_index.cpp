#include "core/io/sheets/heading_index.h"

#include "core/base/ids.h"

#include <QString>
#include <fmt/format.h>

namespace lw::io {
namespace {

QString tidiedString(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()))
        .remove(QChar(0x200B))
        .remove(QChar(0xFEFF))
        .simplified();
}

} // namespace

std::string tidied(std::string_view text) {
    return tidiedString(text).toStdString();
}

std::string foldedName(std::string_view text) {
    return tidiedString(text.substr(0, 1000))
        .replace('_', ' ')
        .replace(QChar(0x2019), '\'')
        .normalized(QString::NormalizationForm_KC)
        .toCaseFolded()
        .toStdString();
}

std::vector<std::string> twinNames(std::string_view name) {
    const std::string folded = foldedName(name);
    std::vector<std::string> twins;
    for (const auto& [from, to] : {std::pair<std::string_view, const char*>{"", "s"},
                                   {"s", ""},
                                   {"o", "oes"},
                                   {"oes", "o"},
                                   {"y", "ies"},
                                   {"ies", "y"}}) {
        if (folded.ends_with(from)) {
            twins.push_back(folded.substr(0, folded.size() - from.size()) + to);
        }
    }
    return twins;
}

HeadingIndex::HeadingIndex(const std::vector<TableHeading>& headings) : headings_(&headings) {
    for (std::size_t index = 0; index < headings.size(); ++index) {
        const TableHeading& heading = headings[index];
        labels_.push_back(heading.label);
        for (const std::string& name : {heading.id, heading.label, heading.fullName}) {
            std::vector<std::size_t>& matches = byName_[foldedName(name)];
            if (matches.empty() || matches.back() != index) {
                matches.push_back(index);
            }
        }
    }
    byName_.erase("");
}

std::optional<std::size_t> HeadingIndex::find(std::string_view name) const {
    if (const TableHeading* heading = findById(*headings_, trim(name))) {
        return heading - headings_->data();
    }
    const auto found = byName_.find(foldedName(name));
    return found != byName_.end() && found->second.size() == 1 ? std::optional(found->second.front())
                                                               : std::nullopt;
}

bool HeadingIndex::resembles(std::string_view name) const {
    const std::string text = tidied(name.substr(0, 1000));
    return byName_.contains(foldedName(text)) || (text.size() > 2 && nearestName(text, labels_));
}

std::optional<std::size_t> HeadingIndex::nearest(std::string_view name) const {
    const auto label = nearestName(tidied(name.substr(0, 1000)), labels_);
    return label ? find(*label) : std::nullopt;
}

std::optional<std::size_t> HeadingIndex::twin(std::string_view name) const {
    for (const std::string& other : twinNames(name)) {
        if (const auto found = find(other)) {
            return found;
        }
    }
    return std::nullopt;
}

std::string HeadingIndex::whyNot(std::string_view name, std::string_view what) const {
    const auto found = byName_.find(foldedName(name));
    if (found == byName_.end()) {
        return unknownName(what, tidied(name.substr(0, 1000)), labels_);
    }
    std::vector<std::string> ids;
    for (const std::size_t index : found->second) {
        ids.push_back((*headings_)[index].id);
    }
    return fmt::format("{} could be {}; write the id", inQuotes(name), listInWords(ids, "or"));
}

std::vector<std::string> distinctLabels(const std::vector<TableHeading>& headings) {
    const HeadingIndex index(headings);
    std::vector<std::string> labels;
    labels.reserve(headings.size());
    for (const TableHeading& heading : headings) {
        labels.push_back(index.find(heading.label) == labels.size() ? heading.label : heading.id);
    }
    return labels;
}

} // namespace lw::io
