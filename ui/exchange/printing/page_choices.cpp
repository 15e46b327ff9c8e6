#include "ui/exchange/printing/page_choices.h"

#include "ui/desk/settings.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>

namespace nonet {
namespace {

constexpr auto paperKey = "print/paper";

QString localPaper()
{
    constexpr std::array letterCountries{QLocale::UnitedStates, QLocale::Canada, QLocale::Mexico,
                                         QLocale::Philippines,  QLocale::Chile,  QLocale::Colombia};
    return std::ranges::count(letterCountries, QLocale::system().territory()) > 0 ? "letter" : "a4";
}

} // namespace

PageChoices::PageChoices(QFormLayout& form, Settings& settings, const QString& group,
                         const RenditionOptions& usual)
    : QObject(&form), title_(new QLineEdit(usual.title)), perPage_(new QComboBox),
      paper_(new QComboBox), solutions_(new QCheckBox(tr("&Solutions at the back"))),
      cover_(new QCheckBox(tr("A &cover"))), nameLine_(new QCheckBox(tr("A line for a na&me")))
{
    const QString perPageKey = group + "/perPage";
    const auto choose = [&](QComboBox& box, const QVariant& value) {
        box.setCurrentIndex(std::max(0, box.findData(value)));
    };
    title_->setPlaceholderText(tr("Optional"));
    perPage_->setObjectName("perPage");
    for (const int count : perPageChoices)
        perPage_->addItem(tr("%n to a page", "", count), count);
    choose(*perPage_, settings.value(perPageKey, usual.perPage).toInt());
    paper_->setObjectName("paper");
    paper_->addItem(tr("A4"), "a4");
    paper_->addItem(tr("US Letter"), "letter");
    choose(*paper_, settings.value(paperKey, localPaper()));

    form.addRow(tr("&Heading"), title_);
    form.addRow(tr("&Layout"), perPage_);
    form.addRow(tr("P&aper"), paper_);
    for (const auto& [box, name, isUsual] :
         {std::tuple(cover_, "cover", usual.cover),
          std::tuple(nameLine_, "nameLine", usual.nameLine),
          std::tuple(solutions_, "solutions", usual.solutions)}) {
        const QString key = group + '/' + name;
        box->setObjectName(name);
        box->setChecked(settings.value(key, isUsual).toBool());
        form.addRow(box);
        connect(box, &QCheckBox::toggled, this, [this, key, &settings](bool isOn) {
            settings.setValue(key, isOn);
            emit changed();
        });
    }

    connect(title_, &QLineEdit::textChanged, this, &PageChoices::changed);
    connect(perPage_, &QComboBox::currentIndexChanged, this, &PageChoices::changed);
    connect(paper_, &QComboBox::currentIndexChanged, this, &PageChoices::changed);
    connect(this, &PageChoices::changed, this, [=, this, &settings] {
        settings.setValue(perPageKey, perPage_->currentData());
        settings.setValue(paperKey, paper_->currentData());
    });
}

RenditionOptions PageChoices::options() const
{
    return {.perPage = perPage_->currentData().toInt(),
            .paper = paper_->currentData() == "letter" ? Paper::Letter : Paper::A4,
            .solutions = solutions_->isChecked(),
            .title = title_->text(),
            .cover = cover_->isChecked(),
            .nameLine = nameLine_->isChecked()};
}

} // namespace nonet
