#pragma once

#include "core/table/table.h"

#include <map>

namespace lw::io {

/// Text with any kind of space at its ends removed, and each run of them within it as one plain space.
std::string tidied(std::string_view text);

/// Tidied, in one case and with spaces for underscores: what two spellings of a name have in common.
std::string foldedName(std::string_view text);

/// The folded names that are its plural, or that it may be the plural of.
std::vector<std::string> twinNames(std::string_view name);

/// Finds headings by id, label or full name, however they are cased or spaced.
class HeadingIndex {
public:
    /// The headings must outlive the index.
    explicit HeadingIndex(const std::vector<TableHeading>& headings);

    /// Nothing if the name is unknown, or fits several.
    std::optional<std::size_t> find(std::string_view name) const;
    /// Whether the name is meant as one of them: it fits several, or is a likely misspelling.
    bool resembles(std::string_view name) const;
    /// The one that it likely misspells.
    std::optional<std::size_t> nearest(std::string_view name) const;
    /// The one that it is the plural or the singular of.
    std::optional<std::size_t> twin(std::string_view name) const;
    /// Why find() failed, with the likely heading. `what` is "row", "column" or the like.
    std::string whyNot(std::string_view name, std::string_view what) const;

private:
    const std::vector<TableHeading>* headings_;
    std::vector<std::string> labels_;
    std::map<std::string, std::vector<std::size_t>> byName_;
};

/// Each heading's label, or its id where the label wouldn't lead back to it.
std::vector<std::string> distinctLabels(const std::vector<TableHeading>& headings);

} // namespace lw::io
