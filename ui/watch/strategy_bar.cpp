#include "ui/watch/strategy_bar.h"

#include "ui/desk/controls.h"
#include "ui/watch/words.h"

#include <QButtonGroup>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

namespace nonet::watch {

using trace::Method;
using trace::Order;

StrategyBar::StrategyBar(const Shape& shape)
{
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(scaled(16));
    grid->setVerticalSpacing(scaled(4));

    std::vector<Segment> methods;
    methods.reserve(trace::allMethods.size());
    for (const Method method : trace::allMethods)
        methods.push_back({Words::name(method), Words::summary(method)});
    method_ = addChooser(tr("Method"), methods);
    order_ = addChooser(
        tr("Next cell"),
        {{Words::name(Order::Reading), tr("Takes cells in reading order, and digits from 1 up.")},
         {Words::name(Order::Random), tr("Takes any that is left.")},
         {Words::name(Order::Fewest), tr("Takes the one with the fewest ways to go wrong.")}});
    propagation_ = addChooser(
        tr("Propagation"),
        {{tr("Off"), tr("Every digit is a step of its own.")},
         {tr("On"),
          tr("After each try, fills in all that is forced and looks for a contradiction.")}});

    if (!trace::appliesTo(Method::Patterns, shape)) {
        QAbstractButton* button = method_.buttons->button(static_cast<int>(Method::Patterns));
        button->setEnabled(false);
        button->setToolTip(tr("Pattern overlay is for classic 9×9 only."));
        button->setAccessibleDescription(button->toolTip());
    }
}

StrategyBar::Chooser StrategyBar::addChooser(const QString& caption,
                                             const std::vector<Segment>& segments)
{
    const Chooser chooser{makeLabel(caption, LabelStyle::Quiet), new QButtonGroup(this)};
    auto* frame = new QFrame;
    setRole(*frame, "segments");
    auto* row = new QHBoxLayout(frame);
    row->setContentsMargins(3, 3, 3, 3);
    row->setSpacing(0);
    QFont bold = font();
    bold.setWeight(QFont::DemiBold);
    for (const auto& [text, meaning] : segments) {
        QPushButton* button = makeButton(text, ButtonStyle::Segment);
        button->setCheckable(true);
        button->setChecked(row->count() == 0);
        button->setToolTip(meaning);
        button->setAccessibleDescription(meaning);
        button->setMinimumWidth(QFontMetrics(bold).horizontalAdvance(text) + scaled(18));
        chooser.buttons->addButton(button, row->count());
        row->addWidget(button);
    }
    chooser.caption->setBuddy(frame);

    auto* grid = static_cast<QGridLayout*>(layout());
    const int column = grid->count() / 2;
    grid->addWidget(chooser.caption, 0, column);
    grid->addWidget(frame, 1, column);
    grid->setColumnStretch(column, static_cast<int>(segments.size() * segments.size()));
    connect(chooser.buttons, &QButtonGroup::idToggled, this, [this](int, bool checked) {
        if (checked)
            choose();
    });
    return chooser;
}

void StrategyBar::choose()
{
    const trace::Strategy strategy{static_cast<Method>(method_.buttons->checkedId()),
                                   static_cast<Order>(order_.buttons->checkedId()),
                                   propagation_.buttons->checkedId() == 1};
    order_.caption->setText(strategy.method == Method::Patterns ? tr("Next digit")
                                                                : tr("Next cell"));
    emit chosen(strategy);
}

} // namespace nonet::watch
