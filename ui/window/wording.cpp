#include "ui/window/wording.h"

#include "translations/language.h"
#include "ui/desk/settings.h"

namespace nonet {

Wording::Wording(const Settings& settings) : settings_(settings)
{
    connect(&settings, &Settings::preferencesChanged, this, &Wording::apply);
    apply();
}

void Wording::apply()
{
    const Preferences& preferences = settings_.preferences();
    Names::setLargeValues(preferences.largeValues);
    if (std::exchange(language_, preferences.language) == preferences.language)
        return;
    useLanguage(preferences.language);
    emit languageChanged();
}

} // namespace nonet
