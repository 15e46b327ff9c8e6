#include "ui/watch/space_table.h"

#include "core/solve/trace/state_space.h"
#include "ui/desk/controls.h"

#include <QGridLayout>
#include <QLabel>
#include <QLocale>

#include <cmath>

namespace nonet::watch {
namespace {

QString superscriptOf(int number)
{
    QString text = QString::number(number);
    for (QChar& digit : text)
        digit = QChar(u"⁰¹²³⁴⁵⁶⁷⁸⁹"[digit.digitValue()]);
    return text;
}

} // namespace

SpaceTable::SpaceTable()
{
    setRole(*this, "card");
    setAccessibleName(tr("How the search grows"));
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(scaled(14), scaled(12), scaled(14), scaled(12));
    grid->setHorizontalSpacing(scaled(14));
    grid->setVerticalSpacing(scaled(6));
    grid->addWidget(makeLabel(accessibleName(), LabelStyle::Title), 0, 0, 1, 4);

    const std::array headings{tr("Board"), tr("Fillings"), tr("Valid grids"), tr("Patterns")};
    const auto addRow = [&](const std::array<QString, 4>& texts, LabelStyle style) {
        const int row = grid->rowCount();
        grid->setRowStretch(row, 1);
        for (int column = 0; column < 4; ++column) {
            QLabel* label = makeLabel(texts[column], style);
            if (style == LabelStyle::Body)
                label->setAccessibleDescription(headings[column]);
            grid->addWidget(label, row, column, column == 0 ? Qt::AlignLeft : Qt::AlignRight);
        }
    };
    addRow(headings, LabelStyle::Quiet);
    for (const trace::StateSpace& space : trace::stateSpaces()) {
        addRow({tr("%1×%1").arg(space.size), numberOf(space.fillings),
                numberOf(space.grids, space.gridsAreEstimated), numberOf(space.patterns)},
               LabelStyle::Body);
    }

    QLabel* note =
        makeLabel(tr("A filling has any digit in any cell, and a valid grid also obeys the rules. "
                     "A pattern is one way for a single digit to lie. Figures marked ≈ are "
                     "published estimates: nobody has counted those grids."),
                  LabelStyle::Quiet);
    note->setWordWrap(true);
    grid->addWidget(note, grid->rowCount(), 0, 1, 4);
}

QString SpaceTable::numberOf(double logarithm, bool isEstimate) const
{
    const int exponent = static_cast<int>(logarithm);
    if (exponent < 8)
        return locale().toString(std::llround(std::pow(10, logarithm)));
    const QString mantissa =
        locale().toString(std::pow(10, logarithm - exponent), 'f', isEstimate ? 0 : 1);
    return (isEstimate ? tr("≈ %1×10%2") : tr("%1×10%2")).arg(mantissa, superscriptOf(exponent));
}

} // namespace nonet::watch
