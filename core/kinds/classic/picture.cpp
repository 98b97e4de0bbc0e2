#include "core/kinds/classic/picture.h"

#include <fmt/format.h>

#include <array>
#include <bit>
#include <optional>

namespace lw::classic {
namespace {

using PictureBytes = std::vector<std::uint8_t>;

constexpr std::size_t chunkHeaderBytes = 4;
constexpr std::size_t imageHeaderBytes = 5;
constexpr unsigned widestCode = 11;
constexpr unsigned unusedCode = 256;
constexpr unsigned codeCount = 1U << widestCode;
constexpr std::uint8_t repeatMark = 0x90;

std::uint8_t byteAt(std::string_view bytes, std::size_t offset) {
    return static_cast<std::uint8_t>(bytes[offset]);
}

int wordAt(std::string_view bytes, std::size_t offset) {
    return byteAt(bytes, offset) + 256 * byteAt(bytes, offset + 1);
}

Failure failAtByte(std::size_t offset, std::string message) {
    return fail(fmt::format("byte {}", offset), std::move(message));
}

/// Undoes the run-length coding, and drops whatever is beyond the picture's end.
class RunExpander {
public:
    explicit RunExpander(std::size_t wanted) : wanted_(wanted) { bytes_.reserve(wanted); }

    bool full() const { return bytes_.size() == wanted_; }
    PictureBytes& bytes() { return bytes_; }

    /// False if it asks to repeat a byte before there is one.
    bool add(std::uint8_t byte) {
        if (!afterMark_) {
            afterMark_ = byte == repeatMark;
            append(afterMark_ ? 0 : 1, byte);
            return true;
        }
        afterMark_ = false;
        if (byte == 0) {
            append(1, repeatMark);
        } else if (!bytes_.empty()) {
            append(byte - 1, bytes_.back());
        }
        return !bytes_.empty();
    }

private:
    void append(std::size_t count, std::uint8_t byte) {
        bytes_.insert(bytes_.end(), std::min(count, wanted_ - bytes_.size()), byte);
    }

    std::size_t wanted_;
    PictureBytes bytes_;
    bool afterMark_ = false;
};

/// The strings of LZW, each an earlier one and a byte more.
class CodeTable {
public:
    /// The highest code that can come next, whose length in bits is also that code's.
    unsigned newest() const { return newest_; }

    /// Takes the next code, which must be at most newest(), and gives its bytes last first.
    const PictureBytes& take(unsigned code) {
        // The newest string ends in its own first byte, which is the previous string's too.
        entries_[newest_] = {previous_, reversed_.empty() ? std::uint8_t{0} : reversed_.back()};
        reversed_.clear();
        unsigned part = code;
        for (; part > unusedCode; part = entries_[part].prefix) {
            reversed_.push_back(entries_[part].last);
        }
        reversed_.push_back(static_cast<std::uint8_t>(part));
        entries_[newest_].last = reversed_.back();
        previous_ = code;
        newest_ = newest_ + 1 == codeCount ? unusedCode : newest_ + 1;
        return reversed_;
    }

private:
    struct Entry {
        unsigned prefix = 0;
        std::uint8_t last = 0;
    };

    std::array<Entry, codeCount> entries_;
    unsigned newest_ = unusedCode;
    unsigned previous_ = 0;
    PictureBytes reversed_;
};

/// `start` is the data's place in the file, for messages.
Result<PictureBytes> decompress(std::string_view data, std::size_t start, std::size_t wanted) {
    RunExpander out(wanted);
    CodeTable table;
    // Runs of one add nothing, so the output alone wouldn't bound the work. No real coder needs three bytes a
    // pixel.
    std::size_t allowance = 3 * wanted + codeCount;
    for (std::size_t bit = 0; !out.full();) {
        const std::size_t place = start + bit / 8;
        const auto width = static_cast<unsigned>(std::bit_width(table.newest()));
        if (bit + width > 8 * data.size()) {
            return failAtByte(
                place,
                fmt::format("the picture stops after {} of its {} bytes; the file is cut short or damaged",
                            out.bytes().size(), wanted));
        }
        unsigned code = 0;
        for (unsigned i = 0; i < width; ++i, ++bit) {
            code |= (byteAt(data, bit / 8) >> (bit % 8) & 1U) << i;
        }
        if (code == unusedCode || code > table.newest()) {
            return failAtByte(
                place, fmt::format("compression code {} stands for nothing here; the file is damaged", code));
        }
        const PictureBytes& reversed = table.take(code);
        if (reversed.size() > allowance ||
            !std::all_of(reversed.rbegin(), reversed.rend(),
                         [&out](std::uint8_t byte) { return out.add(byte); })) {
            return failAtByte(place, "a run repeats nothing; the file is damaged");
        }
        allowance -= reversed.size();
    }
    return std::move(out.bytes());
}

Result<PictureBytes> decodeImage(std::string_view payload, std::size_t start, bool twoPixelsAByte) {
    if (payload.size() < imageHeaderBytes) {
        return failAtByte(start, "the picture has no header; the file is damaged");
    }
    if (const GridSize size{wordAt(payload, 0), wordAt(payload, 2)}; size != pictureSize) {
        return failAtByte(start, fmt::format("the picture is {}x{}, but a map is {}x{}", size.width,
                                             size.height, pictureSize.width, pictureSize.height));
    }
    if (byteAt(payload, 4) != widestCode) {
        return failAtByte(start + 4, fmt::format("the widest compression code is {} bits, but a map's is {}",
                                                 byteAt(payload, 4), widestCode));
    }
    auto bytes = decompress(payload.substr(imageHeaderBytes), start + imageHeaderBytes,
                            pictureSize.area() / (twoPixelsAByte ? 2 : 1));
    if (!bytes || !twoPixelsAByte) {
        return bytes;
    }
    PictureBytes pixels;
    pixels.reserve(pictureSize.area());
    for (const std::uint8_t byte : *bytes) {
        pixels.push_back(static_cast<std::uint8_t>(byte % 16));
        pixels.push_back(static_cast<std::uint8_t>(byte / 16));
    }
    return pixels;
}

} // namespace

Result<std::vector<std::uint8_t>> decodePicture(std::string_view file) {
    for (std::size_t offset = 0; offset < file.size();) {
        if (file.size() - offset < chunkHeaderBytes) {
            return failAtByte(offset, "the file is cut short in a chunk's header");
        }
        const std::string_view tag = file.substr(offset, 2);
        if (tag != "X0" && tag != "X1" && tag != "M0" && tag != "E0") {
            return failAtByte(offset, "this isn't a classic map: a chunk must start with X0, X1, M0 or E0");
        }
        const std::size_t length = wordAt(file, offset + 2);
        offset += chunkHeaderBytes;
        if (length > file.size() - offset) {
            return failAtByte(file.size(),
                              fmt::format("the file is cut short: its {} chunk has {} of its {} bytes", tag,
                                          file.size() - offset, length));
        }
        if (tag.front() == 'X') {
            return decodeImage(file.substr(offset, length), offset, tag == "X1");
        }
        offset += length;
    }
    return fail("", file.empty() ? "is empty" : "holds no picture, so it isn't a classic map");
}

} // namespace lw::classic
