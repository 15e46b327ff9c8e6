#include "core/formats/documents/xml_stream.h"

#include "core/formats/documents/markup.h"
#include "core/formats/faults.h"
#include "core/formats/limits.h"
#include "core/formats/text/ascii.h"
#include "core/formats/text/folding.h"
#include "core/formats/wording.h"

#include <algorithm>

namespace nonet {
namespace {

constexpr int mostAttributes = 256;

ReadError elementTooLarge()
{
    return {
        Formats::tr("An element of the XML is larger than the limit of %1 MiB or %2 attributes.")
            .arg(limits::textBytes / limits::mebibyte)
            .arg(mostAttributes)};
}

} // namespace

XmlStream::Feed::Feed(LineWindow& window) : window_(window)
{
    open(ReadOnly | Unbuffered);
    takeLine();
    rest = unfoldedRest(rest, 0);
    rest.remove_prefix(std::min(rest.find('<'), rest.size()));
}

bool XmlStream::Feed::takeLine()
{
    std::optional<Line> next = window_.takeRaw();
    if (!next)
        return false;
    line = next->number;
    text_ = std::move(next->raw);
    text_ += next->ending.starts_with('\r') ? "\n" : next->ending;
    rest = text_;
    return true;
}

qint64 XmlStream::Feed::readData(char* data, qint64 most)
{
    // The parser's time grows with the square of a tag's attributes.
    constexpr std::ptrdiff_t mostEquals = 10'000;
    if (sinceToken > limits::textBytes || equalsSinceToken > mostEquals)
        fault = elementTooLarge();
    else if (sincePuzzle > limits::documentBytes)
        fault = documentTooLarge();
    if (fault || (rest.empty() && !takeLine()))
        return -1;
    // The parser wants four bytes to begin with.
    const std::size_t tagEnd = rest.substr(0, most).find('>', 3);
    const std::string_view part = rest.substr(0, tagEnd == ascii::npos ? most : tagEnd + 1);
    std::ranges::copy(part, data);
    // The text is UTF-8 by now, whatever its declaration says.
    if (part.starts_with("<?xml ") && part.ends_with('>'))
        std::fill_n(data, part.size(), ' ');
    rest.remove_prefix(part.size());
    sincePuzzle += part.size();
    sinceToken += part.size();
    equalsSinceToken += std::ranges::count(part, '=');
    return std::ssize(part);
}

bool XmlStream::advance()
{
    if (feed_.fault || xml_.atEnd())
        return false;
    feed_.sinceToken = 0;
    feed_.equalsSinceToken = 0;
    xml_.readNext();
    depth_ += xml_.isStartElement() ? 1 : (xml_.isEndElement() ? -1 : 0);
    if (xml_.isDTD() && xml_.text().contains(u'['))
        fail({Formats::tr("The XML declares entities, which is not allowed.")});
    else if (depth_ > limits::documentDepth)
        fail(documentTooDeep());
    else if (xml_.isStartElement() && xml_.attributes().size() > mostAttributes)
        fail(elementTooLarge());
    return !feed_.fault && !xml_.hasError();
}

bool XmlStream::nextRoot()
{
    if (xml_.device()) {
        ascii::takeWhile(feed_.rest, ascii::isSpace);
        if (fault() || !startsMarkup(feed_.rest))
            return false;
    }
    xml_.setDevice(&feed_);
    xml_.setNamespaceProcessing(false);
    while (advance()) {
        if (xml_.isStartElement())
            return true;
    }
    return false;
}

bool XmlStream::nextInside(int depth)
{
    while (depth_ >= depth && advance()) {
        if (xml_.isStartElement())
            return true;
    }
    return false;
}

std::string XmlStream::takeText()
{
    QString text;
    for (const int depth = depth_; depth_ >= depth && advance();) {
        if (xml_.isCharacters())
            text += xml_.text();
        if (std::cmp_greater(text.size(), limits::textBytes))
            fail(elementTooLarge());
    }
    return text.toStdString();
}

std::optional<ReadError> XmlStream::fault() const
{
    if (feed_.fault || !xml_.hasError())
        return feed_.fault;
    return ReadError{Formats::tr("The XML cannot be read. %1").arg(xml_.errorString())};
}

} // namespace nonet
