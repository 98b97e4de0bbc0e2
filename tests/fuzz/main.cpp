// The libFuzzer program. LANDWRIGHT_PARSER chooses the parser; without it, the parsers' ids are listed.
#include "core/base/ids.h"
#include "tests/support/parsers.h"

#include <fmt/format.h>

#include <cstdint>
#include <filesystem>
#include <fstream>

namespace {

const lw::test::Parser* chosen = nullptr;

/// Into the corpus folder, which is the first argument.
void writeSamples(const std::filesystem::path& corpus) {
    int count = 0;
    for (const std::string& sample : chosen->samples()) {
        std::ofstream(corpus / fmt::format("sample-{}", ++count), std::ios::binary) << sample;
    }
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming,readability-non-const-parameter): libFuzzer's declarations.
extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
    const char* id = std::getenv("LANDWRIGHT_PARSER");
    chosen = lw::findById(lw::test::parsers(), id != nullptr ? id : "");
    if (chosen == nullptr) {
        fmt::print("{}\n", lw::join(lw::idsOf(lw::test::parsers()), "\n"));
        std::exit(id != nullptr ? 2 : 0);
    }
    if (*argc > 1 && std::filesystem::is_directory((*argv)[1])) {
        writeSamples((*argv)[1]);
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const auto result = chosen->read({reinterpret_cast<const char*>(data), size});
    if (!result && (result.error().empty() || result.error().front().message.empty())) {
        std::abort();
    }
    return 0;
}
// NOLINTEND(readability-identifier-naming,readability-non-const-parameter)
