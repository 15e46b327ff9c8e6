#include "core/explain/explanation.h"
#include "core/explain/lesson.h"
#include "tests/ui/access/tour.h"
#include "translations/language.h"
#include "ui/desk/rich_text.h"

#include <QHeaderView>
#include <QLabel>
#include <QLayout>
#include <QListView>
#include <QMenuBar>
#include <QPushButton>
#include <QTreeView>

using namespace nonet;

class TestFit : public QObject {
    Q_OBJECT

    static bool rowsOverlap(const QListView& list)
    {
        const auto areaOf = [&](int row) { return list.visualRect(list.model()->index(row, 0)); };
        for (int row = 1; row < list.model()->rowCount(); ++row) {
            if (areaOf(row).intersects(areaOf(row - 1)))
                return true;
        }
        return false;
    }

    static bool isClipped(const QWidget& part)
    {
        const QWidget& parent = *part.parentWidget();
        const bool sticksOut = part.x() < 0 || part.geometry().right() >= parent.width();
        if (const auto* label = qobject_cast<const QLabel*>(&part)) {
            return sticksOut
                || (label->wordWrap() ? label->heightForWidth(label->width()) > label->height()
                                      : label->sizeHint().width() > label->width());
        }
        if (const auto* table = qobject_cast<const QTreeView*>(&part))
            return table->header()->length() > table->viewport()->width();
        if (const auto* list = qobject_cast<const QListView*>(&part))
            return rowsOverlap(*list);
        const auto* button = qobject_cast<const QPushButton*>(&part);
        // A button's own margins may give way, but not its text.
        const int frame = part.property("role") == "link" ? 2 : 6;
        return button && !button->text().isEmpty()
            && (sticksOut
                || button->fontMetrics().size(Qt::TextShowMnemonic, button->text()).width() + frame
                    > button->width());
    }

    static bool overlapsNeighbour(const QWidget& part)
    {
        const QWidget& parent = *part.parentWidget();
        const auto isLaidOut = [&](const QWidget* widget) {
            return std::ranges::any_of(parent.findChildren<QLayout*>(), [&](const QLayout* layout) {
                return layout->indexOf(widget) >= 0;
            });
        };
        return std::ranges::any_of(parent.findChildren<QWidget*>(Qt::FindDirectChildrenOnly),
                                   [&](const QWidget* other) {
                                       return other != &part && other->isVisible()
                                           && other->geometry().intersects(part.geometry())
                                           && isLaidOut(other) && isLaidOut(&part);
                                   });
    }

    static QStringList sharedMnemonics(const QWidget& menu)
    {
        QStringList found;
        QMap<QKeySequence, QString> taken;
        for (const QAction* action : menu.actions()) {
            const QKeySequence key = QKeySequence::mnemonic(action->text());
            if (!key.isEmpty() && taken.contains(key))
                found << taken[key] + " and " + action->text() + " share a letter";
            taken[key] = action->text();
        }
        return found;
    }

private slots:
    void everyExplanationWrapsToTheSidePanel()
    {
        const test::Player player;
        std::vector<Paragraph> paragraphs{
            {Sentence::fromMarkup("They make 18 + 11 + 13 + 12 + 34 + 22 + 11 + 9 + 15 = 145.")}};
        for (const Technique technique : allTechniques()) {
            const Lesson lesson = lessonFor(technique);
            for (const Notation notation : {Notation::Words, Notation::Expert}) {
                for (const Page& page : explain(lesson.step, lesson.position, notation).pages)
                    std::ranges::copy(page.paragraphs, std::back_inserter(paragraphs));
            }
        }
        const std::unique_ptr<QLabel> prose(makeProse());
        for (const Paragraph& paragraph : paragraphs) {
            setProse(*prose, {&paragraph, 1});
            QVERIFY2(prose->minimumSizeHint().width() < 240, qPrintable(textOf(paragraph)));
        }
    }

    void noTextIsClipped_data()
    {
        QTest::addColumn<QString>("code");
        for (const Language& language : allLanguages())
            QTest::newRow(qPrintable(language.code)) << language.code;
    }

    void noTextIsClipped()
    {
        QFETCH(QString, code);
        test::Player player;
        player.prefer(&Preferences::language, code);
        QStringList faults = test::tour(player, [](QWidget& window) {
            QStringList found;
            for (const QSize size : {QSize(1, 1), QSize(760, 560), window.size()}) {
                window.resize(size);
                QCoreApplication::processEvents();
                // A text that has only just arrived has yet to be given its room.
                QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
                for (const QWidget* part : test::partsOf(window)) {
                    if (isClipped(*part) || overlapsNeighbour(*part))
                        found << QString("%1 at width %2")
                                     .arg(test::describe(*part))
                                     .arg(window.width());
                }
            }
            return found;
        });
        faults << sharedMnemonics(*player.window().menuBar());
        for (const QMenu* menu : player.window().menuBar()->findChildren<QMenu*>())
            faults << sharedMnemonics(*menu);
        QVERIFY(test::isFaultless(faults));
    }
};

NONET_TEST(TestFit, QApplication)
#include "fit_test.moc"
