#include "core/formats/documents/markup.h"

#include "core/formats/limits.h"
#include "core/formats/text/ascii.h"
#include "core/formats/text/encoding.h"

#include <QString>

#include <algorithm>

namespace nonet {
namespace {

using TagNames = std::initializer_list<std::string_view>;

bool startsWithOneOf(std::string_view text, TagNames prefixes)
{
    return std::ranges::any_of(prefixes,
                               [&](std::string_view each) { return ascii::skip(text, each); });
}

bool isNamed(std::string_view name, TagNames names)
{
    return std::ranges::find(names, name) != names.end();
}

std::string utf8Of(char32_t code) { return QString::fromUcs4(&code, 1).toStdString(); }

/// Takes "&amp;" or "&#160;" off the text. Any other ampersand stands for itself.
std::string takeEntity(std::string_view& html)
{
    const std::size_t end = html.substr(0, 10).find(';');
    std::string_view name = html.substr(1, end == ascii::npos ? 0 : end - 1);
    std::optional<int> code;
    if (ascii::skip(name, "#"))
        code = ascii::skip(name, "x") ? ascii::toNumber(name, 16) : ascii::toNumber(name);
    for (const auto& [known, value] :
         {std::pair("nbsp", U'\u00A0'), std::pair("amp", U'&'), std::pair("lt", U'<'),
          std::pair("gt", U'>'), std::pair("quot", U'"'), std::pair("middot", U'·'),
          std::pair("hellip", U'…')})
        code = name == known ? static_cast<int>(value) : code;
    html.remove_prefix(code ? end + 1 : 1);
    return code ? utf8Of(*code) : "&";
}

class WebPageText {
public:
    std::string read(std::string_view html)
    {
        while (!html.empty() && text_.size() <= limits::textBytes) {
            if (html.front() == '<') {
                takeTag(html);
            } else if (html.front() == '&') {
                text_ += takeEntity(html);
            } else if (ascii::isSpace(html.front()) && !isPreformatted_) {
                ascii::takeWhile(html, ascii::isSpace);
                text_ += text_.empty() || ascii::isSpace(text_.back()) ? "" : " ";
            } else {
                text_ += html.front();
                html.remove_prefix(1);
            }
        }
        return std::move(text_);
    }

private:
    static void skipPast(std::string_view& html, std::string_view mark)
    {
        while (!html.empty() && !ascii::skip(html, mark))
            html.remove_prefix(1);
    }

    void takeTag(std::string_view& html)
    {
        if (ascii::skip(html, "<!--")) {
            skipPast(html, "-->");
            return;
        }
        html.remove_prefix(1);
        const bool isEnd = ascii::skip(html, "/");
        const std::string name = ascii::lowered(ascii::takeWhile(html, ascii::isAlphanumeric));
        skipPast(html, ">");
        if (!isEnd && isNamed(name, {"script", "style", "title"})) {
            skipPast(html, "</" + name + '>');
        } else if (name == "td" || name == "th") {
            text_ += isEnd || cellsInRow_++ == 0 ? "" : "\t";
        } else if (name == "tr" || name == "table") {
            text_ += cellsInRow_ > 0 || name == "table" ? "\n" : "";
            cellsInRow_ = 0;
        } else if (isNamed(name, {"br", "p", "div", "pre", "li", "h1", "h2", "h3"})) {
            isPreformatted_ = name == "pre" ? !isEnd : isPreformatted_;
            const bool endsLine = name == "br" ? cellsInRow_ == 0 || isPreformatted_
                                               : cellsInRow_ == 0 && !text_.ends_with('\n');
            text_ += endsLine ? "\n" : "";
        }
    }

    std::string text_;
    bool isPreformatted_ = false;
    int cellsInRow_ = 0;
};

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

bool startsMarkup(std::string_view line)
{
    return line.starts_with('<')
        && startsWithOneOf(line,
                           {"<?xml", "<!doctype", "<opensudoku", "<onegravitysudoku", "<ksudoku",
                            "<svg", "<html", "<head", "<meta", "<body", "<table"});
}

bool endsMarkup(std::string_view line)
{
    line = ascii::trimmed(line);
    return line.ends_with("</opensudoku>") || line.ends_with("</ksudoku>")
        || line.ends_with("</html>");
}

bool isWebPage(std::string_view markup)
{
    const std::string head = ascii::lowered(markup.substr(0, 1024));
    return !ascii::contains(head, "<opensudoku") && !ascii::contains(head, "<ksudoku")
        && std::ranges::any_of(
            TagNames{"<!doctype html", "<html", "<head", "<meta", "<body", "<table"},
            [&](std::string_view tag) { return ascii::contains(head, tag); });
}

std::string textOfWebPage(std::string_view html) { return WebPageText().read(html); }

std::string textOfRichText(std::string_view rtf) { return RichText().read(rtf); }

} // namespace nonet
