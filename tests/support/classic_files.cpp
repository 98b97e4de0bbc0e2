#include "tests/support/classic_files.h"

#include "core/base/ids.h"

#include <array>
#include <bit>
#include <map>

namespace lw::test {
namespace {

std::string littleWord(std::size_t value) {
    return {static_cast<char>(value % 256), static_cast<char>(value / 256 % 256)};
}

std::string runLengthCoded(const std::string& bytes) {
    std::string out;
    for (std::size_t at = 0; at < bytes.size();) {
        const std::size_t run =
            std::min<std::size_t>(std::min(bytes.find_first_not_of(bytes[at], at), bytes.size()) - at, 255);
        out += bytes[at] == '\x90' ? std::string("\x90\0", 2) : std::string(1, bytes[at]);
        out += run > 2 ? std::string{'\x90', static_cast<char>(run)} : "";
        at += run > 2 ? run : 1;
    }
    return out;
}

std::string lzwCoded(const std::string& bytes) {
    std::string out;
    std::size_t bits = 0;
    std::map<std::string, unsigned> known;
    unsigned written = 0;
    for (std::size_t at = 0; at < bytes.size();) {
        std::size_t length = 1;
        while (at + length < bytes.size() && known.contains(bytes.substr(at, length + 1))) {
            ++length;
        }
        const unsigned code =
            length == 1 ? static_cast<unsigned char>(bytes[at]) : known[bytes.substr(at, length)];
        for (unsigned bit = 0; bit < static_cast<unsigned>(std::bit_width(256 + written)); ++bit, ++bits) {
            out.resize(bits / 8 + 1);
            out.back() = static_cast<char>(out.back() | (code >> bit & 1U) << (bits % 8));
        }
        known[bytes.substr(at, length + 1)] = 257 + written;
        at += length;
        if (++written == 1792) {
            written = 0;
            known.clear();
        }
    }
    return out;
}

} // namespace

std::string classicPixels(const Map& map) {
    constexpr std::array<char, 12> codes{14, 6, 10, 2, 12, 13, 7, 15, 3, 11, 1, 9};
    std::string pixels(std::size_t{320} * 200, 0);
    const Layer& values = *findById(map.layers, "land_value");
    forEachTile(map.size, [&](Tile tile) {
        pixels[tile.y * 320 + tile.x] = codes[map.terrainAt(tile)];
        pixels[(50 + tile.y) * 320 + 80 + tile.x] = static_cast<char>(values.cells[map.size.indexOf(tile)]);
    });
    return pixels;
}

std::string classicPicture(const std::string& pixels, bool twoPixelsAByte) {
    std::string packed;
    for (std::size_t i = 0; twoPixelsAByte && i < pixels.size(); i += 2) {
        packed += static_cast<char>(pixels[i] + 16 * pixels[i + 1]);
    }
    return classicChunk(runLengthCoded(twoPixelsAByte ? packed : pixels), twoPixelsAByte ? "X1" : "X0");
}

std::string classicChunk(const std::string& runs, const char* tag) {
    const std::string payload = littleWord(320) + littleWord(200) + '\x0b' + lzwCoded(runs);
    return tag + littleWord(payload.size()) + payload;
}

std::string classicSave(Seed seed) {
    return std::string(6, '\1') + littleWord(seed) + std::string(100, '\2');
}

} // namespace lw::test
