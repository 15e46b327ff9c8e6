#include "core/formats/controls.h"

#include "core/formats/wording.h"

#include <algorithm>

namespace nonet {

bool isControl(QChar character)
{
    const char16_t code = character.unicode();
    const bool isSeparatorOrDirection =
        (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
    return (character.category() == QChar::Other_Control && code != u'\t' && code != u'\n')
        || isSeparatorOrDirection || code >= 0xFFFE;
}

std::optional<Details> withoutControls(const Details& details)
{
    std::optional<Details> clean;
    for (const auto member : {&Details::title, &Details::author, &Details::description}) {
        if ((details.*member).empty())
            continue;
        QString text = QString::fromStdString(details.*member);
        if (std::ranges::none_of(std::as_const(text), isControl))
            continue;
        if (!clean)
            clean = details;
        (*clean).*member = text.removeIf(isControl).toStdString();
    }
    return clean;
}

QString controlsDropped()
{
    return Formats::tr("Control characters in the title, author or description are dropped.");
}

} // namespace nonet
