#include "ui/exchange/printing/print_jobs.h"

#include "core/booklet/booklet.h"
#include "core/explain/names.h"
#include "core/explain/refusal.h"
#include "core/explain/rule_set_words.h"
#include "core/generate/series.h"
#include "ui/desk/controls.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QPushButton>
#include <QRandomGenerator>
#include <QSpinBox>

namespace nonet {
namespace {

constexpr int usualBatch = 24;
constexpr int mostInABooklet = 500;

QSpinBox* makeCounter(const char* name, int most, int value)
{
    auto* counter = new QSpinBox;
    counter->setObjectName(name);
    counter->setRange(1, most);
    counter->setValue(value);
    return counter;
}

QComboBox* makeChoice(const char* name)
{
    auto* choice = new QComboBox;
    choice->setObjectName(name);
    // Or the longest name would widen the form.
    choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    return choice;
}

Level levelIn(const QComboBox& choice) { return static_cast<Level>(choice.currentData().toInt()); }

/// It keeps its level if that is among them, and else goes to the one at `usual`.
void offerLevels(QComboBox& choice, const std::vector<Level>& levels, int usual)
{
    const QVariant before = choice.currentData();
    choice.clear();
    for (const Level level : levels)
        choice.addItem(nameOf(level), static_cast<int>(level));
    const int kept = choice.findData(before);
    choice.setCurrentIndex(kept < 0 ? usual : kept);
}

/// One puzzle's bad luck does not cost the whole booklet.
Result<Generated, Refusal> generateWithRetries(Request request, const std::stop_token& stop)
{
    for (int triesLeft = 3;; request.seed = seedInSeries(request.seed, 1)) {
        Result<Generated, Refusal> made = generate(request, stop);
        if (made || --triesLeft == 0 || stop.stop_requested())
            return made;
    }
}

} // namespace

PrintDialog* PrintJobs::forPuzzles(const PuzzleSource& source, Settings& settings, QWidget* parent)
{
    const bool isList = source.count > 1;
    auto* dialog = isList
        ? new PrintDialog(settings, "print/list", {.perPage = 4, .title = source.name}, parent)
        : new PrintDialog(settings, "print/game", {}, parent);
    dialog->setWindowTitle(tr("Print"));

    constexpr int mostAtFirst = 120;
    QFormLayout& form = dialog->form();
    QSpinBox* first = makeCounter("first", source.count, 1);
    QSpinBox* last = makeCounter("last", source.count, std::min(source.count, mostAtFirst));
    auto* progress = new QCheckBox(tr("&Entries and notes so far"));
    progress->setObjectName("progress");
    progress->setEnabled(isList || hasProgress(source.at(0)));
    form.insertRow(0, tr("&From puzzle"), first);
    form.insertRow(1, tr("&To puzzle"), last);
    form.setRowVisible(0, isList);
    form.setRowVisible(1, isList);
    form.addRow(progress);

    const auto refresh = [=] {
        const int begin = first->value() - 1;
        const int end = std::max(last->value(), begin);
        dialog->supply([=, withProgress = progress->isChecked()](const std::stop_token& stop,
                                                                 const PrintDialog::Report& report)
                           -> Result<std::vector<Exhibit>, WriteError> {
            if (const std::optional<WriteError> refusal = refusalOf(Rendition::Pdf, end - begin))
                return *refusal;
            report(tr("Solving…"));
            return exhibitsOf(source.slice(begin, end, stop), withProgress, stop, begin);
        });
    };
    QObject::connect(first, &QSpinBox::valueChanged, dialog, refresh);
    QObject::connect(last, &QSpinBox::valueChanged, dialog, refresh);
    QObject::connect(progress, &QCheckBox::toggled, dialog, refresh);
    refresh();
    return dialog;
}

PrintDialog* PrintJobs::forBooklet(Settings& settings, QWidget* parent)
{
    auto* dialog =
        new PrintDialog(settings, "print/booklet", {.perPage = 4, .solutions = true}, parent);
    dialog->setWindowTitle(tr("Print a Booklet"));

    QSpinBox* count = makeCounter("count", mostInABooklet, usualBatch);
    QComboBox* technique = makeChoice("technique");
    technique->addItem(tr("Nothing special"));
    for (const Technique each : allTechniques())
        technique->addItem(nameOf(each), QString::fromUtf8(idOf(each)));
    QComboBox* rules = makeChoice("rules");
    RuleGroup group{};
    for (const Variant offer : plainVariants()) {
        if (std::exchange(group, groupOf(offer)) != groupOf(offer))
            rules->insertSeparator(rules->count());
        rules->addItem(nameOf(offer), QString::fromStdString(idOf(offer)));
    }
    QComboBox* size = makeChoice("size");
    QComboBox* easiest = makeChoice("easiest");
    QComboBox* hardest = makeChoice("hardest");
    QPushButton* again = makeButton(tr("Make &other puzzles"), ButtonStyle::Link);

    QFormLayout& form = dialog->form();
    form.insertRow(0, tr("P&uzzles"), count);
    form.insertRow(1, tr("To pract&ise"), technique);
    form.insertRow(2, tr("&Rules"), rules);
    form.insertRow(3, tr("Si&ze"), size);
    form.insertRow(4, tr("&From level"), easiest);
    form.insertRow(5, tr("&To level"), hardest);
    form.insertRow(6, QString(), again);

    const auto seed = std::make_shared<std::uint64_t>(QRandomGenerator::global()->generate64());
    const auto variant = [rules] {
        return *variantFromId(rules->currentData().toString().toStdString());
    };
    const auto refresh = [=] {
        const int side = size->currentData().toInt();
        const std::optional<Technique> practised =
            techniqueFromId(technique->currentData().toString().toStdString());
        for (QComboBox* choice : {rules, size, easiest, hardest})
            dialog->form().setRowVisible(choice, !practised);
        dialog->supply(
            supplyOf({count->value(), variant(), side,
                      levelsBetween(levelIn(*easiest), levelIn(*hardest), variant(), side),
                      practised, *seed}),
            practised);
    };
    const auto followSize = [=] {
        const std::vector<Level> levels = levelsFor(variant(), size->currentData().toInt());
        // A range that ran to an end of the scale goes on doing so.
        if (easiest->currentIndex() == 0)
            easiest->clear();
        if (hardest->currentIndex() == hardest->count() - 1)
            hardest->clear();
        offerLevels(*easiest, levels, 0);
        offerLevels(*hardest, levels, static_cast<int>(levels.size()) - 1);
        refresh();
    };
    const auto offerSizes = [=] {
        size->clear();
        for (const int each : sizesFor(variant()))
            size->addItem(QString("%1×%1").arg(each), each);
        size->setCurrentIndex(std::max(0, size->findData(9)));
        followSize();
    };
    QObject::connect(rules, &QComboBox::activated, dialog, offerSizes);
    QObject::connect(count, &QSpinBox::valueChanged, dialog, refresh);
    QObject::connect(size, &QComboBox::activated, dialog, followSize);
    QObject::connect(technique, &QComboBox::activated, dialog, refresh);
    // Each end of the range pushes the other along.
    QObject::connect(easiest, &QComboBox::activated, dialog, [=](int index) {
        hardest->setCurrentIndex(std::max(index, hardest->currentIndex()));
        refresh();
    });
    QObject::connect(hardest, &QComboBox::activated, dialog, [=](int index) {
        easiest->setCurrentIndex(std::min(index, easiest->currentIndex()));
        refresh();
    });
    QObject::connect(again, &QPushButton::clicked, dialog, [=] {
        ++*seed;
        refresh();
    });
    offerSizes();
    return dialog;
}

PrintDialog::Supply PrintJobs::supplyOf(const Booklet& booklet)
{
    return
        [booklet](const std::stop_token& stop,
                  const PrintDialog::Report& report) -> Result<std::vector<Exhibit>, WriteError> {
            std::vector<Record> records;
            for (const Request& request : requestsFor(booklet)) {
                report(tr("Making puzzle %1 of %2…").arg(records.size() + 1).arg(booklet.count));
                const auto made = generateWithRetries(request, stop);
                if (!made)
                    return WriteError{explain(made.error(), request)};
                records.push_back({made->puzzle, {.level = request.level}});
            }
            return exhibitsOf(records, false, stop);
        };
}

} // namespace nonet
