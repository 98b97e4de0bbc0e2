#pragma once

#include <QObject>

#include <memory>

namespace lw::test {

/// Lists a QtTest class under its file's name without "_test.cpp".
bool registerTest(const char* file, std::unique_ptr<QObject> (*make)());

/// Runs the class named by the first argument, passing QtTest the rest; with no argument, runs them all.
int runTests(int argc, char** argv);

} // namespace lw::test

#define LW_TEST(Class)                                                                                       \
    [[maybe_unused]] const bool registered##Class =                                                          \
        lw::test::registerTest(__FILE__, []() -> std::unique_ptr<QObject> {                                  \
            return std::make_unique<Class>();                                                                \
        }); // NOLINT(bugprone-macro-parentheses)
