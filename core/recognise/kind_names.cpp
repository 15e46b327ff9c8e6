#include "core/recognise/kind_names.h"

#include "core/rules/rule.h"

#include <QHash>

namespace nonet::recognition {
namespace {

struct Recognition {
    Q_DECLARE_TR_FUNCTIONS(Recognition)
};

QString nameOf(Form form)
{
    switch (form) {
    case Form::Line:
        return Recognition::tr("Lines");
    case Form::BulbLine:
        return Recognition::tr("Lines with a bulb");
    case Form::RingedLine:
        return Recognition::tr("Lines between circles");
    case Form::DiamondLine:
        return Recognition::tr("Lines between diamonds");
    case Form::Arrow:
        return Recognition::tr("Arrows");
    case Form::Dot:
        return Recognition::tr("Dots");
    case Form::Letter:
        return Recognition::tr("The letters X and V");
    case Form::Sign:
        return Recognition::tr("Signs between cells");
    case Form::CornerCircle:
        return Recognition::tr("Circles on corners");
    case Form::Disc:
        return Recognition::tr("Circles");
    case Form::Square:
        return Recognition::tr("Squares");
    case Form::Shade:
        return Recognition::tr("Shaded cells");
    case Form::Peak:
        return Recognition::tr("Cells with arrows that point out");
    case Form::Pit:
        return Recognition::tr("Cells with arrows that point in");
    case Form::Cage:
        return Recognition::tr("Cages");
    case Form::CellDigits:
        return Recognition::tr("Digits drawn in cells");
    case Form::OutsideNumber:
        return Recognition::tr("Numbers outside the grid");
    case Form::DiagonalNumber:
        return Recognition::tr("Numbers with arrows outside the grid");
    case Form::Diagonal:
        return Recognition::tr("Diagonals");
    case Form::Board:
        return Recognition::tr("Cells that only the text names");
    case Form::Other:
        break;
    }
    return Recognition::tr("Other drawings");
}

QString nameOf(Hue hue)
{
    static constexpr std::array names{
        QT_TRANSLATE_NOOP("Recognition", "black"),  QT_TRANSLATE_NOOP("Recognition", "grey"),
        QT_TRANSLATE_NOOP("Recognition", "white"),  QT_TRANSLATE_NOOP("Recognition", "red"),
        QT_TRANSLATE_NOOP("Recognition", "orange"), QT_TRANSLATE_NOOP("Recognition", "yellow"),
        QT_TRANSLATE_NOOP("Recognition", "green"),  QT_TRANSLATE_NOOP("Recognition", "teal"),
        QT_TRANSLATE_NOOP("Recognition", "blue"),   QT_TRANSLATE_NOOP("Recognition", "lavender"),
        QT_TRANSLATE_NOOP("Recognition", "purple"), QT_TRANSLATE_NOOP("Recognition", "pink")};
    return Recognition::tr(names.at(static_cast<std::size_t>(hue)));
}

} // namespace

QString nameOf(const Kind& kind)
{
    if (!colouredForms.has(kind.form))
        return nameOf(kind.form);
    return Recognition::tr("%1 (%2)", "drawings, and their colour")
        .arg(nameOf(kind.form), nameOf(kind.hue));
}

QString nameOf(const Said& said)
{
    const Meaning& meaning = *said.meaning;
    const QString name =
        meaning.name ? Recognition::tr(meaning.name) : nonet::nameOf(*findRule(meaning.rule));
    return said.number
        ? Recognition::tr("%1 (%2)", "a rule, and its number").arg(name).arg(*said.number)
        : name;
}

void numberNamesakes(std::vector<DrawingKind>& kinds)
{
    QHash<QString, int> counts;
    for (DrawingKind& kind : kinds) {
        if (const int count = ++counts[kind.name]; count > 1)
            kind.name = Recognition::tr("%1, kind %2", "drawings that look much like others")
                            .arg(kind.name)
                            .arg(count);
    }
}

} // namespace nonet::recognition
