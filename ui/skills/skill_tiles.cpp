#include "ui/skills/skill_tiles.h"

#include "core/explain/names.h"
#include "ui/desk/controls.h"
#include "ui/paint/theme.h"
#include "ui/skills/skill_words.h"

#include <QGuiApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QScroller>
#include <QStyledItemDelegate>

namespace nonet {
namespace {

enum TileRole { TechniqueRole = Qt::UserRole, MasteryRole, AssumedRole, VerdictRole };

/// A ring that fills as the technique is learnt, so that no meaning rests on colour.
void paintMastery(QPainter& painter, const QRectF& ring, Mastery mastery, const QColor& ink)
{
    constexpr int quarterTurn = 90 * 16;
    constexpr std::array quarters{0, 1, 2, 4};
    painter.setPen(Qt::NoPen);
    painter.setBrush(ink);
    painter.drawPie(ring, quarterTurn, -quarterTurn * quarters[static_cast<int>(mastery)]);
    painter.setPen(QPen(ink, 1.5));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(ring);
}

class TileDelegate : public QStyledItemDelegate {
public:
    explicit TileDelegate(QListWidget& list) : QStyledItemDelegate(&list), list_(list) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const int room = list_.viewport()->width() - 1;
        const int line = option.fontMetrics.height();
        if (!index.data(TechniqueRole).isValid())
            return {room, line + scaled(index.row() == 0 ? 10 : 20)};
        return {room / std::max(1, room / scaled(205)), 2 * line + scaled(14)};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override
    {
        const Theme& theme = themeOf(QGuiApplication::palette());
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (index.data(TechniqueRole).isValid()) {
            paintTile(*painter, option, index, theme);
        } else {
            QFont font = option.font;
            font.setWeight(QFont::DemiBold);
            painter->setFont(font);
            painter->setPen(theme.text);
            painter->drawText(option.rect.adjusted(scaled(10), 0, 0, -scaled(4)), Qt::AlignBottom,
                              index.data().toString());
        }
        painter->restore();
    }

private:
    static void paintTile(QPainter& painter, const QStyleOptionViewItem& option,
                          const QModelIndex& index, const Theme& theme)
    {
        const QRectF tile = QRectF(option.rect).adjusted(2, 2, -2, -2);
        const bool hasFocus = option.state & QStyle::State_HasFocus;
        painter.setPen(hasFocus ? QPen(theme.accent, 2) : QPen(Qt::NoPen));
        painter.setBrush(option.state & QStyle::State_MouseOver ? theme.control : theme.surface);
        painter.drawRoundedRect(tile, 8, 8);

        const auto mastery = static_cast<Mastery>(index.data(MasteryRole).toInt());
        const bool isSeen = mastery != Mastery::Unseen && !index.data(AssumedRole).toBool();
        const qreal size = scaled(18);
        const QRectF ring(tile.left() + scaled(9), tile.center().y() - size / 2, size, size);
        paintMastery(painter, ring, mastery, isSeen ? theme.accent : theme.quietText);

        const int line = option.fontMetrics.height();
        QRectF text(QPointF(ring.right() + scaled(10), tile.center().y() - line),
                    QPointF(tile.right(), tile.center().y()));
        for (const int role : {int(Qt::DisplayRole), int(VerdictRole)}) {
            painter.setPen(role == Qt::DisplayRole ? theme.text : theme.quietText);
            painter.drawText(text, Qt::AlignVCenter,
                             option.fontMetrics.elidedText(index.data(role).toString(),
                                                           Qt::ElideRight, int(text.width())));
            text.translate(0, line);
        }
    }

    const QListWidget& list_;
};

} // namespace

SkillTiles::SkillTiles()
{
    setAccessibleName(tr("Your skills"));
    setItemDelegate(new TileDelegate(*this));
    setSelectionMode(NoSelection);
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setMouseTracking(true);
    setVerticalScrollMode(ScrollPerPixel);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    QScroller::grabGesture(viewport(), QScroller::TouchGesture);

    std::vector<Technique> techniques(allTechniques().begin(), allTechniques().end());
    std::ranges::stable_sort(techniques, {}, prerequisiteOf);
    QString heading;
    for (const Technique technique : techniques) {
        if (const QString group = SkillWords::group(technique);
            std::exchange(heading, group) != group)
            (new QListWidgetItem(group, this))->setFlags(Qt::NoItemFlags);
        auto* tile = new QListWidgetItem(nameOf(technique), this);
        tile->setData(TechniqueRole, static_cast<int>(technique));
    }
    setCurrentRow(1);
    connect(this, &QListWidget::itemClicked, this, &SkillTiles::choose);
}

void SkillTiles::setSkills(const Skills& skills, const std::vector<Technique>& due)
{
    for (int row = 0; row < count(); ++row) {
        QListWidgetItem& tile = *item(row);
        if (!tile.data(TechniqueRole).isValid())
            continue;
        const auto technique = static_cast<Technique>(tile.data(TechniqueRole).toInt());
        const Skill& skill = skills.of(technique);
        const QString verdict = SkillWords::verdict(skill, std::ranges::count(due, technique) > 0);
        const QString spoken =
            tr("%1: %2", "a technique, and how well it is known").arg(tile.text(), verdict);
        const QString grounds = SkillWords::grounds(skill);
        tile.setData(MasteryRole, static_cast<int>(skill.mastery));
        tile.setData(AssumedRole, skill.isAssumed);
        tile.setData(VerdictRole, verdict);
        tile.setData(Qt::AccessibleTextRole, spoken);
        tile.setData(Qt::AccessibleDescriptionRole, grounds);
        tile.setToolTip((spoken + u'\n' + grounds).trimmed());
    }
}

void SkillTiles::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space)
        choose(currentItem());
    else
        QListWidget::keyPressEvent(event);
}

/// Left and right go through the techniques in their order, past the ends of rows and the headings.
QModelIndex SkillTiles::moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers)
{
    if (action != MoveLeft && action != MoveRight)
        return QListWidget::moveCursor(action, modifiers);
    const int step = action == MoveRight ? 1 : -1;
    for (int row = currentRow() + step; item(row); row += step) {
        if (item(row)->data(TechniqueRole).isValid())
            return indexFromItem(item(row));
    }
    return currentIndex();
}

void SkillTiles::choose(const QListWidgetItem* tile)
{
    if (tile && tile->data(TechniqueRole).isValid())
        emit chosen(static_cast<Technique>(tile->data(TechniqueRole).toInt()));
}

} // namespace nonet
