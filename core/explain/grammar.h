#pragma once

// What differs between languages, beyond their words.

#include <QStringList>

namespace nonet {

/// Gives names the form that a translated sentence asks for: "in {dat:der Block}" becomes "in dem
/// Block". Each language states its own forms, as the translation of one message.
QString inflect(QString text);

/// With a space between them, except after a full-width stop.
QString joinSentences(const QStringList& sentences);

/// The room that text takes, in Latin letters.
qsizetype widthInLetters(QStringView text);

} // namespace nonet
