/// These libraries keep their settings until the process ends. Compiled in, so that it holds for the programs
/// that tests start with an empty environment.
// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming): LeakSanitizer chooses the names.
extern "C" const char* __lsan_default_suppressions() {
    return "leak:libfontconfig.so\nleak:libdbus-1.so\n";
}

extern "C" const char* __lsan_default_options() {
    return "print_suppressions=0";
}
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)
