#include "ui/exchange/printing/print_jobs.h"

#include "core/explain/names.h"
#include "core/explain/refusal.h"
#include "core/explain/rule_set_words.h"
#include "core/generate/generate.h"
#include "core/model/random.h"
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
            return exhibitsOf(source.slice(begin, end), withProgress, stop, begin);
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
    auto* rules = new QComboBox;
    rules->setObjectName("rules");
    RuleGroup group{};
    for (const Variant offer : plainVariants()) {
        if (std::exchange(group, groupOf(offer)) != groupOf(offer))
            rules->insertSeparator(rules->count());
        rules->addItem(nameOf(offer), QString::fromStdString(idOf(offer)));
    }
    auto* size = new QComboBox;
    size->setObjectName("size");
    auto* level = new QComboBox;
    level->setObjectName("level");
    QPushButton* again = makeButton(tr("Make &other puzzles"), ButtonStyle::Link);

    QFormLayout& form = dialog->form();
    form.insertRow(0, tr("P&uzzles"), count);
    form.insertRow(1, tr("&Rules"), rules);
    form.insertRow(2, tr("Si&ze"), size);
    form.insertRow(3, tr("Le&vel"), level);
    form.insertRow(4, QString(), again);

    const auto seed = std::make_shared<std::uint64_t>(QRandomGenerator::global()->generate64());
    const auto variant = [rules] {
        return *variantFromId(rules->currentData().toString().toStdString());
    };
    const auto refresh = [=] {
        const std::string chosen = level->currentData().toString().toStdString();
        dialog->supply(supplyOf(
            {count->value(), variant(), size->currentData().toInt(), levelFromId(chosen), *seed}));
    };
    const auto offerLevels = [=] {
        const QVariant before = level->currentData();
        level->clear();
        level->addItem(tr("All, easiest first"));
        for (const Level each : levelsFor(variant(), size->currentData().toInt()))
            level->addItem(nameOf(each), QString::fromLatin1(idOf(each).data()));
        level->setCurrentIndex(std::max(0, level->findData(before)));
        refresh();
    };
    const auto offerSizes = [=] {
        size->clear();
        for (const int each : sizesFor(variant()))
            size->addItem(QString("%1×%1").arg(each), each);
        size->setCurrentIndex(std::max(0, size->findData(9)));
        offerLevels();
    };
    QObject::connect(rules, &QComboBox::activated, dialog, offerSizes);
    QObject::connect(count, &QSpinBox::valueChanged, dialog, refresh);
    QObject::connect(size, &QComboBox::activated, dialog, offerLevels);
    QObject::connect(level, &QComboBox::activated, dialog, refresh);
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
            const std::vector<Level> levels = levelsFor(booklet.variant, booklet.size);
            Random seeds(booklet.seed);
            std::vector<Record> records;
            for (int index = 0; index < booklet.count; ++index) {
                report(tr("Making puzzle %1 of %2…").arg(index + 1).arg(booklet.count));
                const Level level =
                    booklet.level.value_or(levels[index * levels.size() / booklet.count]);
                const Request request{.shape = Shape::classic(booklet.size),
                                      .level = level,
                                      .symmetry = Symmetry::Rotate,
                                      .seed = seeds.next(),
                                      .variant = booklet.variant};
                const auto made = generate(request, stop);
                if (!made)
                    return WriteError{explain(made.error(), request)};
                records.push_back({made->puzzle, {.level = level}});
            }
            return exhibitsOf(records, false, stop);
        };
}

} // namespace nonet
