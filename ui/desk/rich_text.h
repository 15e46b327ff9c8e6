#pragma once

#include "core/explain/sentence.h"

#include <optional>
#include <span>

class QLabel;

namespace nonet {

/// A label for paragraphs.
QLabel* makeProse();
/// Every phrase is escaped, and those with a tone are bold and in the colour of its marks. Call it
/// again when the theme changes.
void setProse(QLabel& label, std::span<const Paragraph> paragraphs);

/// Makes the mentions links, numbered in order.
struct MentionLinks {
    int first = 0;
    /// The number of one that stands out.
    std::optional<int> marked;
};
void setProse(QLabel& label, std::span<const Paragraph> paragraphs, MentionLinks links);

QString toPlainText(std::span<const Paragraph> paragraphs);

} // namespace nonet
