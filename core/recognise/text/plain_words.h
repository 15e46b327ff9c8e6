#pragma once

#include <QStringList>

namespace nonet::recognition {

/// Cuts a text into its sentences, as the setter wrote them.
QStringList sentencesOf(const QString& text);

/// A sentence in small letters, with one word for all that mean the same: "The numbers can't add
/// up" is "the digit not sum". Examples, and remarks that demand nothing, are left out. The range
/// of the board's digits is "alldigit", any other "otherrange", and "all ... are given" has
/// "allgiven". "The normal rules" is "normalrule".
QString plainWordsOf(const QString& sentence, int size);

} // namespace nonet::recognition
