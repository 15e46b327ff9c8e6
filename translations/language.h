#pragma once

#include <QString>

#include <vector>

namespace nonet {

struct Language {
    /// "de"
    QString code;
    /// "Deutsch"
    QString ownName;
};

/// One for each file in this folder, in the order of their names.
std::vector<Language> allLanguages();

/// Makes the program speak the language, or the user's own if the code is empty or unknown. Call it
/// once the application exists: English needs it too, for its plurals.
void useLanguage(const QString& code = {});

} // namespace nonet
