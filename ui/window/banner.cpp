#include "ui/window/banner.h"

#include "ui/desk/controls.h"
#include "ui/desk/icons.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace nonet {

Banner::Banner(Kind kind, QWidget* parent) : NoticeFrame(parent), label_(makeLabel({}))
{
    constexpr std::array roles{"conflict", "warning"};
    constexpr std::array names{"conflict", "trouble"};
    setRole(*this, roles[static_cast<int>(kind)]);
    setObjectName(names[static_cast<int>(kind)]);
    label_->setWordWrap(true);
    auto* layout = new QHBoxLayout(this);
    setLow(false);
    layout->addWidget(label_, 1);
    if (kind == Kind::Trouble) {
        QPushButton* close = makeIconButton(Icon::Close, tr("Close"));
        layout->addWidget(close, 0, Qt::AlignTop);
        connect(close, &QPushButton::clicked, this, [this] {
            hide();
            emit dismissed();
        });
    }
    hide();
}

void Banner::setLow(bool isLow)
{
    const QMargins margins(16, isLow ? 5 : 12, 10, isLow ? 5 : 12);
    if (layout()->contentsMargins() != margins)
        layout()->setContentsMargins(margins);
}

void Banner::setText(const QString& text)
{
    // A zero-width space lets a long path wrap.
    label_->setText(QString(text).replace(u'/', QStringLiteral("/\u200B")));
    setHidden(text.isEmpty());
    announce(*this, text);
}

} // namespace nonet
