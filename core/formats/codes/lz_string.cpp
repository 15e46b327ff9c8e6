#include "core/formats/codes/lz_string.h"

#include "core/formats/limits.h"
#include "core/formats/wording.h"

#include <map>

namespace nonet {
namespace {

constexpr std::string_view lzAlphabet =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
constexpr int lzCharacterBits = 6;
enum LzCode : unsigned { NarrowUnit, WideUnit, EndMark, FirstPhrase };

int lzWidth(std::size_t tableSize) { return static_cast<int>(std::bit_width(tableSize)); }

class LzBitReader {
public:
    explicit LzBitReader(std::string_view text) : text_(text) {}

    /// Empty once the payload has run out.
    std::optional<unsigned> read(int width)
    {
        unsigned number = 0;
        for (int i = 0; i < width; ++i) {
            if (left_ == 0 && !refill())
                return std::nullopt;
            number |= (bits_ >> --left_ & 1) << i;
        }
        return number;
    }

private:
    bool refill()
    {
        if (text_.empty())
            return false;
        // A form turns a plus into a space, and the alphabet for addresses has a dash for the
        // slash.
        const char first = text_.front() == ' ' ? '+' : text_.front();
        bits_ = lzAlphabet.find(first == '-' ? '/' : first);
        text_.remove_prefix(1);
        left_ = lzCharacterBits;
        return bits_ != std::string_view::npos;
    }

    std::string_view text_;
    std::size_t bits_ = 0;
    int left_ = 0;
};

class LzBitWriter {
public:
    void write(unsigned number, int width)
    {
        for (int i = 0; i < width; ++i) {
            bits_ = bits_ << 1 | (number >> i & 1);
            if (++count_ % lzCharacterBits == 0)
                text_ += lzAlphabet[std::exchange(bits_, 0)];
        }
    }

    std::string finish()
    {
        write(0, lzCharacterBits - count_ % lzCharacterBits);
        return text_.append((4 - text_.size() % 4) % 4, '=');
    }

private:
    std::string text_;
    unsigned bits_ = 0;
    int count_ = 0;
};

} // namespace

Result<std::string, ReadError> lzUnpack(std::string_view payload)
{
    // Every phrase has been written out before, so the table holds only places in the output.
    struct Phrase {
        std::uint32_t start = 0;
        std::uint32_t length = 0;
    };
    const auto cutShort = [] {
        return ReadError{Formats::tr("The link is damaged or cut short.")};
    };
    std::vector<Phrase> table(FirstPhrase);
    std::u16string text;
    LzBitReader bits(payload);
    for (Phrase previous; text.size() <= limits::textBytes;) {
        const std::optional<unsigned> code = bits.read(lzWidth(table.size()));
        if (!code || *code > table.size() || (*code == table.size() && previous.length == 0))
            return cutShort();
        if (*code == EndMark) {
            std::string utf8 = QString::fromStdU16String(text).toStdString();
            if (utf8.size() > limits::textBytes)
                break;
            return utf8;
        }
        const Phrase extended{previous.start, previous.length + 1};
        Phrase piece{static_cast<std::uint32_t>(text.size()), 1};
        if (*code < EndMark) {
            const std::optional<unsigned> unit = bits.read(*code == WideUnit ? 16 : 8);
            if (!unit)
                return cutShort();
            text += static_cast<char16_t>(*unit);
            table.push_back(piece);
        } else {
            const Phrase source = *code == table.size() ? extended : table[*code];
            for (std::uint32_t i = 0; i < source.length; ++i)
                text += text[source.start + i];
            piece.length = source.length;
        }
        if (previous.length > 0)
            table.push_back(extended);
        previous = piece;
    }
    return ReadError{Formats::tr("Unpacked, the link is longer than the limit of %1 MiB.")
                         .arg(limits::textBytes / limits::mebibyte)};
}

std::string lzPack(const QString& text)
{
    constexpr unsigned nothing = 0;
    // A phrase's code, by the code of all but its last unit, and that unit.
    std::map<std::pair<unsigned, char16_t>, unsigned> codes;
    LzBitWriter bits;
    // The reader learns of a longer phrase one step after the writer.
    unsigned tableSize = FirstPhrase;
    unsigned* unnumbered = nullptr;
    for (qsizetype at = 0; at < text.size();) {
        const char16_t first = text[at++].unicode();
        const auto [single, isNew] = codes.try_emplace({nothing, first}, tableSize);
        unsigned code = single->second;
        if (isNew) {
            bits.write(first > 0xFF ? WideUnit : NarrowUnit, lzWidth(tableSize++));
            bits.write(first, first > 0xFF ? 16 : 8);
        }
        const int width = lzWidth(tableSize);
        if (unnumbered)
            *unnumbered = tableSize++;
        for (; at < text.size() && codes.contains({code, text[at].unicode()}); ++at)
            code = codes[{code, text[at].unicode()}];
        if (!isNew)
            bits.write(code, width);
        if (at < text.size())
            unnumbered = &codes[{code, text[at].unicode()}];
    }
    bits.write(EndMark, lzWidth(tableSize));
    return bits.finish();
}

} // namespace nonet
