#pragma once

// What differs between languages, beyond their words.

#include <QStringList>

namespace nonet {

/// Gives names the form that a translated sentence asks for: "in {dat:der Block}" becomes "in dem
/// Block". Each language states its own forms, as the translation of one message.
///
/// All of a form's rules, which are regular expressions, are applied to the text in the braces.
/// That gives German its cases, Spanish and French their contractions, and Japanese its lists, with
/// no language's grammar in the code. It runs in Sentence::fromMarkup() and polished(), so a
/// sentence with a name in it must pass through one of them.
QString inflect(QString text);

/// With a space between them, except after a full-width stop.
QString joinSentences(const QStringList& sentences);

/// The room that text takes, in Latin letters.
qsizetype widthInLetters(QStringView text);

} // namespace nonet
