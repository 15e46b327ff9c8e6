#include "core/formats/documents/rich_text.h"

#include "core/formats/limits.h"
#include "core/formats/text/ascii.h"
#include "core/formats/text/encoding.h"

#include <QString>

#include <algorithm>
#include <limits>
#include <utility>

namespace nonet {

namespace {

bool isNamed(std::string_view name, std::initializer_list<std::string_view> names)
{
    return std::ranges::find(names, name) != names.end();
}

std::string utf8Of(char32_t code) { return QString::fromUcs4(&code, 1).toStdString(); }

class RichText {
public:
    std::string read(std::string_view rtf)
    {
        while (!rtf.empty() && text_.size() <= limits::textBytes) {
            const char c = rtf.front();
            rtf.remove_prefix(1);
            if (c == '\\') {
                takeControl(rtf);
            } else if (c == '{') {
                ++depth_;
            } else if (c == '}') {
                hiddenFrom_ = hiddenFrom_ == depth_-- ? visible : hiddenFrom_;
            } else if (c != '\n') {
                show({&c, 1});
            }
        }
        return std::move(text_);
    }

private:
    static constexpr int visible = std::numeric_limits<int>::max();

    void show(std::string_view text)
    {
        if (hiddenFrom_ == visible && !std::exchange(isFallbackNext_, false))
            text_ += text;
    }

    void takeControl(std::string_view& rtf)
    {
        const std::string_view word = ascii::takeWhile(rtf, ascii::isLetter);
        if (word.empty()) {
            takeSymbol(rtf);
            return;
        }
        const bool isNegative = ascii::skip(rtf, "-");
        const int number = ascii::toNumber(ascii::takeWhile(rtf, ascii::isDigit)).value_or(0);
        ascii::skip(rtf, " ");
        if (word == "par" || word == "line" || word == "row") {
            if (word == "row" && text_.ends_with('\t'))
                text_.pop_back();
            show("\n");
        } else if (word == "tab" || word == "cell") {
            show("\t");
        } else if (word == "uc") {
            hasFallbacks_ = number > 0;
        } else if (word == "u") {
            show(utf8Of(static_cast<char16_t>(isNegative ? -number : number)));
            isFallbackNext_ = hasFallbacks_ && hiddenFrom_ == visible;
        } else if (isNamed(word, {"fonttbl", "colortbl", "stylesheet", "info", "pict"})) {
            hiddenFrom_ = std::min(hiddenFrom_, depth_);
        }
    }

    void takeSymbol(std::string_view& rtf)
    {
        const std::string_view symbol = rtf.substr(0, 1);
        rtf.remove_prefix(symbol.size());
        if (symbol == "*") {
            hiddenFrom_ = std::min(hiddenFrom_, depth_);
        } else if (symbol == "'") {
            const std::string_view digits = rtf.substr(0, 2);
            rtf.remove_prefix(digits.size());
            show(asUtf8(
                std::string(1, static_cast<char>(ascii::toNumber(digits, 16).value_or('?')))));
        } else if (symbol == "~" || symbol == "_") {
            show(symbol == "~" ? " " : "-");
        } else if (symbol != "-") {
            show(symbol);
        }
    }

    std::string text_;
    int depth_ = 0;
    int hiddenFrom_ = visible;
    /// A character given by its number is followed by a plain one for old readers.
    bool hasFallbacks_ = true;
    bool isFallbackNext_ = false;
};

} // namespace

std::string textOfRichText(std::string_view rtf) { return RichText().read(rtf); }

} // namespace nonet
