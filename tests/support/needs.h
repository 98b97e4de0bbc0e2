#pragma once

#include <QTest>

namespace lw::test {

/// What a system without apt may lack. With apt, a skipped test fails.
enum class Extra { Tiled, Freeciv, TypeScript, WorkbookWriter };

bool has(Extra extra);

} // namespace lw::test

#define LW_NEEDS(extra)                                                                                      \
    do {                                                                                                     \
        if (!lw::test::has(lw::test::Extra::extra)) {                                                        \
            QSKIP("This system or build has no " #extra ".");                                                \
        }                                                                                                    \
    } while (false)
