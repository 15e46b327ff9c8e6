#include "core/formats/documents/json_text.h"

#include "core/formats/documents/json_span.h"
#include "core/formats/faults.h"
#include "core/formats/limits.h"
#include "core/formats/text/ascii.h"
#include "core/formats/text/folding.h"
#include "core/formats/wording.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <span>
#include <utility>

namespace nonet {
namespace {

/// One row of a grid in brackets is left to the reader of drawn grids.
bool opensJson(std::string_view text)
{
    const char opener = text.front();
    std::string_view inside = ascii::trimmed(text.substr(1));
    if (inside.empty() || inside.front() == '{' || inside.starts_with("//"))
        return true;
    if (inside.front() == '[') {
        inside = ascii::trimmed(inside.substr(1));
        return opener == '['
            && (inside.empty() || !ascii::isLetter(inside.front()) || ascii::skip(inside, "n"));
    }
    if (opener == '{') {
        const std::size_t colon = inside.find(':');
        return colon != ascii::npos && !ascii::isDigit(inside.front());
    }
    const bool closes = ascii::contains(inside, "]");
    if (ascii::isOneOf(inside.front(), "\"'"))
        return !closes || inside.size() > 200 || std::ranges::count(inside, ',') < 3;
    return !closes && (ascii::isDigit(inside.front()) || inside.starts_with("null"))
        && ascii::contains(inside, ",");
}

/// A puzzle can be written as a number, but a double cannot hold it.
bool isJsonNumber(std::string_view word)
{
    ascii::skip(word, "-");
    const std::string_view whole = ascii::takeWhile(word, ascii::isDigit);
    if (whole.empty() || whole.size() > 15 || (whole.size() > 1 && whole.front() == '0'))
        return false;
    if (ascii::skip(word, ".") && ascii::takeWhile(word, ascii::isDigit).empty())
        return false;
    if (ascii::skip(word, "e")) {
        word.remove_prefix(!word.empty() && ascii::isOneOf(word.front(), "+-") ? 1 : 0);
        return word.size() <= 2 && ascii::toNumber(word);
    }
    return word.empty();
}

void appendJsonByte(std::string& out, char c)
{
    if (c == '"' || c == '\\') {
        out += {'\\', c};
    } else if (c >= 0 && c < ' ') {
        out += {'\\', 'u', '0', '0', static_cast<char>('0' + c / 16), "0123456789abcdef"[c % 16]};
    } else {
        out += c;
    }
}

} // namespace

std::size_t findJsonStart(std::string_view line)
{
    const std::string_view head = line.substr(0, 60);
    for (std::size_t at = 0; at < head.size(); ++at) {
        if (head[at] != '[' && head[at] != '{')
            continue;
        const std::string_view before = ascii::trimmed(head.substr(0, at));
        const bool isCode = before.empty()
            || (ascii::isLetter(before.front()) && ascii::isOneOf(before.back(), "=(:"));
        if (isCode && opensJson(line.substr(at)))
            return at;
    }
    return ascii::npos;
}

std::optional<ReadError> JsonScanner::feed(std::string_view text)
{
    bytesFed_ += text.size();
    if (bytesFed_ > limits::documentBytes || out_.size() > limits::documentBytes / 4 * 5)
        return documentTooLarge();
    while (!text.empty() && mode_ != Mode::Trailer) {
        if (mode_ == Mode::String) {
            scanString(text);
            continue;
        }
        if (mode_ == Mode::BlockComment && ascii::skip(text, "*/")) {
            mode_ = Mode::Between;
            continue;
        }
        char c = text.front();
        isCurlyQuote_ = c < 0;
        if (c < 0) {
            std::string plain;
            foldCharacter(text, plain);
            if (plain.size() != 1) {
                word_ += mode_ == Mode::Between ? plain : "";
                continue;
            }
            c = plain.front();
        } else {
            text.remove_prefix(1);
        }
        if (c == '\n' || (c == '\r' && !text.starts_with('\n'))) {
            endWord();
            out_ += '\n';
            mode_ = mode_ == Mode::LineComment ? Mode::Between : mode_;
        } else if (mode_ == Mode::Between) {
            if (std::optional<ReadError> error = scanSign(c, text))
                return error;
        }
    }
    return std::nullopt;
}

void JsonScanner::scanString(std::string_view& text)
{
    const char c = text.front();
    if (std::exchange(isEscaped_, false)) {
        const bool isCode = c == 'u' && (text.size() < 5 || ascii::toNumber(text.substr(1, 4), 16));
        if (isCode || ascii::isOneOf(c, "\"\\/bfnrt"))
            out_ += {'\\', c};
        else
            appendJsonByte(out_, c);
        text.remove_prefix(1);
        return;
    }
    const auto isPlain = [](char each) {
        return each >= ' ' && each <= '~' && each != '"' && each != '\'' && each != '\\';
    };
    if (isPlain(c)) {
        out_ += ascii::takeWhile(text, isPlain);
        return;
    }
    std::string_view rest = text;
    std::string plain;
    if (isCurlyQuote_ && c < 0)
        foldCharacter(rest, plain);
    else
        rest.remove_prefix(1);
    if (c == quote_ || (plain.size() == 1 && plain.front() == quote_)) {
        out_ += '"';
        mode_ = Mode::Between;
    } else if (c == '\\') {
        isEscaped_ = true;
    } else {
        for (const char byte : text.substr(0, text.size() - rest.size()))
            appendJsonByte(out_, byte);
    }
    text = rest;
}

std::optional<ReadError> JsonScanner::scanSign(char c, std::string_view& text)
{
    const bool opensComment = word_.empty()
        && ((c == '/' && (text.starts_with('/') || text.starts_with('*')))
            || (c == '#' && dialect_ == JsonDialect::Loose));
    if (opensComment) {
        mode_ = c == '/' && ascii::skip(text, "*") ? Mode::BlockComment : Mode::LineComment;
        return std::nullopt;
    }
    if (open_.empty() && !ascii::isOneOf(c, "[{, \t\r")) {
        mode_ = Mode::Trailer;
        return std::nullopt;
    }
    if (ascii::isAlphanumeric(c) || !ascii::isOneOf(c, " \t\r,:\"'[]{}()")) {
        word_ += c;
        return std::nullopt;
    }
    endWord();
    if (c == '"' || c == '\'') {
        startValue(true);
        out_ += '"';
        quote_ = c;
        mode_ = Mode::String;
    } else if (const std::size_t kind = std::string_view("[{(").find(c); kind != ascii::npos) {
        if (std::ssize(open_) == limits::documentDepth)
            return documentTooDeep();
        startValue(false);
        open_.push_back({out_.size(), "]})"[kind]});
        out_ += c == '{' ? '{' : '[';
        afterValue_ = false;
    } else if (ascii::isOneOf(c, "]})")) {
        return close(c);
    } else if (c == ':' && std::exchange(open_.back().afterKey, false)) {
        out_ += ':';
        open_.back().hasKeys = afterColon_ = true;
        afterValue_ = afterComma_ = false;
    } else if (c == ',' && !open_.empty()) {
        if (afterComma_ || !afterValue_) {
            startValue(false);
            out_ += "null";
        }
        afterComma_ = true;
    }
    return std::nullopt;
}

std::optional<ReadError> JsonScanner::close(char closer)
{
    const Bracket bracket = open_.back();
    if (bracket.closer != closer) {
        return ReadError{Formats::tr("The JSON has “%1” where “%2” is expected.")
                             .arg(QChar(closer), QChar(bracket.closer))};
    }
    if (afterComma_ && dialect_ == JsonDialect::SudokuPad && closer == ']')
        out_ += ",null";
    endMember();
    if (afterColon_)
        out_ += "null";
    const bool isObject = closer == '}' && (bracket.hasKeys || !afterValue_);
    out_[bracket.offset] = isObject ? '{' : '[';
    out_ += isObject ? '}' : ']';
    open_.pop_back();
    if (isObject && open_.size() == 1 && open_.front().closer == ']')
        itemsEnd_ = out_.size();
    afterValue_ = true;
    afterComma_ = afterColon_ = false;
    return std::nullopt;
}

std::string JsonScanner::takeItems()
{
    if (open_.empty() || open_.front().offset != 1 || itemsEnd_ == 0
        || std::max(itemsEnd_, bytesFed_) <= smallJsonBytes)
        return {};
    std::string items = out_.substr(1, itemsEnd_ - 1) + ']';
    // One item stays, for the next comma to follow.
    out_.replace(2, itemsEnd_ - 2, "0");
    for (Bracket& bracket : std::span(open_).subspan(1))
        bracket.offset -= itemsEnd_ - 3;
    itemsEnd_ = 0;
    return items;
}

/// A key that stands alone gets a value.
void JsonScanner::endMember()
{
    if (!open_.empty() && std::exchange(open_.back().afterKey, false) && open_.back().hasKeys)
        out_ += ":null";
}

void JsonScanner::startValue(bool isText)
{
    endMember();
    if (afterValue_)
        out_ += ',';
    if (!open_.empty() && open_.back().closer == '}' && !afterColon_) {
        Bracket& object = open_.back();
        object.afterKey = isText && (object.hasKeys || !afterValue_);
        // A value that stands alone, as the list in `board: array([…])` does, gets a key.
        if (!isText && object.hasKeys)
            out_ += "\"\":";
    }
    afterValue_ = true;
    afterComma_ = afterColon_ = false;
}

void JsonScanner::endWord()
{
    if (word_.empty() || open_.empty()) {
        word_.clear();
        return;
    }
    const bool mayBeKey = open_.back().closer == '}' && !afterColon_;
    const bool isPad = dialect_ == JsonDialect::SudokuPad;
    const bool followsKey = afterColon_;
    startValue(mayBeKey);
    // A colour such as 123e45 would pass for a number.
    const bool isColour = isPad && followsKey && word_.size() == 6 && ascii::toNumber(word_, 16);
    if (!mayBeKey && !isColour
        && (isJsonNumber(word_) || word_ == "null" || word_ == "true" || word_ == "false")) {
        out_ += word_;
    } else if (!mayBeKey && word_ == (isPad ? "t" : "True")) {
        out_ += "true";
    } else if (!mayBeKey && word_ == (isPad ? "f" : "False")) {
        out_ += "false";
    } else if (isPad && (word_ == "#0" || word_ == "#F")) {
        out_ += "\"#" + std::string(6, word_.back()) + '"';
    } else {
        out_ += '"';
        for (const char c : word_)
            appendJsonByte(out_, c);
        out_ += '"';
    }
    word_.clear();
}

ReadError jsonCutShort()
{
    return {Formats::tr("The JSON ends before all its brackets are closed.")};
}

Result<QJsonObject, ReadError> parseLooseObject(std::string_view text, JsonDialect dialect)
{
    JsonScanner scanner(dialect);
    if (std::optional<ReadError> error = scanner.feed(text))
        return *std::move(error);
    const QJsonValue root = QJsonDocument::fromJson(QByteArray::fromStdString(scanner.take()))[0];
    if (!root.isObject())
        return ReadError{Formats::tr("The link is damaged or cut short.")};
    return root.toObject();
}

} // namespace nonet
