#pragma once

#include "core/explain/explanation.h"
#include "ui/desk/card.h"

namespace nonet {

inline Card cardOf(const QString& title, Page page)
{
    return {.title = title,
            .paragraphs = std::move(page.paragraphs),
            .marks = std::move(page.marks),
            .needsLabels = true};
}

} // namespace nonet
