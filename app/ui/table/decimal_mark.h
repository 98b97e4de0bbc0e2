#pragma once

#include "core/io/sheets/number_reader.h"

#include <QLocale>

namespace lw::app {

/// That of the designer's locale, which their spreadsheet expects too.
inline io::DecimalMark localDecimalMark() {
    return QLocale().decimalPoint() == "," ? io::DecimalMark::Comma : io::DecimalMark::Dot;
}

} // namespace lw::app
