#include "core/explain/technique_words.h"

namespace nonet {
namespace {

struct Described {
    QString name;
    QString summary;
};

Described describeLevel(Level level)
{
    switch (level) {
    case Level::Beginner:
        return {Catalogue::tr("Beginner"),
                Catalogue::tr("Fill a last empty cell, or find a digit’s only place in a box.")};
    case Level::Easy:
        return {Catalogue::tr("Easy"),
                Catalogue::tr("Find a digit’s only place in any line, or a cell’s only digit.")};
    case Level::Medium:
        return {Catalogue::tr("Medium"),
                Catalogue::tr("Use the places where a box and a line overlap.")};
    case Level::Advanced:
        return {Catalogue::tr("Advanced"), Catalogue::tr("Find pairs, triples and quads.")};
    case Level::Master:
        return {Catalogue::tr("Master"),
                Catalogue::tr("Find fish, wings and other patterns across the board.")};
    case Level::Grandmaster:
        return {Catalogue::tr("Grandmaster"),
                Catalogue::tr("Follow chains and nets of consequences.")};
    }
    return {};
}

} // namespace

TechniqueWords wordsOf(Technique technique)
{
#define NONET_LIST_WORDS(name, ...) +[] { return wordsOf(For<Technique::name>()); },
    static constexpr std::array table{NONET_TECHNIQUES(NONET_LIST_WORDS)};
    return table[static_cast<int>(technique)]();
}

QString nameOf(Technique technique) { return wordsOf(technique).name; }
QString summaryOf(Technique technique) { return wordsOf(technique).summary; }
QString nameOf(Level level) { return describeLevel(level).name; }
QString summaryOf(Level level) { return describeLevel(level).summary; }

} // namespace nonet
