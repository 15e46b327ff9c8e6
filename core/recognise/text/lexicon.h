#pragma once

// What setters' words tell, apart from the rules that they state. All take plain words.

#include "core/recognise/text/passages.h"

namespace nonet::recognition::lexicon {

/// The meanings whose words are there.
std::vector<Said> meaningsIn(const QString& words);
/// The words that can change a rule, such as "not", "product" and "7".
QStringList weightyWordsIn(const QString& words);
/// Whether each word is of weight, or one that rules are commonly told in.
bool hasOnlyCommonWords(const QString& words);
void noteSubjects(const QString& words, Passage& passage);

bool seemsToDemand(const QString& words);
bool isAlien(const QString& words);
/// That rows, columns and boxes hold each digit once.
bool statesHouses(const QString& words);
bool isAboutFog(const QString& words);
bool speaksOfAnyClue(const QString& words);
bool speaksOfHouses(const QString& words);
bool unsettlesClues(const QString& words);
bool unsettlesRegions(const QString& words);
bool unsettlesHouses(const QString& words);

} // namespace nonet::recognition::lexicon
