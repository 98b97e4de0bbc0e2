#pragma once

#include "core/io/files/text_encoding.h"

#include <functional>

class QComboBox;

namespace lw::app {

/// A list of the usual encodings, by the languages that use them.
QComboBox* makeEncodingChoice(const io::Encoding& current,
                              const std::function<void(const io::Encoding&)>& chosen);

} // namespace lw::app
