#pragma once

#include "core/io/sheets/answers.h"

class QMenu;

namespace lw::app {

using AnswerChosen = std::function<void(const std::vector<std::pair<io::AnswerKey, io::Answer>>&)>;

/// Adds what can be answered: for one name also its matches, and for several what suits them all.
void addAnswerActions(QMenu& menu, const std::vector<io::Question>& questions, const Table& table,
                      const AnswerChosen& chosen);

} // namespace lw::app
